#pragma once

#include "core/play/training.h"
#include "ui/model/documents/undo_history.h"
#include "ui/model/playback/playback.h"
#include "ui/model/work/job.h"

#include <QTimer>

namespace hexapawn {

enum class Showing : std::uint8_t { EveryGame, ResultOnly };

/// Runs a training or a duel in the window, as one undo step. A watched run commits game by game.
/// An unwatched one works on a copy, and commits at its end. A run lasts as long as the playback's
/// mode is `Training`: whatever else takes the window over ends it.
class Trainer : public QObject {
    Q_OBJECT

public:
    Trainer(UndoHistory& history, Playback& playback);

    [[nodiscard]] bool isRunning() const { return m_playback.scene().mode == Mode::Training; }
    [[nodiscard]] bool isWatched() const { return m_watched; }
    [[nodiscard]] const TrainingPlan& plan() const { return m_plan; }
    /// The last plan, if that was for this kind of machine.
    [[nodiscard]] TrainingPlan suggestion() const;
    [[nodiscard]] Progress progress() const {
        return m_watched ? m_training.value().progress() : m_job.progress();
    }

    /// A watched duel also ends when it settles.
    void start(const TrainingPlan& plan, Showing showing);
    void togglePause();
    /// Plays the rest of a watched run without showing it.
    void hurry();
    /// Keeps the games that were shown, and drops those that were not.
    void stop();

signals:
    void progressed();

private:
    [[nodiscard]] bool isSettledDuel() const;
    void playWatchedGame();
    void playUnwatched();
    void finish(const Training& training);
    void commit(const Transition& transition, Mode mode);

    UndoHistory& m_history;
    Playback& m_playback;
    TrainingPlan m_plan;
    /// As far as it has been shown.
    std::optional<Training> m_training;

    bool m_watched = false;
    bool m_hasStep = false;
    bool m_wasSettled = false;
    QTimer m_nextGame{this};
    Job m_job{this};
};

} // namespace hexapawn
