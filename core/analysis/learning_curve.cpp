#include "core/analysis/learning_curve.h"

#include <bit>

namespace hexapawn {
namespace {

int nextSample(int games) {
    if (games < LearningCurve::everyGameUpTo) {
        return games + 1;
    }
    const auto stride = static_cast<int>(std::bit_floor(static_cast<unsigned>(games)) / 64);
    return games + stride - (games % stride);
}

} // namespace

void LearningCurve::follow(const Brain& brain) {
    const int common = brain.setup() == m_setup ? brain.history().commonGames(m_history) : -1;
    std::erase_if(m_points, [&](const Point& point) {
        return point.games > common ||
               (point.games > 0 && nextSample(point.games - 1) != point.games);
    });
    m_setup = brain.setup();
    m_history = brain.history();

    if (m_points.empty()) {
        m_points.push_back({0, 0, 0, oddsOf(Machine(m_setup))});
    }
    if (int sample = nextSample(m_points.back().games); sample < brain.games()) {
        Machine machine(m_setup);
        Score score;
        bool changed = false;
        for (int number = 1; sample < brain.games(); ++number) {
            const Game& game = m_history.game(number);
            score.add(game.valueFor(m_setup.side));
            changed = !machine.learn(game).empty() || changed;
            if (number == sample) {
                m_points.push_back({number, score.wins, score.draws,
                                    changed ? oddsOf(machine) : m_points.back().odds});
                changed = false;
                sample = nextSample(sample);
            }
        }
    }
    if (m_points.back().games < brain.games()) {
        m_points.push_back(
            {brain.games(), brain.score().wins, brain.score().draws, oddsOf(brain.machine())});
    }
}

} // namespace hexapawn
