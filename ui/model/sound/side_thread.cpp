#include "ui/model/sound/side_thread.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace hexapawn {

struct SideThread::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::function<void()>> tasks;
    /// Null once it has gone.
    SideThread* owner = nullptr;
    bool hasEnded = false;
    /// How often the owner has interrupted.
    std::atomic<int> round = 0;

    [[nodiscard]] bool needsAttention() const { return !tasks.empty() || owner == nullptr; }

    /// Empty if there will be no more.
    std::function<void()> nextTask() {
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return needsAttention(); });
        if (tasks.empty()) {
            hasEnded = true;
            changed.notify_all();
            return {};
        }
        std::function<void()> task = std::move(tasks.front());
        tasks.pop_front();
        return task;
    }
};

bool SideThread::Turn::isInterrupted() const {
    return m_shared.round != m_round;
}

bool SideThread::Turn::awaitNextTask(std::chrono::milliseconds time) const {
    std::unique_lock lock(m_shared.mutex);
    m_shared.changed.wait_for(lock, time, [this] { return m_shared.needsAttention(); });
    return !m_shared.tasks.empty();
}

void SideThread::Turn::report(std::function<void()> news) const {
    const std::scoped_lock lock(m_shared.mutex);
    if (m_shared.owner != nullptr) {
        QMetaObject::invokeMethod(m_shared.owner, std::move(news), Qt::QueuedConnection);
    }
}

SideThread::SideThread() : m_shared(std::make_shared<Shared>()) {
    m_shared->owner = this;
}

SideThread::~SideThread() {
    if (!hasStarted()) {
        return;
    }
    constexpr std::chrono::milliseconds patience(300);
    std::unique_lock lock(m_shared->mutex);
    m_shared->owner = nullptr;
    m_shared->changed.notify_all();
    if (m_shared->changed.wait_for(lock, patience, [this] { return m_shared->hasEnded; })) {
        m_thread.join();
    } else {
        m_thread.detach();
    }
}

void SideThread::add(Task task) {
    {
        const std::scoped_lock lock(m_shared->mutex);
        m_shared->tasks.emplace_back(
            [task = std::move(task), turn = Turn(*m_shared, m_shared->round)] { task(turn); });
    }
    m_shared->changed.notify_all();
    if (!hasStarted()) {
        m_thread = std::thread([shared = m_shared] {
            while (const std::function<void()> next = shared->nextTask()) {
                next();
            }
        });
    }
}

void SideThread::interrupt() {
    ++m_shared->round;
}

} // namespace hexapawn
