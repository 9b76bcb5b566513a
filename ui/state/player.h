#pragma once

#include "ui/state/controller.h"
#include "ui/state/stage.h"

namespace hexapawn {

/// What the person at the table can do: move, ask for a hint, and do the machine's chores.
/// A wrong attempt changes nothing and gets a remark.
class Player {
public:
    Player(Controller& controller, Stage& stage) : m_controller(controller), m_stage(stage) {}

    void newGame();
    /// Whether the pawn on that square can be picked up.
    bool pickUp(Square square);
    /// Whether the move was made.
    bool move(Move move);
    void askForHint();

    /// Answers the waiting chore with a box, or with one of its beads.
    void pick(BoxId box, std::optional<Marker> marker);
    /// Has the waiting chore done, or hurries on to the next.
    void doNextChore();

private:
    void pickBox(BoxId box);

    Controller& m_controller;
    Stage& m_stage;
};

/// Starts a game with a brain that has just learned in bulk, and celebrates if that proved it.
Outcome startAfterLearning(const Brain& before, const Brain& after, Generator generator);

} // namespace hexapawn
