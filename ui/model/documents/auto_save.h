#pragma once

#include "ui/model/work/job.h"

#include <QTimer>

#include <optional>

namespace hexapawn {

/// Keeps something on disk while it changes: soon after each change, and off the main thread.
class AutoSave : public QObject {
    Q_OBJECT

public:
    /// A message for the user, if a write failed.
    using Failure = std::optional<QString>;

    AutoSave();
    ~AutoSave() override;
    Q_DISABLE_COPY_MOVE(AutoSave)

    /// Of the last write.
    [[nodiscard]] const Failure& failure() const { return m_failure; }
    /// Writes what is waiting now. There is a failure if the latest state is not on disk.
    Failure flush();

signals:
    void troubled(const QString& message);
    /// A write succeeded after one had failed.
    void recovered();

protected:
    /// It must own all that it reads. No two run at once.
    using Write = std::function<Failure()>;

    /// Runs `write`, or a newer one, within a second.
    void writeSoon(Write write);

private:
    void startWriting();
    void finishWriting();

    /// Kept until it is known to have succeeded.
    std::shared_ptr<const Write> m_waiting;
    std::shared_ptr<const Write> m_running;
    Failure m_failure;
    QTimer m_delay{this};
    Job<Failure> m_job{this};
};

} // namespace hexapawn
