#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace hexapawn {

/// Long work, on a thread of its own so that no other job can hold it up. The work must own all
/// that it reads, and should end soon after its promise is cancelled.
template <typename Result>
class Job : public QFutureWatcher<Result> {
public:
    explicit Job(QObject* parent = nullptr) : QFutureWatcher<Result>(parent) {
        m_thread.setMaxThreadCount(1);
    }
    /// Cancels the work, and waits for it.
    ~Job() override { this->cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Cancels what was started before. `work` takes a `QPromise<Result>&`.
    void start(std::function<void(QPromise<Result>&)> work) {
        this->cancel();
        this->setFuture(QtConcurrent::run(&m_thread, std::move(work)));
    }

private:
    QThreadPool m_thread;
};

} // namespace hexapawn
