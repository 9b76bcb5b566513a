#include "ui/pages/experiments/experiment_runner.h"

namespace hexapawn {

ExperimentRunner::ExperimentRunner() {
    connect(&m_job, &QFutureWatcherBase::progressValueChanged, this, &ExperimentRunner::progressed);
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        if (!m_job.isCanceled()) {
            m_results = m_job.result();
            emit changed();
        }
    });
}

std::optional<std::chrono::seconds> ExperimentRunner::timeLeft() const {
    const int done = m_job.progressValue();
    if (!isRunning() || done == 0) {
        return std::nullopt;
    }
    return std::chrono::ceil<std::chrono::seconds>(
        std::chrono::milliseconds(m_running.elapsed() * (fullProgress - done) / done));
}

void ExperimentRunner::start(const std::vector<Experiment>& experiments) {
    m_running.start();
    m_job.start([experiments](QPromise<Results>& promise) {
        double allGames = 0;
        for (const Experiment& experiment : experiments) {
            allGames += 1.0 * experiment.machines * experiment.games;
        }
        promise.setProgressRange(0, fullProgress);
        std::atomic<std::int64_t> done = 0;
        const auto goesOn = [&](std::int64_t games) {
            if (games > 0) {
                const double share = static_cast<double>(done += games) / allGames;
                promise.setProgressValue(qRound(share * fullProgress));
            }
            return !promise.isCanceled();
        };
        Results results;
        for (const Experiment& experiment : experiments) {
            if (auto result = runExperiment(experiment, Experiment::maxThreads, goesOn)) {
                results.push_back(std::move(*result));
            }
        }
        promise.addResult(std::move(results));
    });
    emit changed();
}

void ExperimentRunner::cancel() {
    m_job.cancel();
    emit changed();
}

} // namespace hexapawn
