#include "ui/look/views/choice_row.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"

#include <QSignalBlocker>

namespace hexapawn {

ChoiceRow::ChoiceRow(const QString& heading, int places, QWidget* parent)
    : PartsWidget(QAccessible::Grouping, parent), m_places(places) {
    setAccessibleName(heading);
}

void ChoiceRow::add(const QString& words, const PictureButton::Picture& picture,
                    const std::function<void()>& choose) {
    auto* button = m_buttons.emplace_back(new PictureButton(words, picture, this));
    button->setAccessibleName(accessibleName() + ": " + words);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    // Not its click, since a screen reader only toggles it.
    connect(button, &QAbstractButton::toggled, this, [this, choose](bool isChosen) {
        if (isChosen && !signalsBlocked()) {
            choose();
        }
    });
}

void ChoiceRow::display(int chosen) {
    const QSignalBlocker blocker(this);
    m_buttons.at(chosen)->setChecked(true);
    update(); // A picture may depend on other choices.
}

int ChoiceRow::headingHeight(const QFont& font) {
    return qRound(1.6 * emOf(font));
}

void ChoiceRow::paintHeading(QPainter& painter, const QWidget& widget) {
    paintText(painter, QRect(2, 0, widget.width() - 2, headingHeight(widget.font())),
              widget.accessibleName(),
              {.size = 1.1 * emOf(widget.font()), .color = Theme::current().text, .bold = true});
}

void ChoiceRow::resizeEvent(QResizeEvent* /*event*/) {
    const int gap = qRound(0.3 * em());
    const int pitch = (width() + gap) / m_places;
    const int top = headingHeight(font());
    for (int index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setGeometry(index * pitch, top, pitch - gap, height() - top);
    }
}

void ChoiceRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintHeading(painter, *this);
}

} // namespace hexapawn
