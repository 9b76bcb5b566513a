#pragma once

#include <QCoreApplication>
#include <QTimer>

#include <future>
#include <thread>

namespace hexapawn {

/// Runs `call` in a worker, and gives its result to `use`. A call to a print server cannot be
/// cancelled and may never return, so it is no `Job`: nobody waits for its thread.
template <typename Result>
void callPrintServer(std::function<Result()> call, std::function<void(const Result&)> use) {
    std::packaged_task<Result()> task(std::move(call));
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll,
                     [poll, answer = task.get_future().share(), use = std::move(use)] {
                         if (answer.wait_for(std::chrono::seconds::zero()) ==
                             std::future_status::ready) {
                             poll->stop();
                             poll->deleteLater();
                             use(answer.get());
                         }
                     });
    poll->start(std::chrono::milliseconds(20));
    std::thread(std::move(task)).detach();
}

} // namespace hexapawn
