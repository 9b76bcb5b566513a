#pragma once

#include "ui/model/documents/undo_history.h"
#include "ui/model/playback/playback.h"

namespace hexapawn {

/// What the player can do: move, ask for a hint, and do the machine's chores.
/// A wrong attempt changes nothing and gets a remark.
class PlayInput : public QObject {
    Q_OBJECT

public:
    PlayInput(UndoHistory& history, Playback& playback)
        : m_history(history), m_playback(playback) {}

    void newGame();
    /// What happens when that session comes onto the table.
    [[nodiscard]] Transition start(const Session& session) const {
        return resume(session, m_teaches);
    }
    /// Makes a legal move and the reply, as one undo step.
    void move(Move move);
    /// The same for a piece that the hand has carried to its place already.
    void drop(Move move);
    void askForHint();
    /// Goes after that way to win: in the game on the board if that can still take it, else in a
    /// new one.
    void hunt(const Game& way);
    /// The machine puts the bead that is out back, and draws afresh.
    void shakeAgain();
    void nameRobot(const QString& name);
    /// One undo step, or part of the last one if the same drag goes on.
    void turnDial(Clue clue, int value, bool dragGoesOn);

    /// `after` is the brain with games that were played elsewhere.
    void learn(const SharedBrain& after);

    /// Answers the waiting chore with a box, or with one of its beads. A bead that is picked in
    /// place of shaking is the one that the machine picks.
    void pick(BoxId box, std::optional<Marker> marker);
    /// Has the waiting chore done, or hurries on to the next.
    void doNextChore();
    void setHandsOn(bool handsOn);

    /// False while learning is paused.
    [[nodiscard]] bool teaches() const { return m_teaches; }
    void setTeaches(bool teaches);

signals:
    void teachingChanged(bool teaches);

private:
    void pickByHand(Marker marker);
    UndoHistory& m_history;
    Playback& m_playback;
    bool m_teaches = true;
    /// As the last turn of a dial left it.
    SharedBrain m_turned;
};

/// Starts a game with a brain that has just learned in bulk, and celebrates if that proved it.
Transition startAfterLearning(const Session& before, const Session& after, bool teaches);

} // namespace hexapawn
