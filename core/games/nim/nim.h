#pragma once

#include "core/game/variant.h"

namespace hexapawn::nim {

/// A row of sticks, from which the sides take 1 to `take` in turn.
/// The defaults are the classroom game as Marie Duflot-Kremer teaches it.
struct Options {
    int sticks = 8; ///< 2 to 30.
    int take = 3;   ///< 2 to 8.
    bool lastWins = true;

    auto operator<=>(const Options&) const = default;
};

const Family& family();

/// A position is written as its number of sticks, and a move as the number taken.
const Variant* variant(Options options = {});

// `variant` must be Nim.
Options optionsOf(const Variant& variant);
int sticksAt(const Variant& variant, PositionId position);

constexpr int sticksTakenBy(Move move) {
    return static_cast<int>(move);
}
constexpr Move taking(int sticks) {
    return static_cast<Move>(sticks);
}

} // namespace hexapawn::nim
