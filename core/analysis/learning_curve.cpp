#include "core/analysis/learning_curve.h"

#include <bit>

namespace hexapawn {
namespace {

/// The number of games after which the two were first turned differently.
int firstDifference(const HandTurns& one, const HandTurns& another) {
    const auto [left, right] = std::mismatch(one.keyValueBegin(), one.keyValueEnd(),
                                             another.keyValueBegin(), another.keyValueEnd());
    return std::min(left == one.keyValueEnd() ? INT_MAX : left->first,
                    right == another.keyValueEnd() ? INT_MAX : right->first);
}

int nextSample(int games) {
    if (games < LearningCurve::everyGameUpTo) {
        return games + 1;
    }
    const auto stride = static_cast<int>(std::bit_floor(static_cast<unsigned>(games)) / 64);
    return games + stride - (games % stride);
}

} // namespace

Steps<LearningCurve> LearningCurve::of(Brain brain, LearningCurve curve) {
    // In nodes that are worked out; replaying a game costs about as much as ten.
    constexpr int workInAStep = 100'000;
    constexpr int workOfAGame = 10;
    std::vector<Point>& points = curve.m_points;
    const int common = brain.setup() == curve.m_setup
                           ? std::min(brain.gameLog().commonGames(curve.m_gameLog),
                                      firstDifference(brain.handTurns(), curve.m_handTurns) - 1)
                           : -1;
    std::erase_if(points, [&](const Point& point) {
        return point.games > common ||
               (point.games > 0 && nextSample(point.games - 1) != point.games);
    });
    curve.m_setup = brain.setup();
    curve.m_gameLog = brain.gameLog();
    curve.m_handTurns = brain.handTurns();

    if (points.empty()) {
        points.push_back({0, 0, 0, oddsOf(*Replay(brain).learner())});
    }
    if (int sample = nextSample(points.back().games); sample < brain.games()) {
        Replay replay(brain);
        Score score;
        bool changed = false;
        int work = 0;
        for (int number = 1; sample < brain.games(); ++number) {
            const Game& game = brain.gameLog().game(number);
            score.add(game.valueFor(brain.setup().side));
            changed = replay.next().changesAnything() || changed;
            work += workOfAGame + (number == sample && changed ? brain.boxMap().nodeCount() : 0);
            if (work > workInAStep) {
                work = 0;
                co_yield Progress{1.0 * number / brain.games()};
            }
            if (number == sample) {
                points.push_back({number, score.wins, score.draws,
                                  changed ? oddsOf(*replay.learner()) : points.back().odds});
                changed = false;
                sample = nextSample(sample);
            }
        }
    }
    if (points.back().games < brain.games()) {
        points.push_back(
            {brain.games(), brain.score().wins, brain.score().draws, oddsOf(brain.learner())});
    }
    co_return curve;
}

} // namespace hexapawn
