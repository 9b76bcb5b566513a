#include "ui/model/work/job.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QThread>

#include <atomic>
#include <condition_variable>
#include <mutex>

#if QT_CONFIG(thread)
#include <QThreadPool>
#endif

namespace hexapawn {
namespace {

/// Between looks at a thread, and of the timer's own work at a time.
constexpr std::chrono::milliseconds tickTime(8);

#if QT_CONFIG(thread)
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

void runOnThread(const std::function<void()>& work) {
    threads().start(work);
}
#else
void runOnThread(const std::function<void()>& /*work*/) {
    qFatal("This Qt has no threads.");
}
#endif

} // namespace

/// One piece of work, shared with the thread that does it.
class Job::Runner {
public:
    explicit Runner(Step step) : m_step(std::move(step)) {}

    bool isStarted = false;
    std::atomic<bool> isCancelled = false;

    [[nodiscard]] bool isDone() const {
        const std::scoped_lock lock(m_mutex);
        return m_isDone;
    }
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
        const std::scoped_lock lock(m_mutex);
        m_isDone = true;
        m_ended.notify_all();
    }

    void wait() {
        std::unique_lock lock(m_mutex);
        m_ended.wait(lock, [this] { return m_isDone; });
    }

private:
    Step m_step;
    mutable std::mutex m_mutex;
    std::condition_variable m_ended;
    bool m_isDone = false;
    Progress m_progress;
};

bool Job::usesThreads() {
    return QT_CONFIG(thread) && !qEnvironmentVariableIsSet("HEXAPAWN_NO_THREADS");
}

Job::Job(QObject* parent, Place place)
    : QObject(parent), m_usesThreads(place == Place::AnyThread && usesThreads()) {
    m_tick.setInterval(m_usesThreads ? tickTime : std::chrono::milliseconds::zero());
    connect(&m_tick, &QTimer::timeout, this, [this] {
        if (!m_usesThreads) {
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
            if (!runner->isDone() && m_usesThreads) {
                runOnThread([runner] { runner->runUntil(QDeadlineTimer::Forever); });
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
        if (m_usesThreads) {
            m_pieces.front().runner->wait();
        } else {
            m_pieces.front().runner->runUntil(QDeadlineTimer::Forever);
        }
    }
}

} // namespace hexapawn
