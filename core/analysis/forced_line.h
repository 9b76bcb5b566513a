#pragma once

#include "core/game/game.h"

namespace hexapawn {

/// `move`, and perfect play from there to the end: the winner takes the shortest way, and the
/// loser holds out as long as it can.
Line forcedLine(const GameGraph& graph, PositionId position, Move move);

} // namespace hexapawn
