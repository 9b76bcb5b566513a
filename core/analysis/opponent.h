#pragma once

#include "core/analysis/odds.h"

namespace hexapawn {

enum class OpponentKind : std::uint8_t {
    Random,  ///< Any legal move.
    Perfect, ///< Any move that keeps the best value: a win, else a draw, else a loss.
    Coach    ///< Sees the beads and takes its best exact chance against them.
};

/// A computer player that takes a person's place.
class Opponent {
public:
    explicit Opponent(OpponentKind kind) : m_kind(kind) {}

    /// Must be called whenever the machine's beads differ from those of the last game.
    void noteChangedBeads() { m_bestPlayIsStale = true; }

    /// The branch that it takes against a machine.
    int choose(const Machine& machine, NodeId node, Generator& generator) {
        return m_kind == OpponentKind::Random
                   ? generator.below(machine.boxMap().node(node).branches)
                   : chooseWithCare(machine, node, generator);
    }
    /// Its move against anyone else. With no beads to see, the coach plays perfectly.
    [[nodiscard]] Move choose(const GameGraph& graph, PositionId position,
                              Generator& generator) const;

    /// Plays one whole game, and tells `onStep` each node with the branch taken. Nothing is learned
    /// from it yet. Gives its value for the machine.
    Value play(const Machine& machine, Generator& generator, auto onStep) {
        const BoxMap& map = machine.boxMap();
        NodeId id = NodeId::Start;
        while (map.node(id).branches > 0) {
            const Node& node = map.node(id);
            if (machine.resignsAt(node)) [[unlikely]] {
                return Value::Loss;
            }
            const int branch =
                node.opensBox() ? machine.draw(node, generator) : choose(machine, id, generator);
            onStep(node, branch);
            id = node.next[branch];
        }
        return map.node(id).value;
    }
    Game play(const Machine& machine, Generator& generator);

private:
    int chooseWithCare(const Machine& machine, NodeId node, Generator& generator);

    OpponentKind m_kind;
    std::optional<BestPlay> m_bestPlay;
    bool m_bestPlayIsStale = false;
};

} // namespace hexapawn
