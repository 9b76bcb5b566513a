#include "ui/model/playback/advice.h"

#include <algorithm>

namespace hexapawn {

Moves hopelessOpeningsIn(const Scene& scene) {
    const Node& start = scene.boxMap().node(NodeId::Start);
    Moves hopeless;
    if (scene.playerSide() == Side::First && scene.analysis->ways.toBeatIt() > 0) {
        for (int branch = 0; branch < start.branches; ++branch) {
            if (scene.analysis->ways.toBeatIt(start.next[branch]) == 0) {
                hopeless.append(start.moves[branch]);
            }
        }
    }
    return hopeless;
}

std::optional<Move> bestMoveIn(const Scene& scene) {
    if (const auto hunted = huntedMoveIn(scene)) {
        return hunted;
    }
    const NodeId here = scene.nodeOnBoard();
    if (!scene.takesMoves() || (scene.analysis->ways.toBeatIt(here) == 0 &&
                                scene.analysis->bestPlay.drawChanceAt(here) == 0)) {
        return std::nullopt;
    }
    // A child who sees a win at once would not trust a hint that passes it by.
    const auto best = scene.analysis->bestPlay.bestBranches(here);
    const auto* const last = std::ranges::find_if(best, [&](int branch) {
        return scene.boxMap().node(scene.node().next[branch]).branches == 0;
    });
    return scene.node().moves[last != best.end() ? *last : best[0]];
}

bool isGambleIn(const Scene& scene, Move move) {
    const Node& reply = scene.boxMap().node(scene.boxMap().after(scene.nodeOnBoard(), move));
    for (int branch = 0; branch < reply.branches; ++branch) {
        if (const Node& end = scene.boxMap().node(reply.next[branch]);
            end.branches == 0 && end.value == Value::Win &&
            scene.brain->learner().allows(reply, branch)) {
            return true;
        }
    }
    return false;
}

std::optional<Move> huntedMoveIn(const Scene& scene) {
    const bool isOnTheWay = scene.hunt && scene.takesMoves() && scene.hunt->continues(scene.game) &&
                            scene.brain->learner().canPlay(*scene.hunt);
    return isOnTheWay ? std::optional(scene.hunt->moves()[scene.game.turns()]) : std::nullopt;
}

bool offersHunt(const Scene& scene) {
    constexpr int lossesRunning = 2;
    const Brain& brain = *scene.brain;
    if (scene.hunt || scene.mode != Mode::Play || scene.analysis->ways.toBeatIt() == 0 ||
        brain.games() < lossesRunning || brain.cannotPlay()) {
        return false;
    }
    for (int back = 0; back < lossesRunning; ++back) {
        const int number = brain.games() - back;
        if (!brain.gameLog().game(number).isByPerson() ||
            brain.valueOfGame(number) == Value::Loss) {
            return false;
        }
    }
    return true;
}

std::optional<Move> suggestionIn(const Scene& scene) {
    if (scene.hunt) {
        return huntedMoveIn(scene);
    }
    return scene.guide || (scene.game.turns() == 0 && !hopelessOpeningsIn(scene).empty())
               ? bestMoveIn(scene)
               : std::nullopt;
}

} // namespace hexapawn
