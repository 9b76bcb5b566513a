#include "app/platform/screen.h"

#include <QWindow>
#include <qt_windows.h>

namespace hexapawn {
namespace {

WNDPROC procedureOfQt = nullptr;

/// Windows asks the window in front before it starts a screen saver that has no password.
LRESULT CALLBACK vetoScreenSaver(HWND window, UINT message, WPARAM command, LPARAM detail) {
    return message == WM_SYSCOMMAND && (command & 0xfff0) == SC_SCREENSAVE
               ? 0
               : CallWindowProcW(procedureOfQt, window, message, command, detail);
}

} // namespace

void keepScreenLit(QWindow& window) {
    // Microsoft promises that this keeps the display on, but not that it stops a screen saver.
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
    QObject::connect(&window, &QObject::destroyed, [] { SetThreadExecutionState(ES_CONTINUOUS); });
    // Not a native event filter, which sees WM_SYSCOMMAND only if it was posted.
    procedureOfQt = reinterpret_cast<WNDPROC>(
        SetWindowLongPtrW(reinterpret_cast<HWND>(window.winId()), GWLP_WNDPROC,
                          reinterpret_cast<LONG_PTR>(vetoScreenSaver)));
}

} // namespace hexapawn
