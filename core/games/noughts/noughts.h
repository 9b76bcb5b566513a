#pragma once

#include "core/game/variant.h"

namespace hexapawn::noughts {

/// Noughts and crosses, with X first. A position is written as its ranks from the top, such as
/// `X../.O./...`, and a move as its square, from `a1` to `c3`.
const Variant* variant();
const Family& family();

/// They are counted in reading order, from a3.
inline constexpr int squares = 9;

constexpr int squareOf(Move move) {
    return static_cast<int>(move);
}
constexpr Move marking(int square) {
    return static_cast<Move>(square);
}
std::optional<Side> markAt(PositionId position, int square);
/// The first and last square of three in a row.
std::optional<std::pair<int, int>> rowIn(PositionId position);
/// Symmetries 0 to 3 are quarter turns to the right; 4 to 7 swap left and right first.
int imageOf(int square, Symmetry symmetry);

} // namespace hexapawn::noughts
