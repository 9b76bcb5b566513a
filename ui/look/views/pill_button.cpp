#include "ui/look/views/pill_button.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/signs.h"

#include <QAction>
#include <QStyleOption>

namespace hexapawn {

PillButton::PillButton(QWidget* parent) : QPushButton(parent) {
    setFocusPolicy(Qt::TabFocus); // A click leaves the focus on the board.
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

PillButton::PillButton(QAction* action, QWidget* parent) : PillButton(parent) {
    const auto follow = [this, action] {
        setText(action->iconText());
        setIcon(action->icon());
        setToolTip(action->toolTip());
        setEnabled(action->isEnabled());
        setCheckable(action->isCheckable());
        setChecked(action->isChecked());
    };
    connect(action, &QAction::changed, this, follow);
    connect(this, &QPushButton::clicked, action, &QAction::trigger);
    connect(this, &QPushButton::clicked, this, follow);
    follow();
}

void PillButton::setPicture(Icon icon) {
    m_picture = icon;
    update();
}

void PillButton::paintPicture(QPainter& painter, const QRectF& rect, const QColor& ink) const {
    if (m_bead) {
        paintBead(painter, *m_bead, rect.center(), 0.55 * rect.width());
    } else if (m_picture) {
        paintIcon(painter, rect, *m_picture, ink);
    } else {
        icon().paint(&painter, rect.toRect(), Qt::AlignCenter,
                     isEnabled() ? QIcon::Normal : QIcon::Disabled);
    }
}

void PillButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    const Theme& theme = Theme::current();
    const QRectF pill = shrunk(rect(), 1.5);
    const double radius = std::min({pill.width() / 2, pill.height() / 2, 2 * emOf(font())});
    const QColor plain = isChecked() ? theme.goldCard : theme.card;
    const QColor ink = isDefault() ? theme.onGo : faded(theme.text, isEnabled() ? 1 : 0.42);
    paintCached(painter, cacheKey("pill", isDefault(), isChecked(), radius, theme.id), rect(),
                [&](QPainter& canvas) {
                    fillRounded(canvas, pill, radius, isDefault() ? theme.go : plain,
                                isDefault() ? QPen(theme.go.darker(125), 1.5)
                                            : QPen(isChecked() ? theme.accent : theme.ghost,
                                                   isChecked() ? 3 : 1.2));
                });
    if (isDown() || (isEnabled() && option.state.testFlag(QStyle::State_MouseOver))) {
        fillRounded(painter, pill, radius, faded(ink, isDown() ? 0.22 : 0.1));
    }
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        paintFocusRing(painter, shrunk(pill, 1), radius, theme);
    }
    paintLabel(painter, pill, radius, ink);
}

void PillButton::paintLabel(QPainter& painter, const QRectF& pill, double radius,
                            const QColor& ink) const {

    const double side = std::min(0.56 * std::min(pill.width(), pill.height()), 2.2 * emOf(font()));
    const double gap = 0.2 * side;
    const double hand = m_isPointedAt && pill.width() > 5 * side ? side : 0;
    if (hand > 0) {
        paintPointer(painter, {pill.right() - (1.15 * hand), pill.center().y() - (0.4 * hand)},
                     1.1 * hand);
    }
    const QSizeF room(pill.width() - side - gap - hand - (0.8 * radius), pill.height() - 4);
    TextStyle style{(isDefault() ? 1.2 : 1) * emOf(font()), ink,
                    Qt::AlignVCenter | Qt::TextWordWrap, true};
    constexpr int leastLegible = 11;
    const QFont fitting = fittingFont(font(), room, text(), style);
    if (room.width() < side || fitting.pixelSize() < leastLegible) {
        paintPicture(painter, squareAround(pill.center(), side / 2), ink);
        return;
    }
    style.size = fitting.pixelSize();
    const double words =
        std::min(room.width(), QFontMetricsF(fitting).horizontalAdvance(text()) + 1);
    const double left = pill.center().x() - ((side + gap + words + hand) / 2);
    paintPicture(painter, squareAround({left + (side / 2), pill.center().y()}, side / 2), ink);
    paintText(painter, {left + side + gap, pill.top() + 2, words, room.height()}, text(), style);
}

} // namespace hexapawn
