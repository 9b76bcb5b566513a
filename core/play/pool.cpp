#include "core/play/pool.h"

namespace hexapawn {

Pool::Pool(const Classroom& classroom) {
    const auto pooled = std::make_shared<Brain>(classroom.setup);
    brain = pooled;
    const Learner& machine = pooled->learner();
    // By box and marker: the last game that took such a bead.
    std::vector<std::array<GroupsGame, maxMoves>> takers(machine.boxMap().boxCount());
    const auto takerOf = [&](Bead bead) -> GroupsGame& {
        return takers[indexOf(bead.box)][indexOf(bead.marker)];
    };
    const auto teach = [&](GroupsGame which, const Game& game) {
        if (machine.canPlay(game)) {
            for (const BeadChange& change : pooled->record(game)) {
                takerOf(change.bead) = which;
            }
            return;
        }
        const PickedBeads picked = machine.boxMap().beadsPickedIn(game);
        const auto* const gone =
            std::ranges::find(picked, 0, [&](Bead bead) { return machine.weightOf(bead); });
        passedOver[which] = gone == picked.end() || classroom.setup.hasDials()
                                ? std::nullopt
                                : std::optional(AlreadyKnown{*gone, takerOf(*gone)});
    };

    for (int round = 1, left = classroom.games(); left > 0; ++round) {
        for (int group = 0; group < std::ssize(classroom.groups); ++group) {
            if (const GameLog& games = classroom.groups[group].brain->gameLog();
                round <= games.size()) {
                teach({group, round}, games.game(round));
                --left;
            }
        }
        gamesByRound.push_back(pooled->games());
    }
}

} // namespace hexapawn
