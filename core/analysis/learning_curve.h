#pragma once

#include "core/analysis/odds.h"
#include "core/base/steps.h"
#include "core/machine/brain.h"

namespace hexapawn {

/// The exact odds in the course of a brain's games.
class LearningCurve {
public:
    /// Up to here every game has a point. Later ones are sampled, 64 for each doubling.
    static constexpr int everyGameUpTo = 1024;

    struct Point {
        int games = 0;
        int machineWins = 0; ///< In all games so far.
        int draws = 0;
        Odds odds;
        bool operator==(const Point&) const = default;
    };

    /// Works out only the points that `brain` does not share with the brain of `curve`.
    static Steps<LearningCurve> of(Brain brain, LearningCurve curve);

    /// From the new machine to the last game.
    [[nodiscard]] const std::vector<Point>& points() const { return m_points; }

private:
    Setup m_setup;
    GameLog m_gameLog;
    HandTurns m_handTurns;
    std::vector<Point> m_points;
};

} // namespace hexapawn
