#include "app/console.h"

#include <qt_windows.h>

namespace hexapawn {
namespace {

/// As the caller left it, before any console was joined.
HANDLE givenHandle(Stream stream) {
    static const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    static const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    return stream == Stream::Output ? output : errors;
}

} // namespace

// Not through stdio, which turns CR LF into CR CR LF and shows UTF-8 in the console's code page.
bool writeTo(Stream stream, const QByteArray& utf8) {
    HANDLE handle = givenHandle(stream);
    DWORD written = 0;
    if (const DWORD type = GetFileType(handle); type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE) {
        return WriteFile(handle, utf8.constData(), static_cast<DWORD>(utf8.size()), &written,
                         nullptr) != 0;
    }
    // A program with windows starts without its caller's console. It joins only now, since closing
    // a console ends every program that has joined it.
    AttachConsole(ATTACH_PARENT_PROCESS);
    handle = GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) == 0) {
        return true; // NUL, or nobody is there to read it.
    }
    const QString text = QString::fromUtf8(utf8);
    return WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &written,
                         nullptr) != 0;
}

void printOrShowError(const QString& text) {
    writeTo(Stream::Errors, text.toUtf8() + '\n');
    // NUL has a type, so a script that discards the errors never waits for a click.
    const bool hasStream = GetFileType(givenHandle(Stream::Errors)) != FILE_TYPE_UNKNOWN;
    if (DWORD process = 0; !hasStream && GetConsoleProcessList(&process, 1) == 0) {
        // Not QMessageBox, which needs the application object that may have failed to start.
        MessageBoxW(nullptr, qUtf16Printable(text), L"Hexapawn", MB_ICONERROR | MB_SETFOREGROUND);
    }
}

} // namespace hexapawn
