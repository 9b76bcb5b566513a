#include "core/analysis/then_and_now.h"

namespace hexapawn {

ThenAndNow::ThenAndNow(const Brain& brain, const std::optional<Streak>& streak) {
    int after = 0;
    int last = brain.games();
    if (streak && brain.gameLog().commonGames(streak->games) == streak->games.size()) {
        if (const int end = streak->games.size(); last - end >= fewestGames) {
            after = end;
        } else if (end - streak->after >= fewestGames) {
            std::tie(opponent, after, last) = std::tuple(streak->opponent, streak->after, end);
        }
    }
    for (int index = 0; index < std::min(mostGames, (last - after) / 2); ++index) {
        first.add(brain.valueOfGame(after + 1 + index));
        latest.add(brain.valueOfGame(last - index));
    }
}

Steps<std::vector<FirstBeads>> firstBeadsOf(Brain brain) {
    constexpr int mostPoints = 200;
    constexpr int gamesInAStep = 5000;
    const BoxMap& map = brain.boxMap();
    std::vector<BoxId> boxes = map.boxIds();
    std::erase_if(boxes, [&](BoxId box) { return map.box(box).turn > 2; });

    std::vector<FirstBeads> points;
    Machine machine(brain.setup());
    for (int game = 0; game <= brain.games(); ++game) {
        if (game > 0) {
            machine.learn(brain.gameLog().game(game));
        }
        if (game % (1 + (brain.games() / mostPoints)) == 0 || game == brain.games()) {
            std::vector<int>& counts = points.emplace_back(FirstBeads{game, {0}}).counts;
            for (const BoxId box : boxes) {
                counts.resize(boxes.size() == 1 ? map.beadsOf(box).size() : 1);
                for (const Bead bead : map.beadsOf(box)) {
                    counts[boxes.size() == 1 ? indexOf(bead.marker) : 0] += machine.count(bead);
                }
            }
        }
        if ((game + 1) % gamesInAStep == 0) {
            co_yield Progress{1.0 * game / brain.games()};
        }
    }
    co_return points;
}

} // namespace hexapawn
