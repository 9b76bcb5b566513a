#pragma once

#include <QPainter>

namespace hexapawn {

struct TextStyle {
    double size = 12; ///< In the painter's units.
    QColor color = Qt::black;
    int flags = Qt::AlignLeft | Qt::AlignVCenter;
    bool bold = false;
};

/// `font` in that style, made smaller if `text` would not fit into `room`.
QFont fittingFont(const QFont& font, QSizeF room, const QString& text, const TextStyle& style);
/// Of wrapped text in a column that wide.
double textHeight(const QFont& font, double width, const QString& text, const TextStyle& style);
/// Plain text that is never cut off. Gives the space that it took.
QRectF paintText(QPainter& painter, const QRectF& rect, const QString& text,
                 const TextStyle& style);
/// A font's size in pixels: the unit that layouts are measured in.
double emOf(const QFont& font);

} // namespace hexapawn
