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

    /// Looks at the beads now, which it would otherwise do at its first move.
    void meet(const Machine& machine);
    /// Must be called whenever the machine has learned something.
    void follow(const Machine& machine, const Lesson& lesson) {
        if (m_bestPlay) {
            m_bestPlay->update(machine, lesson);
        }
    }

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
        // The loop is built twice, so that the random player's has no call in it.
        if (m_kind == OpponentKind::Random) {
            return walk(machine, generator, onStep, [](const Node& node, Generator& chance) {
                return chance.below(node.branches);
            });
        }
        return walk(machine, generator, onStep, [&](const Node& node, Generator& chance) {
            return chooseWithCare(machine, machine.boxMap().idOf(node), chance);
        });
    }
    Game play(const Machine& machine, Generator& generator);

private:
    static Value walk(const Machine& machine, Generator& generator, auto onStep, auto choose) {
        Generator chance = generator; // A copy can stay in a register.
        const Node* const nodes = &machine.boxMap().node(NodeId::Start);
        const Node* node = nodes;
        // A round has both sides' moves, so that the processor can tell which comes next.
        const auto step = [&](int branch) {
            onStep(*node, branch);
            node = nodes + indexOf(node->next[branch]);
        };
        while (node->branches > 0) {
            if (!node->opensBox()) {
                step(choose(*node, chance));
            }
            if (node->opensBox()) {
                if (machine.resignsAt(*node)) [[unlikely]] {
                    break;
                }
                step(machine.draw(*node, chance));
            }
        }
        generator = chance;
        return node->branches > 0 ? Value::Loss : node->value;
    }
    int chooseWithCare(const Machine& machine, NodeId node, Generator& generator);

    OpponentKind m_kind;
    std::optional<BestPlay> m_bestPlay;
};

} // namespace hexapawn
