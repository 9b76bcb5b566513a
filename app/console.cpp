#include "app/console.h"

#ifdef Q_OS_WIN
#include <QString>
#include <qt_windows.h>
#else
#include <cstdio>
#endif

namespace hexapawn {

#ifdef Q_OS_WIN

// Not through stdio, which turns CR LF into CR CR LF and shows UTF-8 in the console's code page.
bool writeTo(Stream stream, const QByteArray& utf8) {
    static const HANDLE givenOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    static const HANDLE givenErrors = GetStdHandle(STD_ERROR_HANDLE);
    HANDLE handle = stream == Stream::Output ? givenOutput : givenErrors;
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

#else

bool writeTo(Stream stream, const QByteArray& utf8) {
    std::FILE* file = stream == Stream::Output ? stdout : stderr;
    const auto size = static_cast<std::size_t>(utf8.size());
    return std::fwrite(utf8.constData(), 1, size, file) == size && std::fflush(file) == 0;
}

#endif

} // namespace hexapawn
