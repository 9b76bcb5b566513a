#include "ui/model/work/job.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace hexapawn {
namespace {

/// Between looks at a thread, and of the timer's own work at a time.
constexpr std::chrono::milliseconds tickTime(8);

/// No job waits for another's thread. The application waits for all work at its end.
/// The threads themselves never end: MinGW frees a thread's `thread_local` objects before it runs
/// their destructors, which crashes that thread or hangs the program's exit.
QThreadPool& threads() {
    static QThreadPool* const pool = [] {
        constexpr int moreThanThereAreJobs = 64;
        auto* made = new QThreadPool;
        made->setMaxThreadCount(moreThanThereAreJobs);
        made->setExpiryTimeout(-1);
        return made;
    }();
    static QPointer<QObject> lastWait;
    if (!lastWait) {
        lastWait = new QObject(QCoreApplication::instance());
        // Not `waitForDone`, which would end the threads.
        QObject::connect(lastWait, &QObject::destroyed, [] {
            while (pool->activeThreadCount() > 0) {
                QThread::msleep(1);
            }
        });
    }
    return *pool;
}

} // namespace

/// One piece of work, shared with the thread that does it.
class Job::Runner {
public:
    explicit Runner(Step step) : m_step(std::move(step)) {}

    bool isStarted = false;
    std::atomic<bool> isCancelled = false;

    [[nodiscard]] bool isDone() const { return m_done.available() > 0; }
    [[nodiscard]] Progress progress() const {
        const std::scoped_lock lock(m_mutex);
        return m_progress;
    }

    /// Does at least one step.
    void runUntil(QDeadlineTimer deadline) {
        while (const std::optional<Progress> now = m_step()) {
            const std::scoped_lock lock(m_mutex);
            m_progress = *now;
            if (isCancelled || deadline.hasExpired()) {
                return;
            }
        }
        m_done.release();
    }

    void wait() {
        m_done.acquire();
        m_done.release();
    }

private:
    Step m_step;
    QSemaphore m_done;
    mutable std::mutex m_mutex;
    Progress m_progress;
};

bool Job::usesThreads() {
    return !qEnvironmentVariableIsSet("HEXAPAWN_NO_THREADS");
}

Job::Job(QObject* parent) : QObject(parent) {
    m_tick.setInterval(usesThreads() ? tickTime : std::chrono::milliseconds::zero());
    connect(&m_tick, &QTimer::timeout, this, [this] {
        if (!usesThreads()) {
            m_pieces.front().runner->runUntil(QDeadlineTimer(tickTime));
        }
        advance();
    });
}

void Job::enqueue(Step step, std::function<void()> deliver) {
    m_pieces.push_back({std::make_shared<Runner>(std::move(step)), std::move(deliver)});
    if (m_pieces.size() == 1) {
        advance();
    }
}

void Job::advance() {
    while (isRunning()) {
        const std::shared_ptr<Runner> runner = m_pieces.front().runner;
        if (!runner->isStarted) {
            runner->isStarted = true;
            runner->runUntil(QDeadlineTimer(0));
            if (!runner->isDone() && usesThreads()) {
                threads().start([runner] { runner->runUntil(QDeadlineTimer::Forever); });
                // However quick the thread is, the caller gets the result only later.
                m_tick.start();
                return;
            }
        }
        if (!runner->isDone()) {
            m_tick.start();
            if (const Progress now = runner->progress(); now != m_progress) {
                m_progress = now;
                emit progressed();
            }
            return;
        }
        // Taken off first, since whoever gets the result may add more work.
        const std::function<void()> deliver = std::move(m_pieces.front().deliver);
        m_pieces.pop_front();
        m_progress = {};
        deliver();
    }
    m_tick.stop();
}

void Job::cancel() {
    for (const Piece& piece : m_pieces) {
        piece.runner->isCancelled = true;
    }
    m_pieces.clear();
    m_progress = {};
    m_tick.stop();
}

void Job::finish() {
    for (advance(); isRunning(); advance()) {
        if (usesThreads()) {
            m_pieces.front().runner->wait();
        } else {
            m_pieces.front().runner->runUntil(QDeadlineTimer::Forever);
        }
    }
}

} // namespace hexapawn
