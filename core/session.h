#pragma once

#include "core/brain.h"

namespace hexapawn {

using SharedBrain = std::shared_ptr<const Brain>;

/// The things that happen in a game, in their order.
enum class Phase : std::uint8_t {
    Ready,    ///< The machine waits for a move.
    FindBox,  ///< The game's node has the box.
    TurnOver, ///< Its label is mirrored to match the board.
    Shake,
    Draw, ///< The game's last move is drawn, and not yet on the board.
    Move, ///< The game's last move is made, by either side.
    Ending,
    Learn, ///< One change of the lesson is made.
    Proof, ///< That lesson made the machine unbeatable.
    Over
};

/// One thing that happened, with all that is needed to show it.
struct Event {
    Phase phase = Phase::Ready;
    /// It includes this game, and its lesson, from `Proof` on.
    SharedBrain brain;
    Game game;
    Lesson lesson{};
    /// In `Learn`: which of the lesson's changes is made. Those before it are done.
    int change = 0;

    [[nodiscard]] bool isRecorded() const { return phase >= Phase::Proof; }
    [[nodiscard]] int gameNumber() const { return brain->games() + (isRecorded() ? 0 : 1); }
};

/// Never empty; the last one is `Ready` or `Over`.
using Events = std::vector<Event>;

/// The whole state of play. Commands give a new session and leave this one as it is.
struct Session {
    SharedBrain brain = std::make_shared<const Brain>();
    Generator generator{};
    Game game{};     ///< The brain's last game if it is over.
    Lesson lesson{}; ///< What that game taught.

    /// Nothing moves in this event.
    [[nodiscard]] Event atRest() const;
};

struct Outcome {
    Session session;
    Events events;
};

/// Clears the board; a machine that plays White opens. An abandoned game teaches nothing.
Outcome startGame(const Session& session);
/// Makes a legal move for the human, and the machine's reply.
Outcome playMove(const Session& session, Move move, bool teaches);
/// Goes through a whole finished game that the session's brain could play next.
Outcome replayGame(const Session& session, const Game& game);

} // namespace hexapawn
