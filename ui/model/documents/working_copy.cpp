#include "ui/model/documents/working_copy.h"

#include "core/base/refusal.h"
#include "core/disk/disk.h"

#include <QUuid>

namespace hexapawn {

WorkingCopy::WorkingCopy(const QString& dataFolder, const RecoveryStore& recovery)
    : m_recovery(recovery), m_folder(dataFolder + "/working"),
      m_path(m_folder + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".hexapawn"),
      m_lock(m_path + ".lock") {}

bool WorkingCopy::holdOwnLock() {
    return m_lock.isLocked() || (QDir().mkpath(m_folder) && m_lock.tryLock(0));
}

bool WorkingCopy::isOpenElsewhere(const QString& path) {
    // Where no lock can be written at all, as on a full disk, a failure says nothing of others.
    if (!holdOwnLock()) {
        return false;
    }
    // Every lock counts as old enough, whichever computer it names. Qt still removes it only if no
    // running program holds it with the system's own lock.
    QLockFile probe(path + ".lock");
    probe.setStaleLockTime(1);
    return !probe.tryLock(0) && probe.error() == QLockFile::LockFailedError;
}

void WorkingCopy::setAside(const QString& path, const QString& cause) {
    QString place = path;
    try {
        place = m_recovery.keepUnreadable(path);
        QFile::remove(path);
    } catch (const Refusal&) {
        place = path; // It stays where it is.
    }
    emit troubled(
        tr("The brain from last time could not be opened: %1\nIt is set aside, unchanged, as %2")
            .arg(cause, QDir::toNativeSeparators(place)));
}

QFileInfoList WorkingCopy::filesNewestFirst() const {
    return QDir(m_folder).entryInfoList({"*.hexapawn"}, QDir::Files, QDir::Time);
}

std::optional<StoredBrain> WorkingCopy::restore() {
    for (const QFileInfo& file : filesNewestFirst()) {
        const bool isTaken = isOpenElsewhere(file.filePath());
        try {
            StoredBrain stored = BrainFile::load(file.filePath());
            if (!isTaken) {
                QDir().rename(file.filePath(), m_path);
            } else if (stored.bookmark) {
                stored.bookmark->file.clear(); // Or Save would write over that window's file.
            }
            return stored;
        } catch (const Refusal& refusal) {
            if (!isTaken) {
                setAside(file.filePath(), refusal.message());
            }
        }
    }
    return std::nullopt;
}

void WorkingCopy::collectClosedWindows() {
    const QFileInfoList files = filesNewestFirst();
    for (const QFileInfo& file : files) {
        if (file == QFileInfo(m_path) || isOpenElsewhere(file.filePath())) {
            continue;
        }
        std::optional<StoredBrain> stored;
        try {
            stored = BrainFile::load(file.filePath());
            if (stored->brain.games() > 0) {
                m_recovery.keep(stored->brain, stored->generator);
            }
            // The brain that was changed last must still come back at the next start.
            if (&file != &files.first()) {
                QFile::remove(file.filePath());
            }
        } catch (const Refusal& refusal) {
            // A sound file that could not be moved just stays for next time.
            if (!stored) {
                setAside(file.filePath(), refusal.message());
            }
        }
    }
}

void WorkingCopy::schedule(StoredBrain stored) {
    holdOwnLock(); // The name is ours alone, so writing is safe even if that fails.
    writeSoon([folder = m_folder, path = m_path, stored = std::move(stored)]() -> Failure {
        try {
            Disk::makeFolder(folder);
            BrainFile::save(path, stored);
            return {};
        } catch (const Refusal& refusal) {
            return tr("Your games are not being kept in %1, because %2. Use File > Save to keep "
                      "them elsewhere.")
                .arg(QDir::toNativeSeparators(folder), refusal.message());
        }
    });
}

} // namespace hexapawn
