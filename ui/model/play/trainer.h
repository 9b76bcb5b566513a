#pragma once

#include "core/play/training.h"
#include "ui/model/documents/undo_history.h"
#include "ui/model/playback/playback.h"
#include "ui/model/work/job.h"

#include <QTimer>

namespace hexapawn {

/// Runs a training in the window, as one undo step. A watched run commits game by game. An
/// unwatched one works on a copy in another thread, and commits at its end. A run lasts as long as
/// the playback's mode is `Training`: whatever else takes the window over ends it.
class Trainer : public QObject {
    Q_OBJECT

public:
    struct Progress {
        int games = 0;
        /// From 0 to 1. A run until unbeatable has no known length, so it is the machine's
        /// strength.
        double share = 0;
    };

    Trainer(UndoHistory& history, Playback& playback);

    [[nodiscard]] bool isRunning() const { return m_playback.scene().mode == Mode::Training; }
    [[nodiscard]] bool isWatched() const { return m_watched; }
    [[nodiscard]] const TrainingPlan& plan() const { return m_plan; }
    /// The last plan, if that was for this kind of machine.
    [[nodiscard]] TrainingPlan suggestion() const;
    [[nodiscard]] Progress progress() const { return m_progress; }

    void start(const TrainingPlan& plan, bool watch);
    void togglePause();
    /// Plays the rest of a watched run without showing it.
    void hurry();
    /// Keeps the games that were shown, and drops those that were not.
    void stop();

signals:
    void progressed();

private:
    /// The last one carries the finished run.
    struct Report {
        Progress progress;
        std::shared_ptr<const Training> finished{};
    };

    static Progress progressOf(const Training& training);
    void playWatchedGame();
    void playUnwatched();
    void finish(const Training& training);
    void commit(const Transition& transition, Mode mode);

    UndoHistory& m_history;
    Playback& m_playback;
    TrainingPlan m_plan;
    /// As far as it has been shown.
    std::optional<Training> m_training;
    Progress m_progress;
    bool m_watched = false;
    bool m_hasStep = false;
    QTimer m_nextGame{this};
    Job<Report> m_job{this};
};

} // namespace hexapawn
