#include "core/disk/disk.h"

#include "core/base/refusal.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hexapawn {
namespace {

/// A network drive may report a full disk only now.
bool reachesTheDisk(const QFile& file) {
#ifdef Q_OS_WIN
    return _commit(file.handle()) == 0;
#else
    return fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
#endif
}

QFileInfo targetOf(const QString& path) {
    const QFileInfo named(path);
    return QFileInfo(named.isSymbolicLink() && named.exists() ? named.canonicalFilePath() : path);
}

std::filesystem::path systemPath(const QString& path) {
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

} // namespace

QByteArray Disk::read(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Refusal(tr("there is no such file"));
    }
    if (info.isDir()) {
        throw Refusal(tr("this is a folder, not a file"));
    }
    // UTF-32 takes the most room for the same text.
    constexpr qint64 mostBytes = (Text::maxBytes + 1) * 4;
    if (info.size() > mostBytes) {
        throw Refusal(Text::tooLarge());
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Refusal(tr("the file cannot be read (%1)").arg(file.errorString()));
    }
    QByteArray bytes; // In pieces, since a pipe has no size.
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();) {
        if (bytes.append(piece).size() > mostBytes) {
            throw Refusal(Text::tooLarge());
        }
    }
    if (file.error() != QFile::NoError) {
        throw Refusal(tr("the file cannot be read (%1)").arg(file.errorString()));
    }
    return bytes;
}

void Disk::makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(systemPath(path), error);
    if (error) {
        throw Refusal(tr("the folder cannot be created (%1)")
                          .arg(QString::fromLocal8Bit(error.message().c_str())));
    }
}

void Disk::checkWritable(const QString& path) {
    const QFileInfo target = targetOf(path);
    if (target.exists() && !target.isFile()) {
        throw Refusal(tr("this is a folder or a device, not a file"));
    }
    if (!target.absoluteDir().exists()) {
        throw Refusal(tr("its folder does not exist"));
    }
    if (target.exists() && !target.isWritable()) {
        throw Refusal(tr("the file is read-only"));
    }
}

void Disk::write(const QString& path, const QByteArray& bytes) {
    checkWritable(path);
    const QFileInfo target = targetOf(path);
    const auto failure = [](const QString& cause) {
        return Refusal(tr("the file cannot be written (%1)").arg(cause));
    };

    // Not QSaveFile: it starts with O_TMPFILE, and gives up on SMB shares that answer ENOENT.
    QFile draft(target.absoluteDir().filePath(".hexapawn-" +
                                              QUuid::createUuid().toString(QUuid::Id128) + ".tmp"));
    if (!draft.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        throw failure(draft.errorString());
    }
    auto discard = qScopeGuard([&] { draft.remove(); });
    if (target.exists()) {
        draft.setPermissions(target.permissions());
    }
    // After a short write, only the next one tells the cause.
    for (qsizetype done = 0; done < bytes.size();) {
        const qint64 written = draft.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0) {
            throw draft.error() == QFile::ResourceError ? Refusal(tr("the disk is full"))
                                                        : failure(draft.errorString());
        }
        done += written;
    }
    if (!reachesTheDisk(draft)) {
        throw Refusal(tr("the disk is full or no longer there"));
    }
    draft.close();
    std::error_code error;
    std::filesystem::rename(systemPath(draft.fileName()), systemPath(target.filePath()), error);
    if (error) {
        throw failure(QString::fromLocal8Bit(error.message().c_str()));
    }
    discard.dismiss();
}

} // namespace hexapawn
