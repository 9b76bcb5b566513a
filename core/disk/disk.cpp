#include "core/disk/disk.h"

#include "core/base/refusal.h"
#include "core/disk/file_system.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>
#include <thread>

namespace hexapawn {
namespace {

QFileInfo targetOf(const QString& path) {
    const QFileInfo named(path);
    return QFileInfo(named.isSymbolicLink() && named.exists() ? named.canonicalFilePath() : path);
}

Refusal writeFailure(const QString& cause) {
    return Refusal(Disk::tr("the file cannot be written (%1)").arg(cause));
}

void writeAt(QFile& file, qint64 offset, const QByteArray& bytes) {
    if (!file.seek(offset)) {
        throw writeFailure(file.errorString());
    }
    // After a short write, only the next one tells the cause.
    for (qsizetype done = 0; done < bytes.size();) {
        const qint64 written = file.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0) {
            throw file.error() == QFile::ResourceError ? Refusal(Disk::tr("the disk is full"))
                                                       : writeFailure(file.errorString());
        }
        done += written;
    }
    if (!files::reachesTheDisk(file)) {
        throw Refusal(Disk::tr("the disk is full or no longer there"));
    }
}

void overwrite(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered)) {
        throw writeFailure(file.errorString());
    }
    // The file grows first, so that a full disk shows before any old byte is lost.
    const qint64 oldSize = file.size();
    auto shrink = qScopeGuard([&] { file.resize(oldSize); });
    writeAt(file, oldSize, bytes.mid(oldSize));
    shrink.dismiss();
    if (!file.resize(bytes.size())) {
        throw writeFailure(file.errorString());
    }
    writeAt(file, 0, bytes.left(oldSize));
}

/// For about a second, since a virus scanner or an indexer soon lets go of a file.
void retryBriefly(const std::function<bool()>& isSettled) {
    for (int retry = 0; !isSettled() && retry < 20; ++retry) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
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
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsoluteFilePath(), error);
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

    // Not QSaveFile: it starts with O_TMPFILE, and gives up on SMB shares that answer ENOENT.
    QFile draft(target.absoluteDir().filePath(".hexapawn-" +
                                              QUuid::createUuid().toString(QUuid::Id128) + ".tmp"));
    if (!draft.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        throw writeFailure(draft.errorString());
    }
    auto discard =
        qScopeGuard([&] { retryBriefly([&] { return draft.remove() || !draft.exists(); }); });
    const bool canReplace = files::inheritAccess(draft, target.filePath());
    writeAt(draft, 0, bytes);
    draft.close();
    if (!canReplace) {
        // The draft stays until this is done, as a whole copy in case the power fails.
        overwrite(target.filePath(), bytes);
        return;
    }

    files::Replacement result;
    retryBriefly([&] {
        result = files::replace(draft.fileName(), target.filePath());
        return result.outcome != files::Outcome::HeldOpen;
    });
    if (result.outcome == files::Outcome::HeldOpen) {
        throw Refusal(tr("another program has the file open; close it there and try again"));
    }
    if (result.outcome == files::Outcome::Failed) {
        throw writeFailure(result.cause);
    }
    discard.dismiss();
}

} // namespace hexapawn
