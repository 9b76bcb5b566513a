#include "ui/look/views/stepper.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/views/pill_button.h"

namespace hexapawn {

Stepper::Stepper(const QString& less, const QString& more, QWidget* parent)
    : PartsWidget(QAccessible::Grouping, parent), m_less(new PillButton(this)),
      m_more(new PillButton(this)) {
    for (const auto& [button, name, by] :
         {std::tuple(m_less, less, -1), std::tuple(m_more, more, 1)}) {
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setPicture(by < 0 ? Icon::Minus : Icon::Plus);
        connect(button, &PillButton::clicked, this, [this, step = by] { emit stepped(step); });
    }
}

void Stepper::display(const QString& words, bool canBeLess, bool canBeMore) {
    setAccessibleName(words);
    m_less->setEnabled(canBeLess);
    m_more->setEnabled(canBeMore);
    update();
}

void Stepper::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::min(height(), width() / 3);
    m_less->setGeometry(0, 0, side, height());
    m_more->setGeometry(width() - side, 0, side, height());
}

void Stepper::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    fillRounded(painter, shrunk(rect(), 2), height() / 2.0, theme.group);
    paintText(painter, rect().adjusted(m_less->width() + 2, 0, -m_more->width() - 2, 0),
              accessibleName(), {1.2 * em(), theme.text, Qt::AlignCenter, true});
}

} // namespace hexapawn
