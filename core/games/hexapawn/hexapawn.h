#pragma once

#include "core/game/variant.h"
#include "core/games/hexapawn/position.h"

namespace hexapawn::pawns {

const Family& family();

/// Hexapawn on one of the `supportedBoards`.
const Variant* variant(BoardSize board = {});
BoardSize sizeOf(const Variant& variant);

/// `variant` must be Hexapawn.
inline Position positionAt(const Variant& variant, PositionId id) {
    return Position(variant.graph().code(id));
}

} // namespace hexapawn::pawns
