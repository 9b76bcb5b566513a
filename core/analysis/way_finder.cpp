#include "core/analysis/way_finder.h"

#include <algorithm>

namespace hexapawn {

namespace {

/// A way ends where the game does, or at an empty box.
Game endedAsWay(Game game) {
    if (!game.isOver()) {
        game.resign();
    }
    return game;
}

std::int64_t waysThrough(const Learner& learner, const Ways& ways, const Node& node, int branch) {
    return learner.allows(node, branch) ? ways.toBeatIt(node.next[branch]) : 0;
}

} // namespace

Game wayNumbered(const Learner& learner, const Ways& ways, std::int64_t number) {
    const BoxMap& map = learner.boxMap();
    Game way;
    for (const Node* node = &map.node(NodeId::Start);
         node->branches > 0 && !learner.resignsAt(*node);) {
        int branch = 0;
        while (number >= waysThrough(learner, ways, *node, branch)) {
            number -= waysThrough(learner, ways, *node, branch++);
        }
        way.play(map.graph(), node->moves[branch]);
        node = &map.node(node->next[branch]);
    }
    return endedAsWay(way);
}

std::int64_t numberOfWay(const Learner& learner, const Ways& ways, const Game& game) {
    const BoxMap& map = learner.boxMap();
    std::int64_t number = 0;
    const Node* node = &map.node(NodeId::Start);
    for (const Move move : game.moves()) {
        const int taken = node->branchOf(move).value();
        for (int branch = 0; branch < taken; ++branch) {
            number += waysThrough(learner, ways, *node, branch);
        }
        node = &map.node(node->next[taken]);
    }
    return number;
}

std::optional<Game> likeliestWay(const Learner& learner, Game game) {
    const BoxMap& map = learner.boxMap();
    const int start = indexOf(map.nodeOf(game));
    std::vector<double> chances(map.nodeCount());
    std::vector<int> bestBranches(map.nodeCount());
    for (int index = map.nodeCount() - 1; index >= start; --index) {
        const Node& node = map.node(static_cast<NodeId>(index));
        if (node.branches == 0 || learner.resignsAt(node)) {
            chances[index] = node.branches > 0 || node.value == Value::Loss ? 1 : 0;
            continue;
        }
        // Of two equally likely ways, the shorter is taken.
        constexpr double costOfAMove = 0.999;
        for (int branch = 0; branch < node.branches; ++branch) {
            const double share =
                node.opensBox() ? learner.weightOf(node.beadOf(branch)) / learner.weightOf(node.box)
                                : costOfAMove;
            if (const double chance = share * chances[indexOf(node.next[branch])];
                chance > chances[index]) {
                chances[index] = chance;
                bestBranches[index] = branch;
            }
        }
    }
    if (chances[start] == 0) {
        return std::nullopt;
    }
    for (const Node* node = &map.node(map.nodeOf(game));
         node->branches > 0 && !learner.resignsAt(*node);) {
        const int branch = bestBranches[indexOf(map.idOf(*node))];
        game.play(map.graph(), node->moves[branch]);
        node = &map.node(node->next[branch]);
    }
    return endedAsWay(game);
}

} // namespace hexapawn
