#pragma once

#include "core/game/variant.h"

#include <variant>

namespace hexapawn {

/// What the inventor of a game wants to know about it.
struct Census {
    int positions = 0;
    /// Of the machine that would be built for it.
    int boxes = 0;
    /// In turns.
    int shortestGame = 0;
    int longestGame = 0;
    /// Whether any game ends like that, by `Result`.
    std::array<bool, 3> canEndIn{};
    /// A side that has no move on its first turn, whatever happens before.
    std::optional<Side> stuck{};
    /// With perfect play.
    Result result = Result::Draw;

    [[nodiscard]] bool canWin(Side side) const {
        return canEndIn.at(static_cast<int>(winFor(side)));
    }
    [[nodiscard]] bool letsBothSidesMove() const { return longestGame >= 2; }
};

/// Unlike the variant's own graph, what this works out is not kept, so any number of games can be
/// tried.
Steps<std::variant<Census, TooLarge>> censusOf(const Variant* variant);

} // namespace hexapawn
