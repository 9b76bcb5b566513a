#pragma once

#include "core/play/duel.h"
#include "ui/model/playback/playback.h"

#include <QTimer>

#include <deque>

namespace hexapawn {

/// Two machines that play each other, each with a playback of its own. They take turns on show.
class DuelModel : public QObject {
    Q_OBJECT

public:
    /// The partner is a new machine with the same rule.
    DuelModel(const Brain& brain, Generator generator);

    /// With all its games, also those that are still being shown.
    [[nodiscard]] const Duel& duel() const { return m_steps.back().duel; }
    [[nodiscard]] const Playback& playback(Side side) const { return m_playbacks[indexOf(side)]; }
    /// The side whose playback has the board.
    [[nodiscard]] Side sideOnShow() const { return m_onShow; }
    [[nodiscard]] bool isRunning() const {
        return m_gamesLeft > 0 || !m_scenes.empty() || playback(m_onShow).isMoving();
    }
    /// The games since these two were seated, for the first machine.
    [[nodiscard]] Score score() const {
        return duel().brain(Side::First).score() - m_steps.back().scoreWhenSeated;
    }

    /// Of a watched run: the number of the game on show, and of its last.
    [[nodiscard]] std::pair<int, int> progress() const { return m_progress; }

    // Each of these is one undo step.
    /// The other machine stays, unless it plays another game or `renewsPartner` is set.
    void seat(const Brain& brain, bool renewsPartner);
    /// A watched run also stops once they have settled.
    void watch(int games);
    void playAtOnce(int games);

    /// Plays the rest of a watched run without showing it.
    void hurry();
    /// Keeps the games that were shown.
    void stop();
    void skip();
    [[nodiscard]] bool canUndo() const { return m_steps.size() > 1; }
    void undo();
    void setSpeed(Speed speed);

signals:
    /// Another scene is on show, or the run has ended.
    void changed();
    /// The machines have played, or a step was undone.
    void gamesChanged();
    /// Another machine is about to be seated.
    void aboutToReplace();

private:
    struct Step {
        Duel duel;
        Score scoreWhenSeated;
    };

    void begin(const Duel& duel);
    void playWatchedGame();
    void showNext();

    std::vector<Step> m_steps;
    std::array<Playback, 2> m_playbacks;
    Side m_onShow = Side::First;
    /// What is still to be shown of the last game, in runs that each belong to one machine.
    std::deque<Events> m_scenes;
    int m_gamesLeft = 0;
    std::pair<int, int> m_progress;
    QTimer m_next;
};

} // namespace hexapawn
