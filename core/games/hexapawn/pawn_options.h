#pragma once

#include "core/game/family.h"

namespace hexapawn::pawns {

/// To which squares of the next rank a pawn may go.
enum class Reach : std::uint8_t { None, Ahead, Slant, Both };
/// What becomes of a side that has pawns and no move.
enum class WhenBlocked : std::uint8_t { Loses, Wins, Draws };

constexpr bool allows(Reach reach, bool isSlanted) {
    return reach == Reach::Both || reach == (isSlanted ? Reach::Slant : Reach::Ahead);
}

/// How pawns move. The defaults are Hexapawn's.
struct Options {
    Reach step = Reach::Ahead;
    Reach capture = Reach::Slant;
    bool mustCapture = false;
    WhenBlocked blocked = WhenBlocked::Loses;

    static std::vector<GameOption> all();
    static Options in(const Choices& choices);
    /// Without those that are Hexapawn's.
    [[nodiscard]] Choices choices() const;

    auto operator<=>(const Options&) const = default;
};

} // namespace hexapawn::pawns
