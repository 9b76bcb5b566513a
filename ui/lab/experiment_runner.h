#pragma once

#include "core/experiment.h"

#include <QTimer>

#include <future>

namespace hexapawn {

/// Runs experiments one after another, each on all cores, while the window stays live.
class ExperimentRunner : public QObject {
    Q_OBJECT

public:
    ExperimentRunner();
    ~ExperimentRunner() override;
    Q_DISABLE_COPY_MOVE(ExperimentRunner)

    /// Cancels a run that is still going on.
    void start(const std::vector<Experiment>& experiments);
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_results.valid(); }

signals:
    void progressed(double share);
    void finished(const std::vector<hexapawn::ExperimentResult>& results);

private:
    void poll();

    ExperimentProgress m_progress;
    double m_games = 1;
    std::future<std::vector<ExperimentResult>> m_results;
    QTimer m_poll;
};

} // namespace hexapawn
