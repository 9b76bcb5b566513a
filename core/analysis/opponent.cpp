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

void Opponent::meet(const Machine& machine) {
    if (m_kind == OpponentKind::Coach && !m_bestPlay) {
        m_bestPlay.emplace(machine);
    }
}

int Opponent::chooseWithCare(const Machine& machine, NodeId node, Generator& generator) {
    if (m_kind == OpponentKind::Perfect) {
        const BoxMap& map = machine.boxMap();
        return anyOf(perfectBranches(map.graph(), map.position(node)), generator);
    }
    meet(machine);
    return anyOf(m_bestPlay->bestBranches(node), generator);
}

Move Opponent::choose(const GameGraph& graph, PositionId position, Generator& generator) const {
    const Moves& moves = graph.moves(position);
    return moves[m_kind == OpponentKind::Random
                     ? generator.below(moves.size())
                     : anyOf(perfectBranches(graph, position), generator)];
}

Game Opponent::play(const Machine& machine, Generator& generator) {
    Game game;
    play(machine, generator, [&](const Node& node, BoxId, int branch) {
        game.play(machine.boxMap().graph(), node.moves[branch]);
    });
    if (!game.isOver()) {
        game.resign();
    }
    return game;
}

} // namespace hexapawn
