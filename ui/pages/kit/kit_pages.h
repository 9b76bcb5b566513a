#pragma once

#include "core/base/steps.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/theme.h"

#include <QCoreApplication>

namespace hexapawn {

/// Painter units in a millimetre. They are this small because font sizes are whole units.
inline constexpr double mm = 10;

inline QPen cuttingLine() {
    return {Qt::black, 0.2 * mm};
}

/// Sheets of paper, measured from their edges, each with a title and a ruler.
class KitPages {
    Q_DECLARE_TR_FUNCTIONS(KitPages)

public:
    /// `painter` is ready for the first sheet, and `turn` makes it ready for the next.
    KitPages(QPainter& painter, QSizeF paper, const Theme& theme, std::function<void()> turn);

    QPainter& painter() { return m_painter; }
    [[nodiscard]] const Theme& theme() const { return m_theme; }
    /// For pages on which nothing is cut out.
    void leaveOutRulers() { m_hasRuler = false; }
    void start(const QString& title);
    /// Claims a row across the page, on a new one if this is full.
    QRectF takeRow(double height);
    [[nodiscard]] const QRectF& free() const { return m_free; }

    /// Calls `paint` with one cell after another, in centred rows that run on over the pages.
    Steps<Done> flow(int count, QSizeF cell, std::function<void(int, const QRectF&)> paint);
    void heading(const QString& text);
    /// `mark` is a bullet or a number to hang in the margin.
    void paragraph(const QString& text, const QString& mark = {});

private:
    void paintRuler(const QRectF& footer);

    QPainter& m_painter;
    QSizeF m_paper;
    const Theme& m_theme;
    std::function<void()> m_turn;
    QString m_title;
    QRectF m_free;
    int m_number = 0;
    bool m_hasRuler = true;
};

} // namespace hexapawn
