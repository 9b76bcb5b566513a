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

    /// Plays one whole game, and tells `onStep` each node, its box and the branch taken. Nothing is
    /// learned from it yet. Gives its value for the machine.
    Value play(const Machine& machine, Generator& generator, auto onStep) {
        // The loop is built twice, so that the random player's has no call in it.
        if (m_kind == OpponentKind::Random) {
            return walk(machine, generator, onStep,
                        [](const Node&, int branches, Generator& chance) {
                            return chance.below(branches);
                        });
        }
        return walk(machine, generator, onStep, [&](const Node& node, int, Generator& chance) {
            return chooseWithCare(machine, machine.boxMap().idOf(node), chance);
        });
    }
    Game play(const Machine& machine, Generator& generator);

private:
    static Value walk(const Machine& machine, Generator& generator, auto onStep, auto choose) {
        Generator chance = generator; // A copy can stay in a register.
        const Node* const nodes = &machine.boxMap().node(NodeId::Start);
        const Node* node = nodes;
        BoxId box = node->box;
        int branches = node->branches;
        const auto step = [&](int branch) {
            onStep(*node, box, branch);
            box = node->nextBox[branch];
            branches = node->nextBranches[branch];
            node = nodes + indexOf(node->next[branch]);
        };
        // A round has both sides' moves, so that the processor can tell which comes next.
        while (branches > 0) {
            if (box == BoxId::None) {
                step(choose(*node, branches, chance));
            }
            if (box != BoxId::None) {
                if (machine.total(box) == 0) [[unlikely]] {
                    break;
                }
                step(machine.draw(box, chance));
            }
        }
        generator = chance;
        return branches > 0 ? Value::Loss : node->value;
    }
    int chooseWithCare(const Machine& machine, NodeId node, Generator& generator);

    OpponentKind m_kind;
    std::optional<BestPlay> m_bestPlay;
};

} // namespace hexapawn
