#include "core/disk/file_system.h"

#include <QDir>
#include <qt_windows.h>

#include <io.h>

namespace hexapawn::files {
namespace {

std::wstring nativePath(const QString& path) {
    return QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath()).toStdWString();
}

bool mayDelete(const QString& path) {
    const HANDLE file =
        CreateFileW(nativePath(path).c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return true;
}

} // namespace

// A new file takes its folder's access list, which is how Windows shares a folder.
bool inheritAccess(QFile& /*draft*/, const QString& /*target*/) {
    return true;
}

bool reachesTheDisk(const QFile& file) {
    return _commit(file.handle()) == 0;
}

Replacement replace(const QString& draft, const QString& target) {
    const std::wstring from = nativePath(draft);
    const std::wstring to = nativePath(target);
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) {
        return {};
    }
    const DWORD error = GetLastError();
    // An open target gives "access denied", just as a forbidden one does.
    const bool isHeld = error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION ||
                        (error == ERROR_ACCESS_DENIED && mayDelete(target));
    return {isHeld ? Outcome::HeldOpen : Outcome::Failed, qt_error_string(static_cast<int>(error))};
}

} // namespace hexapawn::files
