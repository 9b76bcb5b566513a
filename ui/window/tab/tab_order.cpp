#include "ui/window/tab/tab_order.h"

#include <QApplication>

namespace hexapawn {
namespace {

QList<QWidget*> tabStopsOf(QWidget& window, tab_order::Direction direction) {
    QList<QWidget*> stops;
    for (QWidget* widget = window.nextInFocusChain(); widget != &window;
         widget = widget->nextInFocusChain()) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isVisible() &&
            widget->isEnabled() && widget->focusProxy() == nullptr && widget->window() == &window) {
            stops << widget;
        }
    }
    if (direction == tab_order::Direction::Back) {
        std::ranges::reverse(stops);
    }
    return stops;
}

bool isBehindAnother() {
    return QApplication::activeModalWidget() != nullptr ||
           QApplication::activePopupWidget() != nullptr;
}

} // namespace

bool tab_order::leaves(QWidget& window, Direction direction) {
    const QList<QWidget*> stops = tabStopsOf(window, direction);
    return !isBehindAnother() && (stops.isEmpty() || stops.last() == window.focusWidget());
}

void tab_order::enter(QWidget& window, Direction direction) {
    if (const QList<QWidget*> stops = tabStopsOf(window, direction);
        !isBehindAnother() && !stops.isEmpty()) {
        stops.first()->setFocus(direction == Direction::Forward ? Qt::TabFocusReason
                                                                : Qt::BacktabFocusReason);
    }
}

} // namespace hexapawn
