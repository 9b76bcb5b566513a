#pragma once

#include "core/game/game.h"
#include "core/machine/machine.h"

namespace hexapawn {

/// `move`, and perfect play from there to the end: the winner takes the shortest way, and the
/// loser holds out as long as it can.
Line forcedLine(const GameGraph& graph, PositionId position, Move move);

/// A game to show how games are written: always the same for a new machine, and one that it loses
/// unless it cannot.
Game exampleGame(const Learner& machine);

} // namespace hexapawn
