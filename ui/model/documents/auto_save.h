#pragma once

#include "ui/model/documents/working_copy.h"
#include "ui/model/work/job.h"

namespace hexapawn {

/// Keeps a document in the data folder while it changes: soon after each change, beside the window,
/// and again and again if that fails.
class AutoSave : public QObject {
    Q_OBJECT

public:
    AutoSave(const QString& dataFolder, DocumentKind kind);
    ~AutoSave() override;
    Q_DISABLE_COPY_MOVE(AutoSave)

    /// `use` gets the document from last time, if there is one.
    void restore(const std::function<void(std::optional<StoredDocument>)>& use);
    void collectClosedWindows();

    /// Writes `stored`, or something newer, within a second.
    void keep(StoredDocument stored);
    /// Puts `old` into the recovery store. Until it is there, the working copy stays as it is.
    void keepForRecovery(Contents old);

    /// Why the last write failed, as a message for the user; empty if it did not.
    [[nodiscard]] QString trouble() const { return m_trouble; }
    [[nodiscard]] bool owesRecoveryCopies() const { return !m_old.empty(); }
    /// Writes what is waiting, and waits for that.
    void flush();
    void waitForRecoveryCopies() {
        if (owesRecoveryCopies()) {
            flush();
        }
        wait();
    }
    /// Waits for what has begun.
    void wait() { m_job.finish(); }

signals:
    void troubled(const QString& message);
    /// A write succeeded after one had failed.
    void recovered();

private:
    Steps<Done> writeAll(std::vector<Contents> old, std::optional<StoredDocument> latest);
    void writeSoon();
    void write();
    void noteTrouble(const QString& trouble);

    DocumentKind m_kind;
    RecoveryStore m_recovery;
    WorkingCopy m_workingCopy;
    // What is not yet known to be on disk.
    std::vector<Contents> m_old;
    std::shared_ptr<const StoredDocument> m_latest;
    bool m_isWriting = false;
    QString m_trouble;
    QTimer m_delay{this};
    Job m_job{this};
};

} // namespace hexapawn
