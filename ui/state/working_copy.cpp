#include "ui/state/working_copy.h"

#include "core/formats/refusal.h"
#include "core/formats/text_file.h"

#include <QUuid>

namespace hexapawn {
namespace {

constexpr std::chrono::milliseconds writeDelay(150);

std::unique_ptr<QLockFile> lockFor(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + QStringLiteral(".lock"));
    lock->setStaleLockTime(0); // Only the death of its owner frees a lock, never its age.
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".hexapawn");
}

} // namespace

WorkingCopy::WorkingCopy(const QString& dataFolder)
    : m_dataFolder(dataFolder), m_folder(dataFolder + QStringLiteral("/working")) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(writeDelay);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_write.valid() &&
            m_write.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            m_timer.start();
            return;
        }
        // After a failure, only a new change or quitting tries again.
        const bool hasNewState = m_waiting != m_beingWritten;
        collectWrite();
        if (m_waiting && hasNewState) {
            startWriting();
            m_timer.start();
        }
    });
}

WorkingCopy::~WorkingCopy() {
    blockSignals(true);
    flush();
}

void WorkingCopy::setAside(const QString& path, const QString& cause) {
    const QString folder = m_dataFolder + QStringLiteral("/damaged");
    const QString target = folder + u'/' + uniqueName();
    const bool moved = QDir().mkpath(folder) && QFile::rename(path, target);
    emit troubled(
        tr("The brain from last time could not be opened: %1\nIt is set aside, unchanged, as %2")
            .arg(cause, QDir::toNativeSeparators(moved ? target : path)));
}

QFileInfoList WorkingCopy::filesNewestFirst() const {
    return QDir(m_folder).entryInfoList({"*.hexapawn"}, QDir::Files, QDir::Time);
}

std::optional<StoredBrain> WorkingCopy::restore() {
    for (const QFileInfo& file : filesNewestFirst()) {
        auto lock = lockFor(file.filePath());
        try {
            StoredBrain stored = BrainFile::load(file.filePath());
            if (lock) {
                m_path = file.filePath();
                m_lock = std::move(lock);
            } else {
                stored.window.remove("file"); // Or Save would write over that window's file.
            }
            return stored;
        } catch (const Refusal& refusal) {
            if (lock) {
                setAside(file.filePath(), refusal.message());
            }
        }
    }
    return std::nullopt;
}

void WorkingCopy::shelveClosedWindows(const Shelf& shelf) {
    const QFileInfoList files = filesNewestFirst();
    for (const QFileInfo& file : files) {
        const auto lock = file.filePath() == m_path ? nullptr : lockFor(file.filePath());
        if (!lock) {
            continue;
        }
        std::optional<StoredBrain> stored;
        try {
            stored = BrainFile::load(file.filePath());
            if (stored->brain.games() > 0) {
                shelf.keep(stored->brain, stored->generator);
            }
            // The brain that was changed last must still come back at the next start.
            if (&file != &files.first()) {
                QFile::remove(file.filePath());
            }
        } catch (const Refusal& refusal) {
            // A sound file that could not be shelved just stays for next time.
            if (!stored) {
                setAside(file.filePath(), refusal.message());
            }
        }
    }
}

void WorkingCopy::schedule(StoredBrain stored) {
    m_waiting = std::make_shared<const StoredBrain>(std::move(stored));
    if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void WorkingCopy::claimFile() {
    if (m_path.isEmpty()) {
        m_path = m_folder + u'/' + uniqueName();
    }
    // The name is ours alone, so writing is safe even if a full disk refuses the lock.
    if (!m_lock) {
        QDir().mkpath(m_folder);
        m_lock = lockFor(m_path);
    }
}

void WorkingCopy::startWriting() {
    claimFile();
    m_beingWritten = m_waiting;
    m_write =
        std::async(std::launch::async, [folder = m_folder, path = m_path, stored = m_waiting] {
            TextFile::makeFolder(folder);
            BrainFile::save(path, *stored);
        });
}

void WorkingCopy::collectWrite() {
    if (!m_write.valid()) {
        return;
    }
    try {
        m_write.get();
        if (m_waiting == m_beingWritten) {
            m_waiting.reset();
        }
        if (std::exchange(m_failure, std::nullopt)) {
            emit recovered();
        }
    } catch (const Refusal& refusal) {
        const QString message = tr("Your games are not being kept in %1, because %2. Use File > "
                                   "Save to keep them elsewhere.")
                                    .arg(QDir::toNativeSeparators(m_folder), refusal.message());
        if (std::exchange(m_failure, message) != message) {
            emit troubled(message);
        }
    }
    m_beingWritten.reset();
}

std::optional<QString> WorkingCopy::flush() {
    m_timer.stop();
    collectWrite();
    if (m_waiting) {
        startWriting();
        collectWrite();
    }
    return m_failure;
}

} // namespace hexapawn
