#pragma once

#include "core/training.h"
#include "ui/state/controller.h"
#include "ui/state/stage.h"

#include <QTimer>

namespace hexapawn {

/// Runs a training in the window, as one undo step. A watched run commits game by game. An
/// unwatched one works in short slices between events, and commits at its end.
class Trainer : public QObject {
    Q_OBJECT

public:
    Trainer(Controller& controller, Stage& stage);

    void start(const TrainingPlan& plan, bool watch);
    /// Null unless a run is going on.
    [[nodiscard]] const Training* training() const { return m_training.get(); }
    [[nodiscard]] bool isWatched() const { return m_watched; }

    void setPaused(bool paused);
    /// Plays the rest of a watched run without showing it.
    void hurry();
    /// Keeps the games that were shown, and drops those that were not.
    void stop();
    /// Ends the run without a word, if the state was changed by someone else.
    void yieldToOthers();

signals:
    void progressed();

private:
    void work();
    void playWatchedGame();
    void finish(std::optional<TrainingEnd> end);
    void commit(const Outcome& outcome);

    Controller& m_controller;
    Stage& m_stage;
    std::unique_ptr<Training> m_training;
    bool m_watched = false;
    bool m_hasStep = false;
    bool m_committing = false;
    QTimer m_next{this};
};

} // namespace hexapawn
