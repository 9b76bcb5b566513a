#include "ui/table/strips/strip_card.h"

#include "ui/look/paint/icons.h"
#include "ui/look/paint/style.h"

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

void StripCard::resizeEvent(QResizeEvent* /*event*/) {

    const int side = std::max(leastTargetWidth, qRound(2.3 * em()));
    const int margin = qRound(0.4 * em());
    m_button->resize(side, side);
    m_button->move(width() - m_button->width() - margin, (height() - m_button->height()) / 2);
}

} // namespace hexapawn
