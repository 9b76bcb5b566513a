#pragma once

#include "core/games/hexapawn/position.h"

#include <QStringList>

namespace hexapawn::pawns {

QStringList clueKeywords();
/// Of a legal move.
Clues cluesOfMove(const Position& before, Move move);

} // namespace hexapawn::pawns
