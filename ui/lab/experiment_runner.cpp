#include "ui/lab/experiment_runner.h"

namespace hexapawn {

ExperimentRunner::ExperimentRunner() {
    m_poll.setInterval(40);
    connect(&m_poll, &QTimer::timeout, this, &ExperimentRunner::poll);
}

ExperimentRunner::~ExperimentRunner() {
    cancel();
}

void ExperimentRunner::start(const std::vector<Experiment>& experiments) {
    cancel();
    m_progress.cancelled = false;
    m_progress.gamesDone = 0;
    m_games = 0;
    for (const Experiment& experiment : experiments) {
        m_games += 1.0 * experiment.machines * experiment.games;
    }
    m_results = std::async(std::launch::async, [this, experiments] {
        std::vector<ExperimentResult> results;
        for (const Experiment& experiment : experiments) {
            if (auto result = runExperiment(experiment, availableCores(), m_progress)) {
                results.push_back(std::move(*result));
            }
        }
        return results;
    });
    m_poll.start();
}

void ExperimentRunner::cancel() {
    m_poll.stop();
    m_progress.cancelled = true;
    m_results = {}; // Waits for the threads, which stop within a game.
}

void ExperimentRunner::poll() {
    if (m_results.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        emit progressed(static_cast<double>(m_progress.gamesDone) / m_games);
        return;
    }
    m_poll.stop();
    emit finished(m_results.get());
}

} // namespace hexapawn
