#include "core/disk/file_system.h"

#include <QFileInfo>

#include <cstdio>
#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>
#include <vector>

namespace hexapawn::files {
namespace {

/// False also where the system cannot tell.
bool isMember(uid_t userId, gid_t groupId) {
    std::vector<char> text(1 << 16);
    passwd user{};
    passwd* foundUser = nullptr;
    getpwuid_r(userId, &user, text.data(), text.size(), &foundUser);
    if (foundUser == nullptr || user.pw_gid == groupId) {
        return foundUser != nullptr;
    }
    const QByteArray name = user.pw_name;
    group team{};
    group* foundTeam = nullptr;
    getgrgid_r(groupId, &team, text.data(), text.size(), &foundTeam);
    for (char** member = team.gr_mem; foundTeam != nullptr && *member != nullptr; ++member) {
        if (name == *member) {
            return true;
        }
    }
    return false;
}

bool isSticky(const QString& folder) {
    struct stat status{};
    return stat(QFile::encodeName(folder), &status) == 0 && (status.st_mode & S_ISVTX) != 0;
}

} // namespace

bool inheritAccess(QFile& draft, const QString& target) {
    struct stat old{};
    if (stat(QFile::encodeName(target), &old) != 0) {
        return true;
    }
    // Only root may give a file away. Some shares refuse or ignore all this, so fstat has the say.
    [[maybe_unused]] const bool isChanged = fchown(draft.handle(), old.st_uid, old.st_gid) == 0 ||
                                            fchown(draft.handle(), -1, old.st_gid) == 0;
    struct stat now{};
    const bool keepsGroup = fstat(draft.handle(), &now) == 0 && now.st_gid == old.st_gid;
    // Another group must not read the draft of a private file.
    fchmod(draft.handle(), old.st_mode & (keepsGroup ? 0777 : 0700));
    // In a sticky folder, only a file's owner may rename over it.
    return keepsGroup && (now.st_uid == old.st_uid ||
                          ((old.st_mode & 0060) == 0060 && isMember(old.st_uid, old.st_gid) &&
                           !isSticky(QFileInfo(target).path())));
}

bool reachesTheDisk(const QFile& file) {
    return fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
}

Replacement replace(const QString& draft, const QString& target) {
    const QByteArray from = QFile::encodeName(draft);
    const QByteArray to = QFile::encodeName(target);
    if (std::rename(from, to) == 0) {
        return {};
    }
    // An SMB share answers so while a program on Windows has the file open.
    return {errno == EBUSY ? Outcome::HeldOpen : Outcome::Failed, qt_error_string(errno)};
}

} // namespace hexapawn::files
