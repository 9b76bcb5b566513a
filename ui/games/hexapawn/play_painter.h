#pragma once

#include "ui/games/hexapawn/board_painter.h"
#include "ui/look/views/game_board.h"

namespace hexapawn::pawns {

/// The big board, with all that goes on on it.
void paintPlay(QPainter& painter, const Grid& grid, const BoardState& state, const Hand& hand);

} // namespace hexapawn::pawns
