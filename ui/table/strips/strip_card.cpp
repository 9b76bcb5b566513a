#include "ui/table/strips/strip_card.h"

#include "ui/look/paint/icons.h"

#include <QPushButton>

namespace hexapawn {

StripCard::StripCard(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::Grouping, parent),
      m_button(new QPushButton(iconOf(Icon::Close), {}, this)) {
    m_button->setAccessibleName(tr("Close"));
    m_button->setFocusPolicy(Qt::TabFocus);
    connect(m_button, &QPushButton::clicked, this, &StripCard::dismissed);
}

QRectF StripCard::room() const {
    return {QPointF(0.7 * em(), 0.45 * em()),
            QPointF(m_button->x() - (0.4 * em()), height() - (0.45 * em()))};
}

void StripCard::setButtonText(const QString& text) {
    m_button->setText(text);
    m_button->setAccessibleName(text);
    placeButton();
}

void StripCard::resizeEvent(QResizeEvent* /*event*/) {
    placeButton();
}

void StripCard::placeButton() {
    const int side = qRound(2.3 * em());
    const int margin = qRound(0.4 * em());
    m_button->resize(m_button->text().isEmpty() ? side : m_button->sizeHint().width(), side);
    m_button->move(width() - m_button->width() - margin, (height() - m_button->height()) / 2);
}

} // namespace hexapawn
