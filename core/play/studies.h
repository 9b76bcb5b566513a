#pragma once

#include "core/analysis/odds.h"
#include "core/machine/brain.h"
#include "core/play/experiment.h"

namespace hexapawn {

// Runs that compare what boxes and dials learn. Each has a fixed seed, so that a printed key and
// the screen agree.

/// Hexapawn on 4×4, for the side that can win.
Setup largeBoardFor(LearnerKind learner);

/// Boxes and dials play the same number of games, and then meet positions that neither has seen.
struct GeneralisingStudy {
    static constexpr int games = 1000;

    struct Entrant {
        ExperimentResult race;
        /// Its mean chance to pick a winning move, in new positions where not every move wins.
        double right = 0;
    };
    /// By `LearnerKind`.
    std::vector<Entrant> learners;
    /// How many such positions were new to both of a pair, on average.
    int newPositions = 0;
    /// Some of them.
    std::vector<PositionId> examples;

    static Steps<GeneralisingStudy> run();
};

/// Dials on 3×3 meet only the middle opening, and are then tried on each.
struct OpeningStudy {
    static constexpr int games = 100;
    static constexpr int machines = 500;
    static constexpr int taughtOpening = 1;

    /// The mean exact chance to lose to random play, by games played and then by opening.
    using Losses = std::vector<std::array<double, maxMoves>>;
    Losses taughtOne;
    Losses taughtAll;
    int openings = 0;

    /// After all games.
    [[nodiscard]] double onOtherOpenings() const;
    [[nodiscard]] double onAnyOpening(const Losses& losses) const;

    static Steps<OpeningStudy> run();
};

/// Dials on 4×4 get good, and stay beatable.
struct HoleStudy {
    static constexpr int games = GeneralisingStudy::games;

    ExperimentResult race;
    /// One more machine of that kind, to play against.
    SharedBrain brain;
    Odds odds;
    std::int64_t ways = 0;

    static Steps<HoleStudy> run();
};

/// Of the dials that stand at -1, 0 or 1: those that leave the fewest ways, with the fewest turns.
Steps<Dials> bestSmallDials(Setup setup);

} // namespace hexapawn
