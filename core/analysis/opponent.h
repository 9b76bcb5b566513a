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
    void meet(const Learner& learner);
    /// Must be called whenever the machine has learned something.
    void follow(const Learner& learner, const Lesson& lesson) {
        if (m_bestPlay) {
            m_bestPlay->update(learner, lesson);
        }
    }

    /// The branch that it takes against a machine.
    int choose(const Learner& learner, NodeId node, Generator& generator) {
        return m_kind == OpponentKind::Random
                   ? generator.below(learner.boxMap().node(node).branches)
                   : chooseWithCare(learner, node, generator);
    }
    /// Its move against anyone else. With no beads to see, the coach plays perfectly.
    [[nodiscard]] Move choose(const GameGraph& graph, PositionId position,
                              Generator& generator) const;

    /// Plays one whole game, and tells `onStep` each node, its box and the branch taken. Nothing is
    /// learned from it yet. Gives its value for the machine.
    Value play(const std::derived_from<Learner> auto& learner, Generator& generator, auto onStep) {
        // The loop is built twice, so that the random player's has no call in it.
        if (m_kind == OpponentKind::Random) {
            return walk(learner, generator, onStep,
                        [](const Node&, int branches, Generator& chance) {
                            return chance.below(branches);
                        });
        }
        return walk(learner, generator, onStep, [&](const Node& node, int, Generator& chance) {
            return chooseWithCare(learner, learner.boxMap().idOf(node), chance);
        });
    }
    Game play(const std::derived_from<Learner> auto& learner, Generator& generator) {
        Game game;
        play(learner, generator, [&](const Node& node, BoxId, int branch) {
            game.play(learner.boxMap().graph(), node.moves[branch]);
        });
        if (!game.isOver()) {
            game.resign();
        }
        return game;
    }

private:
    static Value walk(const auto& learner, Generator& generator, auto onStep, auto choose) {
        Generator chance = generator; // A copy can stay in a register.
        const Node* const nodes = &learner.boxMap().node(NodeId::Start);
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
                if (learner.weightOf(box) == 0) [[unlikely]] {
                    break;
                }
                step(learner.pick(box, chance));
            }
        }
        generator = chance;
        return branches > 0 ? Value::Loss : node->value;
    }
    int chooseWithCare(const Learner& learner, NodeId node, Generator& generator);

    OpponentKind m_kind;
    std::optional<BestPlay> m_bestPlay;
};

} // namespace hexapawn
