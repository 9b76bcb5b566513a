#pragma once

#include "ui/state/shelf.h"

#include <QLockFile>
#include <QTimer>

#include <future>

namespace hexapawn {

/// Keeps the window's brain in the data folder. Each window writes only the file that it holds
/// the lock for, from a snapshot and off the main thread.
class WorkingCopy : public QObject {
    Q_OBJECT

public:
    explicit WorkingCopy(const QString& dataFolder);
    ~WorkingCopy() override;
    Q_DISABLE_COPY_MOVE(WorkingCopy)

    /// Gives the brain that was changed last, and takes its file over unless another window has
    /// it. Damaged files are set aside.
    std::optional<StoredBrain> restore();
    void shelveClosedWindows(const Shelf& shelf);

    /// Writes `stored`, or something newer, within a second.
    void schedule(StoredBrain stored);
    /// Writes what is waiting now. Gives the cause if the latest state is not on disk.
    std::optional<QString> flush();

signals:
    void troubled(const QString& message);
    /// A write succeeded after one had failed.
    void recovered();

private:
    [[nodiscard]] QFileInfoList filesNewestFirst() const;
    void startWriting();
    void collectWrite();
    void claimFile();
    void setAside(const QString& path, const QString& cause);

    QString m_dataFolder;
    QString m_folder;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    /// Kept until it is known to be on disk.
    std::shared_ptr<const StoredBrain> m_waiting;
    std::shared_ptr<const StoredBrain> m_beingWritten;
    std::future<void> m_write;
    std::optional<QString> m_failure;
    QTimer m_timer{this};
};

} // namespace hexapawn
