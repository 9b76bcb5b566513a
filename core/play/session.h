#pragma once

#include "core/analysis/opponent.h"
#include "core/play/event.h"

#include <variant>

namespace hexapawn {

struct Person {};

using Seat = std::variant<Person, OpponentKind, SeatedMachine>;

/// The whole state of play. Commands give a new session and leave this one as it is.
struct Session {
    /// A machine must sit on its own side, and be made for the variant.
    Session(const Variant* played, Seat first, Seat second, Generator chance);
    /// The machine on its side, and `opponent` on the other.
    explicit Session(SharedBrain machine = std::make_shared<const Brain>(),
                     Generator chance = Generator(), const Seat& opponent = Person());

    const Variant* variant;
    std::array<Seat, 2> seats;
    Generator generator;
    Game game; ///< Each machine's last game if it is over.

    /// Null unless a machine sits there.
    [[nodiscard]] const SeatedMachine* machineAt(Side side) const {
        return std::get_if<SeatedMachine>(&seats[indexOf(side)]);
    }
    /// That of the first machine in a seat; null if there is none.
    [[nodiscard]] SharedBrain brain() const { return atRest().brain; }
    [[nodiscard]] bool hasPerson() const;
    /// Whether a machine sits on each side.
    [[nodiscard]] bool isDuel() const {
        return machineAt(Side::First) != nullptr && machineAt(Side::Second) != nullptr;
    }
    /// Whether a computer opponent or a machine is to move, and can.
    [[nodiscard]] bool movesByItself() const;
    /// About the machine on that side or, if none sits there, about the other side's.
    [[nodiscard]] Event event(Phase phase, Side side) const;
    /// Nothing moves in this event.
    [[nodiscard]] Event atRest() const {
        return event(game.isOver() ? Phase::Over : Phase::Ready, Side::First);
    }

    /// An abandoned game teaches nothing.
    [[nodiscard]] Session withClearBoard() const;
    /// The machine takes the seat on its side, and the board is cleared.
    [[nodiscard]] Session with(SharedBrain machine) const;
};

struct Transition {
    Session session;
    Events events{session.atRest()};
};

// One move is one step. A step that ends the game teaches each machine its own result, unless
// `teaches` is false.

/// Makes a legal move for a person.
Transition playMove(const Session& session, Move move, bool teaches);
/// Makes the move of a session that `movesByItself`.
Transition playReply(const Session& session, bool teaches);
/// Goes on with such steps until a person is to move or the game is over.
Transition withReplies(Transition transition, bool teaches);

/// Clears the board, and goes on `withReplies`. In a tiny game, the first move can be the last.
Transition startGame(const Session& session, bool teaches);
/// Goes on with the game on the board if a person is to move in it, and else starts the next.
/// Two machines wait for a training run.
Transition resume(const Session& session, bool teaches);

/// Sets the dials of a session's one machine. The game on the board stays only if the new dials
/// could have played it, or else it could not be learned from.
Transition turnByHand(const Session& session, const Dials& dials, bool teaches);
/// Goes through a whole finished game that the session's machines could play next.
Transition replayGame(const Session& session, const Game& game);

} // namespace hexapawn
