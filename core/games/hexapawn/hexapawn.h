#pragma once

#include "core/game/variant.h"
#include "core/games/hexapawn/position.h"

namespace hexapawn::pawns {

const Family& family();

/// Hexapawn on that board.
const Variant* variant(BoardSize board = {});

/// The first position that the choices describe, though no game may be able to start from it.
Position startIn(const Choices& choices);
/// The choices for that start, whether or not it is invented.
Choices choicesFor(const Position& start, const Options& options);

// `variant` must be a pawn game.
const Position& startOf(const Variant& variant);
inline BoardSize sizeOf(const Variant& variant) {
    return startOf(variant).size();
}
inline Position positionAt(const Variant& variant, PositionId id) {
    return startOf(variant).withCode(variant.graph().code(id));
}

} // namespace hexapawn::pawns
