#pragma once

#include "core/analysis/then_and_now.h"
#include "core/play/training.h"
#include "ui/model/documents/undo_history.h"
#include "ui/model/play/watch_schedule.h"
#include "ui/model/playback/playback.h"
#include "ui/model/work/job.h"

#include <QElapsedTimer>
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
    [[nodiscard]] Progress progress() const;
    /// Whether a watched run starts slowly and speeds up. It does unless a speed was chosen.
    [[nodiscard]] bool speedsUp() const { return m_speedsUp; }
    /// Of a watched run, once its length is known.
    [[nodiscard]] std::optional<std::chrono::seconds> timeLeft() const;
    /// The games of the last runs, as far as they had one opponent.
    [[nodiscard]] const std::optional<Streak>& streak() const { return m_streak; }

    /// A watched duel also ends when it settles.
    void start(const TrainingPlan& plan, Showing showing);
    void togglePause();
    /// In place of a chosen speed.
    void speedUp();
    /// Plays the rest of a watched run without showing it.
    void hurry();
    /// Keeps the games that were shown, and drops those that were not.
    void stop();

signals:
    void progressed();
    /// A run is over, and has left that many games.
    void finished(int games);

private:
    [[nodiscard]] int played() const { return m_training.value().score().games(); }
    void noteTime(double milliseconds);
    void playWatched();
    /// Plays up to that game, and gives the last one that it played.
    Transition playUpTo(int game);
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
    bool m_speedsUp = false;
    std::optional<Streak> m_streak;
    /// Not set until the games of a watched run are counted.
    std::optional<WatchSchedule> m_schedule;
    /// In milliseconds. The last two are for a chosen speed.
    double m_spent = 0;
    double m_spentOnGame = 0;
    std::optional<double> m_usualGame;
    QElapsedTimer m_sinceLastGame;
    QTimer m_nextGame{this};
    Job m_job{this};
};

} // namespace hexapawn
