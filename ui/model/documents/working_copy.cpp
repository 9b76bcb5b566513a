#include "ui/model/documents/working_copy.h"

#include "core/disk/documents_on_disk.h"
#include "ui/model/work/browser.h"

#include <QDir>
#include <QUuid>

namespace hexapawn {

WorkingCopy::WorkingCopy(const QString& dataFolder, DocumentKind kind)
    : m_kind(kind), m_recovery(dataFolder),
      m_folder(dataFolder + (kind == DocumentKind::Class ? "/class" : "/working")),
      m_path(m_folder + u'/' + QUuid::createUuid().toString(QUuid::Id128) + u'.' +
             DocumentFile::suffixOf(kind)),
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

QString WorkingCopy::setAside(const QString& path, const Refusal& cause) const {
    QString place;
    try {
        place = m_recovery.keepUnreadable(path);
        QFile::remove(path);
    } catch (const Refusal&) {
        place = path; // It stays where it is.
    }
    if (Browser::current() != nullptr) {
        return tr("Your work from last time could not be opened: %1\nFile > Recover has the file, "
                  "unchanged.")
            .arg(cause.message());
    }
    return tr("Your work from last time could not be opened: %1\nThe file is set aside, unchanged, "
              "as %2")
        .arg(cause.message(), QDir::toNativeSeparators(place));
}

QFileInfoList WorkingCopy::filesNewestFirst() const {
    return QDir(m_folder).entryInfoList({"*." + DocumentFile::suffixOf(m_kind)}, QDir::Files,
                                        QDir::Time);
}

StoredDocument WorkingCopy::ofOwnKind(StoredDocument stored) const {
    DocumentFile::expect(m_kind, stored.contents);
    return stored;
}

Steps<WorkingCopy::Findings> WorkingCopy::restore() {
    Findings found;
    const QFileInfoList files = filesNewestFirst();
    for (const QFileInfo& file : files) {
        const bool isTaken = isOpenElsewhere(file.filePath());
        auto reading = readDocument(file.filePath());
        co_yield reading;
        try {
            found.last = ofOwnKind(reading.result());
            if (!isTaken) {
                QDir().rename(file.filePath(), m_path);
            } else {
                found.last->bookmark.reset(); // Or Save would write over that window's file.
            }
            break;
        } catch (const Refusal& refusal) {
            if (!isTaken) {
                found.troubles << setAside(file.filePath(), refusal);
            }
        }
    }
    co_return found;
}

Steps<WorkingCopy::Findings> WorkingCopy::collectClosedWindows() {
    Findings found;
    const QFileInfoList files = filesNewestFirst();
    for (const QFileInfo& file : files) {
        if (file == QFileInfo(m_path) || isOpenElsewhere(file.filePath())) {
            continue;
        }
        auto reading = readDocument(file.filePath());
        co_yield reading;
        bool isSound = false;
        try {
            const Contents contents = ofOwnKind(reading.result()).contents;
            isSound = true;
            if (hasGames(contents)) {
                auto keeping = m_recovery.keep(contents);
                co_yield keeping;
                keeping.result();
            }
            // The document that was changed last must still come back at the next start.
            if (&file != &files.first()) {
                QFile::remove(file.filePath());
            }
        } catch (const Refusal& refusal) {
            // A sound file that could not be moved just stays for next time.
            if (!isSound) {
                found.troubles << setAside(file.filePath(), refusal);
            }
        }
    }
    co_return found;
}

Steps<Done> WorkingCopy::write(StoredDocument stored) {
    Disk::makeFolder(m_folder);
    holdOwnLock(); // The name is ours alone, so writing is safe even if that fails.
    auto writing = writeDocument(m_path, std::move(stored));
    co_yield writing;
    co_return writing.result();
}

} // namespace hexapawn
