#include "ui/look/paint/lettering.h"

#include <QTextLayout>

#include <cmath>
#include <memory>

namespace hexapawn {

namespace {

/// Lines that are set no further apart than reading needs. Andika asks for room for stacked
/// accents.
class TextBlock {
public:
    TextBlock(const QFont& font, double width, QString text, int flags)
        : m_layout(text.replace(u'\n', QChar::LineSeparator), font) {
        QTextOption option;
        option.setWrapMode((flags & Qt::TextWordWrap) != 0 ? QTextOption::WordWrap
                                                           : QTextOption::NoWrap);
        m_layout.setTextOption(option);
        m_layout.setCacheEnabled(true);
        m_layout.beginLayout();
        for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
            constexpr double widestPitch = 1.25;
            line.setLineWidth(width);
            const double pitch = std::min(line.height(), std::ceil(widestPitch * font.pixelSize()));
            line.setPosition(
                {-line.naturalTextWidth() * shareOf(flags, Qt::AlignHCenter, Qt::AlignRight),
                 m_size.height() - (0.6 * (line.height() - pitch))});
            m_size = {std::max(m_size.width(), line.naturalTextWidth()), m_size.height() + pitch};
        }
        m_layout.endLayout();
    }

    [[nodiscard]] QSizeF size() const { return m_size; }

    QRectF paint(QPainter& painter, const QRectF& rect, int flags) const {
        const double across = shareOf(flags, Qt::AlignHCenter, Qt::AlignRight);
        const QPointF anchor(rect.left() + (across * rect.width()),
                             rect.top() + (shareOf(flags, Qt::AlignVCenter, Qt::AlignBottom) *
                                           (rect.height() - m_size.height())));
        m_layout.draw(&painter, anchor);
        return {anchor - QPointF(across * m_size.width(), 0), m_size};
    }

private:
    static double shareOf(int flags, int middle, int end) {
        return ((flags & middle) != 0 ? 0.5 : 0) + ((flags & end) != 0 ? 1 : 0);
    }

    QTextLayout m_layout;
    QSizeF m_size{0, 0};
};

std::pair<QFont, std::unique_ptr<TextBlock>>
fittingText(QFont font, QSizeF room, const QString& text, const TextStyle& style) {
    font.setBold(style.bold);
    for (int size = std::max(1, qRound(style.size));; size -= 1 + (size / 24)) {
        font.setPixelSize(size);
        auto block = std::make_unique<TextBlock>(font, room.width(), text, style.flags);
        if (size == 1 || (block->size().width() <= room.width() &&
                          block->size().height() <= room.height() + (0.15 * size))) {
            return {font, std::move(block)};
        }
    }
}

} // namespace

QFont fittingFont(const QFont& font, QSizeF room, const QString& text, const TextStyle& style) {
    return fittingText(font, room, text, style).first;
}

double textHeight(const QFont& font, double width, const QString& text, const TextStyle& style) {
    return fittingText(font, {width, 1e6}, text, style).second->size().height();
}

QRectF paintText(QPainter& painter, const QRectF& rect, const QString& text,
                 const TextStyle& style) {
    painter.save();
    painter.setPen(style.color);
    const QRectF taken = fittingText(painter.font(), rect.size(), text, style)
                             .second->paint(painter, rect, style.flags);
    painter.restore();
    return taken;
}

double emOf(const QFont& font) {
    return font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
}

} // namespace hexapawn
