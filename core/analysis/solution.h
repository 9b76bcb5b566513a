#pragma once

#include "core/game/variant.h"

namespace hexapawn {

/// What there is to know about a game.
struct Solution {
    const Variant* variant = nullptr;
    int positions = 0; ///< Finished ones too.
    std::int64_t completeGames = 0;
    Result result = Result::Draw; ///< With perfect play.
    /// By side; images of a position count as one.
    std::array<int, 2> foldedBoxes{};
};

Solution solve(const Variant* variant);

/// One position of a variant.
struct Puzzle {
    const Variant* variant = nullptr;
    PositionId position{};
};

/// Those that are written like that, in the first of the variants in which any can come up.
std::vector<Puzzle> findPosition(const std::vector<const Variant*>& variants, const QString& text,
                                 std::optional<Side> toMove);

} // namespace hexapawn
