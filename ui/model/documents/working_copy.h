#pragma once

#include "ui/model/documents/auto_save.h"
#include "ui/model/documents/recovery_store.h"

#include <QLockFile>

namespace hexapawn {

/// Keeps the window's brain in the data folder.
/// Each window writes only under a name that it has made up itself. Locks merely tell which
/// windows are open, so a lock that is wrongly taken for free cannot cost anyone a game.
class WorkingCopy : public AutoSave {
    Q_OBJECT

public:
    WorkingCopy(const QString& dataFolder, const RecoveryStore& recovery);

    /// Gives the brain that was changed last, and takes its file over unless another window has
    /// it. Damaged files are set aside.
    std::optional<StoredBrain> restore();
    /// Moves the brains of closed windows to the recovery store.
    void collectClosedWindows();

    /// Writes `stored`, or something newer, within a second.
    void schedule(StoredBrain stored);

private:
    [[nodiscard]] QFileInfoList filesNewestFirst() const;
    bool holdOwnLock();
    bool isOpenElsewhere(const QString& path);
    void setAside(const QString& path, const QString& cause);

    const RecoveryStore& m_recovery;
    QString m_folder;
    QString m_path;
    QLockFile m_lock;
};

} // namespace hexapawn
