#include "ui/games/nim/take_ticks.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/views/choice_row.h"

#include <QMouseEvent>

namespace hexapawn::nim {

TakeTicks::TakeTicks(QWidget* parent) : PartsWidget(QAccessible::Grouping, parent) {
    setAccessibleName(tr("A move may take 1, or"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void TakeTicks::display(const Options& options) {
    m_options = options;
    partsChanged();
    update();
}

int TakeTicks::partCount(PartId parent) const {
    return parent.isWidget() ? std::max(m_options.sticks, m_options.takes.most()) - 1 : 0;
}

Part TakeTicks::part(PartId id) const {
    const int number = id.item + 2;
    const int columns = partCount({}) > 15 ? 6 : 5;
    const int rows = std::max(3, (partCount({}) + columns - 1) / columns);
    const int top = ChoiceRow::headingHeight(font());
    const QSizeF cell(1.0 * width() / columns,
                      std::min(1.0 * width() / columns, 1.0 * (height() - top) / rows));
    const int row = id.item / columns;
    const bool isTicked = m_options.takes.contains(number);
    return {(isTicked ? tr("%1, ticked") : tr("%1, not ticked")).arg(number),
            {},
            {QPointF((id.item % columns) * cell.width(), top + (row * cell.height())), cell},
            isTicked};
}

void TakeTicks::activate(PartId id) {
    setCurrentItem(id.item);
    emit toggled(id.item + 2);
}

void TakeTicks::mousePressEvent(QMouseEvent* event) {
    if (const auto item = itemAt(event->position()); item && event->button() == Qt::LeftButton) {
        activate({*item});
    } else {
        event->ignore();
    }
}

void TakeTicks::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(handlePartKey(*event));
}

void TakeTicks::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    ChoiceRow::paintHeading(painter, *this);
    for (int item = 0; item < partCount({}); ++item) {
        const QRectF card = shrunk(itemRect(item), 3);
        const bool isTicked = part({item}).selected;
        fillRounded(painter, card, 12, isTicked ? theme.goldCard : theme.card,
                    isTicked ? QPen(theme.accent, 3) : QPen(theme.ghost, 1.2));
        paintText(painter, card, QString::number(item + 2),
                  {0.45 * card.height(), isTicked ? theme.text : theme.mutedText, Qt::AlignCenter,
                   isTicked});
        if (const double side = 0.3 * card.height(); isTicked) {
            paintIcon(painter, {card.right() - (1.2 * side), card.top() + (0.2 * side), side, side},
                      Icon::Check, theme.good);
        }
        if (showsFocus() && item == currentItem()) {
            paintFocusRing(painter, card, 12, theme);
        }
    }
}

} // namespace hexapawn::nim
