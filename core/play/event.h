#pragma once

#include "core/machine/brain.h"

namespace hexapawn {

/// The things that happen in a game. Ask an `Event` what its phase implies; their order here
/// means nothing.
enum class Phase : std::uint8_t {
    Ready,    ///< The game waits for a move.
    FindBox,  ///< The machine looks for the box of the game's position.
    TurnOver, ///< Its label is turned to match the board.
    Shake,
    Weigh,   ///< A machine with dials adds up the score of each move, in place of those three.
    Pick,    ///< The game's last move is picked, and not yet on the board.
    Move,    ///< The game's last move is made, by either side.
    PutBack, ///< The machine's hands, and the box of its last turn, return to their places.
    Ending,
    Learn,    ///< One change of the lesson is made.
    TurnDial, ///< One dial turns as the lesson says.
    Cut,      ///< The lesson has shut branches or opened them, and what lies behind them follows.
    WaysFall, ///< So do the ways to beat the machine that lead through them.
    Proof,    ///< That lesson made the machine unbeatable.
    Over
};

struct SeatedMachine {
    SharedBrain brain{};
    Lesson lesson{}; ///< What the game on the board taught it, once that is over.
};

/// One thing that happened, with all that is needed to show it.
struct Event {
    Phase phase = Phase::Ready;
    /// The machine that acts or learns, or else the session's. Null if no machine plays.
    SharedBrain brain;
    Game game;
    Lesson lesson{};
    /// In `Learn`: which of the lesson's changes is made. Those before it are done.
    /// In `TurnDial`: the same of its clues.
    int change = 0;
    const Variant* variant = nullptr;
    /// In a duel, the machine that waits meanwhile.
    SeatedMachine partner{};

    [[nodiscard]] bool isDuel() const { return partner.brain != nullptr; }
    /// Whether one machine plays, against a person or a computer opponent.
    [[nodiscard]] bool hasOneMachine() const { return brain && !isDuel(); }
    [[nodiscard]] bool hasDials() const { return brain && brain->setup().hasDials(); }
    /// The same moment of a duel for the machine that waits. The first side learns first.
    [[nodiscard]] Event ofPartner() const {
        const bool hasLearned =
            phase == Phase::Over || (showsResult() && brain->setup().side == Side::Second);
        return {hasLearned ? Phase::Over : Phase::Ready,
                partner.brain,
                game,
                partner.lesson,
                0,
                variant,
                {brain, lesson}};
    }

    /// Whether `brain` includes this game and its lesson.
    [[nodiscard]] bool isRecorded() const {
        return showsConsequences() || phase == Phase::Proof || phase == Phase::Over;
    }
    [[nodiscard]] bool showsConsequences() const {
        return phase == Phase::Cut || phase == Phase::WaysFall;
    }
    /// From the game's end until `brain` includes it.
    [[nodiscard]] bool isLearning() const {
        return phase == Phase::Ending || phase == Phase::Learn || phase == Phase::TurnDial;
    }
    [[nodiscard]] bool showsResult() const { return isLearning() || isRecorded(); }
    /// Whether the game's last move is still to reach the board.
    [[nodiscard]] bool isMakingLastMove() const {
        return phase == Phase::Pick || phase == Phase::Move;
    }
    /// Whether the game's last move was this machine's.
    [[nodiscard]] bool isMachinesMove() const {
        return brain && game.turns() > 0 && game.toMove() != brain->setup().side;
    }
    /// Whether a person has beaten this machine in the game.
    [[nodiscard]] bool isPersonsWin() const {
        return hasOneMachine() && game.isByPerson() &&
               game.valueFor(brain->setup().side) == Value::Loss;
    }
    [[nodiscard]] bool isFirstWin() const {
        return isPersonsWin() && brain->scoreAgainstPeople().losses == (isRecorded() ? 1 : 0);
    }
    [[nodiscard]] int gameNumber() const { return brain->games() + (isRecorded() ? 0 : 1); }
};

/// Never empty; the last one is `Ready` or `Over`.
using Events = std::vector<Event>;

} // namespace hexapawn
