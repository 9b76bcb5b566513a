#pragma once

#include <QObject>

#include <chrono>
#include <functional>
#include <memory>
#include <thread>

namespace hexapawn {

/// Runs calls that may block, in order, on a thread that starts with the first of them. Unlike a
/// `Job`, it never starts one on the main thread, and the program does not wait for one that hangs.
class SideThread : public QObject {
    struct Shared;

public:
    /// What a task can ask and do while it runs.
    class Turn {
    public:
        Turn(Shared& shared, int round) : m_shared(shared), m_round(round) {}

        /// Whether `interrupt` has been called since the task was added.
        [[nodiscard]] bool isInterrupted() const;
        /// False if no other task came in that time.
        [[nodiscard]] bool awaitNextTask(std::chrono::milliseconds time) const;
        /// Runs `news` on the main thread, unless the `SideThread` has gone by then.
        void report(std::function<void()> news) const;

    private:
        Shared& m_shared;
        int m_round;
    };
    /// It must own what it uses, since it may outlive the `SideThread`.
    using Task = std::function<void(const Turn&)>;

    SideThread();
    /// Gives the remaining tasks a moment.
    ~SideThread() override;
    Q_DISABLE_COPY_MOVE(SideThread)

    void add(Task task);
    void interrupt();
    [[nodiscard]] bool hasStarted() const { return m_thread.joinable(); }

private:
    std::shared_ptr<Shared> m_shared;
    std::thread m_thread;
};

} // namespace hexapawn
