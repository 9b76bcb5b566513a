#pragma once

#include "core/play/experiment.h"
#include "ui/model/work/job.h"

#include <QElapsedTimer>

#include <chrono>

namespace hexapawn {

/// Runs experiments one after another, each on all cores, and keeps the last results.
class ExperimentRunner : public QObject {
    Q_OBJECT

public:
    using Results = std::vector<ExperimentResult>;

    ExperimentRunner();

    /// Cancels a run that is still going on.
    void start(const std::vector<Experiment>& experiments);
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return m_job.progress().share; }
    /// At the rate so far; nothing until there is one.
    [[nodiscard]] std::optional<std::chrono::seconds> timeLeft() const;
    [[nodiscard]] const Results& results() const { return m_results; }

signals:
    void progressed();
    /// A run has started or ended.
    void changed();

private:
    Results m_results;
    QElapsedTimer m_running;
    Job m_job;
};

} // namespace hexapawn
