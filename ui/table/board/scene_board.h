#pragma once

#include "ui/look/views/game_board.h"
#include "ui/model/playback/playback.h"

namespace hexapawn {

/// What a scene means for the big board.
BoardState boardStateOf(const Playback& playback);

} // namespace hexapawn
