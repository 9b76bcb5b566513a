#include "ui/model/work/experiment_runner.h"

namespace hexapawn {
namespace {

/// They share their numbers of machines and games, so each is an equal part of the work.
Steps<ExperimentRunner::Results> runAll(std::vector<Experiment> experiments, int threads) {
    ExperimentRunner::Results results;
    for (const Experiment& experiment : experiments) {
        auto run = runExperiment(experiment, threads);
        while (run.step()) {
            co_yield Progress{(static_cast<double>(results.size()) + run.progress().share) /
                              static_cast<double>(experiments.size())};
        }
        results.push_back(run.result());
    }
    co_return results;
}

} // namespace

ExperimentRunner::ExperimentRunner() {
    connect(&m_job, &Job::progressed, this, &ExperimentRunner::progressed);
}

std::optional<std::chrono::seconds> ExperimentRunner::timeLeft() const {
    if (progress() <= 0) {
        return std::nullopt;
    }
    const std::chrono::duration<double, std::milli> spent(m_running.elapsed());
    return std::chrono::ceil<std::chrono::seconds>(spent * (1 - progress()) / progress());
}

void ExperimentRunner::start(const std::vector<Experiment>& experiments) {
    m_running.start();
    m_job.cancel();
    m_job.add(runAll(experiments, Job::usesThreads() ? Experiment::maxThreads : 1),
              [this](Results results) {
                  m_results = std::move(results);
                  emit changed();
              });
    emit changed();
}

void ExperimentRunner::cancel() {
    m_job.cancel();
    emit changed();
}

} // namespace hexapawn
