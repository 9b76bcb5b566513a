#pragma once

#include "ui/look/views/game_board.h"
#include "ui/model/playback/playback.h"
#include "ui/table/board/board_view.h"

namespace hexapawn {

// What a scene means for the big board.
BoardState boardStateOf(const Playback& playback);
BoardView::Circumstances circumstancesOf(const Playback& playback);

} // namespace hexapawn
