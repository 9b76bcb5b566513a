#include "core/analysis/opponent.h"

namespace hexapawn {
namespace {

int anyOf(const Branches& branches, Generator& generator) {
    return branches[generator.below(branches.size())];
}

Branches perfectBranches(const GameGraph& graph, PositionId position) {
    const Moves& moves = graph.moves(position);
    Branches perfect;
    for (int branch = 0; branch < moves.size(); ++branch) {
        if (graph.result(graph.after(position, moves[branch])) == graph.result(position)) {
            perfect.append(branch);
        }
    }
    return perfect;
}

} // namespace

void Opponent::meet(const Learner& learner) {
    if (m_kind == OpponentKind::Coach && !m_bestPlay) {
        m_bestPlay.emplace(learner);
    }
}

int Opponent::chooseWithCare(const Learner& learner, NodeId node, Generator& generator) {
    if (m_kind == OpponentKind::Perfect) {
        const BoxMap& map = learner.boxMap();
        return anyOf(perfectBranches(map.graph(), map.position(node)), generator);
    }
    meet(learner);
    return anyOf(m_bestPlay->bestBranches(node), generator);
}

Move Opponent::choose(const GameGraph& graph, PositionId position, Generator& generator) const {
    const Moves& moves = graph.moves(position);
    return moves[m_kind == OpponentKind::Random
                     ? generator.below(moves.size())
                     : anyOf(perfectBranches(graph, position), generator)];
}

} // namespace hexapawn
