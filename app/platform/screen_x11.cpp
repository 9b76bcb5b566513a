#include "app/platform/screen.h"

#include <QGuiApplication>
#include <QTimer>
#include <QWindow>

#include <xcb/xcb.h>

namespace hexapawn {

void keepScreenLit(QWindow& window) {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr) {
        return; // Wayland, for example.
    }
    // A reset, unlike suspending X's own saver, also clears the idle time that desktops watch.
    auto* timer = new QTimer(&window);
    timer->callOnTimeout([connection = x11->connection()] {
        xcb_force_screen_saver(connection, XCB_SCREEN_SAVER_RESET);
        xcb_flush(connection);
    });
    timer->start(std::chrono::seconds(2));
}

} // namespace hexapawn
