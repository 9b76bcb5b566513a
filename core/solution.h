#pragma once

#include "core/board.h"

namespace hexapawn {

/// What there is to know about the game on one board.
struct Solution {
    int positions = 0; ///< Finished ones too.
    std::int64_t completeGames = 0;
    Side winner = Side::White; ///< With perfect play.
    int whiteBoxes = 0;        ///< Mirror images count as one.
    int blackBoxes = 0;
};

Solution solve(BoardSize board);

} // namespace hexapawn
