#pragma once

#include "core/base/short_list.h"
#include "core/game/clues.h"
#include "core/game/side.h"

#include <QString>

#include <vector>

namespace hexapawn {

/// Noughts and crosses opens with this many moves, and there are this many kinds of bead.
inline constexpr int maxMoves = 9;
/// Nim with 30 sticks can last this long, and no game may last longer.
inline constexpr int maxTurns = 30;

// Each game packs its positions and moves as it likes. Only its own folder looks inside them.
enum class PositionCode : std::uint64_t {};
enum class Move : std::uint8_t {};
using Moves = ShortList<Move, maxMoves>;

/// A way to turn or flip the board that does not change the game. Each game numbers its own.
enum class Symmetry : std::uint8_t { Identity };

/// A game's rules. They are asked only while its `GameGraph` and its `ClueTable` are built.
/// The sides move in turn, and no position can come twice in a game.
class Rules {
public:
    virtual ~Rules() = default;

    [[nodiscard]] virtual PositionCode start() const = 0;
    /// None once the game is over. What a seed gives depends on their order.
    [[nodiscard]] virtual std::vector<Move> moves(PositionCode position) const = 0;
    [[nodiscard]] virtual PositionCode after(PositionCode position, Move move) const = 0;
    /// Of a position without moves.
    [[nodiscard]] virtual Result result(PositionCode position) const = 0;

    /// Of a legal move, in the order of the family's clues.
    [[nodiscard]] virtual Clues cluesOf(PositionCode /*position*/, Move /*move*/) const {
        return {};
    }
    /// Whether the game has ended there only because the side to move has no move.
    [[nodiscard]] virtual bool isStuck(PositionCode /*position*/) const { return false; }
    /// A sentence for the inventor of a game that is past a limit.
    [[nodiscard]] virtual QString howToShrink() const { return {}; }

    /// With the identity. Each leaves the start as it is.
    [[nodiscard]] virtual int symmetryCount() const { return 1; }
    [[nodiscard]] virtual PositionCode image(PositionCode position, Symmetry /*symmetry*/) const {
        return position;
    }
};

} // namespace hexapawn
