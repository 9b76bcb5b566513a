#pragma once

#include "core/analysis/opponent.h"
#include "core/base/steps.h"
#include "core/machine/brain.h"

namespace hexapawn {

/// Games in a row against one computer opponent. A game does not record who played it.
struct Streak {
    OpponentKind opponent = OpponentKind::Random;
    /// How many games came before.
    int after = 0;
    /// All of the brain's games, up to the last of the streak.
    GameLog games{};
};

/// A machine's first games beside as many of its latest.
struct ThenAndNow {
    static constexpr int mostGames = 100;
    /// Fewer say nothing about learning.
    static constexpr int fewestGames = 10;

    /// Of the streak, unless the brain has left that behind. Otherwise of all games since, or of
    /// all.
    ThenAndNow(const Brain& brain, const std::optional<Streak>& streak);

    std::optional<OpponentKind> opponent;
    Score first;
    Score latest;
};

/// The beads in a machine's first boxes, after some game.
struct FirstBeads {
    int games = 0;
    /// By marker where there is one first box, and else one sum.
    std::vector<int> counts;
};

/// Donald Michie's chart: from the new machine to the last game, in at most some hundred points.
Steps<std::vector<FirstBeads>> firstBeadsOf(Brain brain);

} // namespace hexapawn
