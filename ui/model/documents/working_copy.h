#pragma once

#include "core/base/refusal.h"
#include "core/formats/document_file.h"
#include "ui/model/documents/recovery_store.h"

#include <QFileInfo>
#include <QLockFile>

namespace hexapawn {

/// One document's file in the data folder. No two of its steps may run at once.
///
/// Each window writes only under a name that it has made up itself. Locks merely tell which
/// windows are open, so a lock that is wrongly taken for free cannot cost anyone a game.
class WorkingCopy {
    Q_DECLARE_TR_FUNCTIONS(WorkingCopy)

public:
    struct Findings {
        std::optional<StoredDocument> last{};
        /// A message for each damaged file, which has been set aside.
        QStringList troubles{};
    };

    WorkingCopy(const QString& dataFolder, DocumentKind kind);

    [[nodiscard]] QString folder() const { return m_folder; }

    /// Finds the document that was changed last, and takes its file over unless another window has
    /// it.
    Steps<Findings> restore();
    /// Moves the documents of closed windows to the recovery store.
    Steps<Findings> collectClosedWindows();
    /// Throws `Refusal`.
    Steps<Done> write(StoredDocument stored);

private:
    [[nodiscard]] QFileInfoList filesNewestFirst() const;
    [[nodiscard]] StoredDocument ofOwnKind(StoredDocument stored) const;
    bool holdOwnLock();
    bool isOpenElsewhere(const QString& path);
    [[nodiscard]] QString setAside(const QString& path, const Refusal& cause) const;

    DocumentKind m_kind;
    RecoveryStore m_recovery;
    QString m_folder;
    QString m_path;
    QLockFile m_lock;
};

} // namespace hexapawn
