#pragma once

#include "ui/storage/recovery_store.h"
#include "ui/work/job.h"

#include <QLockFile>
#include <QTimer>

namespace hexapawn {

/// Keeps the window's brain in the data folder, from a snapshot and off the main thread.
/// Each window writes only under a name that it has made up itself. Locks merely tell which
/// windows are open, so a lock that is wrongly taken for free cannot cost anyone a game.
class WorkingCopy : public QObject {
    Q_OBJECT

public:
    WorkingCopy(const QString& dataFolder, const RecoveryStore& recovery);
    ~WorkingCopy() override;
    Q_DISABLE_COPY_MOVE(WorkingCopy)

    /// Gives the brain that was changed last, and takes its file over unless another window has
    /// it. Damaged files are set aside.
    std::optional<StoredBrain> restore();
    /// Moves the brains of closed windows to the recovery store.
    void collectClosedWindows();

    /// Writes `stored`, or something newer, within a second.
    void schedule(StoredBrain stored);
    /// Writes what is waiting now. Gives the cause if the latest state is not on disk.
    std::optional<QString> flush();

signals:
    void troubled(const QString& message);
    /// A write succeeded after one had failed.
    void recovered();

private:
    /// The cause, if a write failed.
    using Failure = std::optional<QString>;

    [[nodiscard]] QFileInfoList filesNewestFirst() const;
    bool holdOwnLock();
    bool isOpenElsewhere(const QString& path);
    void setAside(const QString& path, const QString& cause);
    void startWriting();
    void finishWriting();

    const RecoveryStore& m_recovery;
    QString m_folder;
    QString m_path;
    QLockFile m_lock;
    /// Kept until it is known to be on disk.
    std::shared_ptr<const StoredBrain> m_waiting;
    std::shared_ptr<const StoredBrain> m_beingWritten;
    Failure m_failure;
    QTimer m_delay{this};
    Job<Failure> m_write{this};
};

} // namespace hexapawn
