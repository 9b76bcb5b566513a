#pragma once

#include "ui/playback/playback.h"
#include "ui/views/game_board.h"
#include "ui/widgets/board_view.h"

namespace hexapawn {

// What a scene means for the big board.
BoardState boardStateOf(const Playback& playback);
BoardView::Circumstances circumstancesOf(const Playback& playback);

} // namespace hexapawn
