#include "ui/window/tab/finger_scrolling.h"

#include "ui/look/views/scrolling.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>

namespace hexapawn {

FingerScrolling::FingerScrolling() {
    qApp->installEventFilter(this);
}

bool FingerScrolling::eventFilter(QObject* watched, QEvent* event) {
    static const QMap<QEvent::Type, QScroller::Input> inputs{
        {QEvent::MouseButtonPress, QScroller::InputPress},
        {QEvent::MouseMove, QScroller::InputMove},
        {QEvent::MouseButtonRelease, QScroller::InputRelease}};
    if (!inputs.contains(event->type())) {
        return false;
    }
    auto* area = qobject_cast<QAbstractScrollArea*>(watched->parent());
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (area == nullptr || area->viewport() != watched ||
        mouse->deviceType() != QInputDevice::DeviceType::TouchScreen) {
        return false;
    }
    if (auto* items = qobject_cast<QAbstractItemView*>(area)) {
        items->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        items->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    }
    QScroller* scroller = &firmScroller(*watched);
    const bool wasDrawn = scroller->state() == QScroller::Dragging;
    scroller->handleInput(inputs[event->type()], mouse->globalPosition(),
                          static_cast<qint64>(mouse->timestamp()));
    return wasDrawn || scroller->state() == QScroller::Dragging;
}

} // namespace hexapawn
