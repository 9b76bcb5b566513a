#include "ui/look/views/scene_view.h"

#include <QMouseEvent>

namespace hexapawn {

bool SceneView::skipAhead() {
    const bool isMoving = m_playback.isMoving() && !m_playback.isPaused();
    if (isMoving) {
        emit skipRequested();
    }
    return isMoving;
}

void SceneView::press(PartId id) {
    if (!skipAhead()) {
        activate(id);
    }
}

bool SceneView::event(QEvent* event) {
    const bool isClick =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (isClick && skipAhead() &&
        !countsAfterSkipping(static_cast<QMouseEvent*>(event)->position())) {
        return true;
    }
    return PartsWidget::event(event);
}

} // namespace hexapawn
