#include "ui/pages/kit/kit_pages.h"

namespace hexapawn {
namespace {

constexpr double margin = 13 * mm;
constexpr double textSize = 3.6 * mm;

} // namespace

KitPages::KitPages(QPainter& painter, QSizeF paper, const Theme& theme, std::function<void()> turn)
    : m_painter(painter), m_paper(paper), m_theme(theme), m_turn(std::move(turn)) {}

void KitPages::start(const QString& title) {
    if (m_number++ > 0) {
        m_turn();
    }
    QFont font = m_painter.font();
    font.setHintingPreference(QFont::PreferNoHinting);
    m_painter.setFont(font);
    m_title = title;
    m_free = shrunk({{}, m_paper}, margin);
    paintText(m_painter, {m_free.topLeft(), QSizeF(m_free.width(), 9 * mm)}, title,
              {.size = 6.5 * mm, .bold = true});
    const QRectF footer = m_free.adjusted(0, m_free.height() - (8 * mm), 0, 0);
    if (m_hasRuler) {
        paintRuler(footer);
    }
    paintText(m_painter, footer, tr("Hexapawn, page %1").arg(m_number),
              {2.7 * mm, Qt::black, Qt::AlignBottom | Qt::AlignRight});
    m_free.adjust(0, 12 * mm, 0, -11 * mm);
}

void KitPages::paintRuler(const QRectF& footer) {
    constexpr int length = 50;
    m_painter.fillRect(QRectF(footer.left(), footer.bottom(), length * mm, 0.3 * mm), Qt::black);
    m_painter.setPen(QPen(Qt::black, 0.2 * mm, Qt::SolidLine, Qt::FlatCap));
    for (int tick = 0; tick <= length; ++tick) {
        const double x = footer.left() + (tick * mm);
        const double height = (tick % 5 == 0 ? 2.4 : 1.4) + (tick % 10 == 0 ? 1 : 0);
        m_painter.drawLine(QLineF(x, footer.bottom(), x, footer.bottom() - (height * mm)));
        if (tick % 10 == 0) {
            paintText(m_painter, squareAround({x, footer.bottom() - (5.3 * mm)}, 3 * mm),
                      QString::number(tick), {2.5 * mm, Qt::black, Qt::AlignCenter});
        }
    }
    paintText(m_painter, footer.adjusted((length + 5) * mm, 0, -35 * mm, 0),
              tr("This ruler must measure 50 mm. If it does not, print at 100%, without fitting to "
                 "the page."),
              {2.7 * mm, Qt::black, Qt::AlignBottom | Qt::TextWordWrap});
}

QRectF KitPages::takeRow(double height) {
    if (height > m_free.height()) {
        start(m_title);
    }
    const QRectF row(m_free.topLeft(), QSizeF(m_free.width(), height));
    m_free.setTop(row.bottom());
    return row;
}

Steps<Done> KitPages::flow(int count, QSizeF cell, std::function<void(int, const QRectF&)> paint) {
    const int columns = std::max(1, static_cast<int>(m_free.width() / cell.width()));
    QRectF row;
    for (int index = 0; index < count; ++index) {
        if (index % columns == 0) {
            row = takeRow(cell.height());
        }
        const double left =
            row.center().x() + (((index % columns) - (columns / 2.0)) * cell.width());
        paint(index, {QPointF(left, row.top()), cell});
        co_yield Progress{1.0 * index / count};
    }
    co_return Done();
}

void KitPages::heading(const QString& text) {
    paintText(m_painter, takeRow(10 * mm).adjusted(0, 2 * mm, 0, -1 * mm), text,
              {.size = 4.5 * mm, .bold = true});
}

void KitPages::paragraph(const QString& text, const QString& mark) {
    const double indent = mark.isEmpty() ? 0 : 6 * mm;
    const TextStyle style{textSize, Qt::black, Qt::AlignTop | Qt::TextWordWrap};
    const QRectF row =
        takeRow(textHeight(m_painter.font(), m_free.width() - indent, text, style) + (1.8 * mm));
    paintText(m_painter, row, mark, style);
    paintText(m_painter, row.adjusted(indent, 0, 0, 0), text, style);
}

} // namespace hexapawn
