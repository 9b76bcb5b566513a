#pragma once

#include "core/odds.h"

namespace hexapawn {

enum class OpponentKind : std::uint8_t {
    Random,  ///< Any legal move.
    Perfect, ///< A move that wins by force, or any move if none does.
    Coach    ///< Sees the beads and takes its best exact chance against them.
};

/// A computer player that takes the human's place.
class Opponent {
public:
    explicit Opponent(OpponentKind kind) : m_kind(kind) {}

    /// Must be called whenever the machine's beads differ from those of the last game.
    void noteChangedBeads() { m_bestPlayIsStale = true; }

    /// Plays one whole game. Nothing is learned from it yet.
    Game play(const Machine& machine, Generator& generator) {
        const PlayTable& table = machine.table();
        Game game;
        if (table.machineSide() == Side::White) {
            machine.move(game, generator);
        }
        while (!game.isOver()) {
            game.play(table, m_kind == OpponentKind::Random
                                 ? generator.below(table.node(game.node()).choices)
                                 : chooseWithCare(machine, game.node(), generator));
            if (game.isOver()) {
                break;
            }
            machine.move(game, generator);
        }
        return game;
    }

private:
    int chooseWithCare(const Machine& machine, NodeId node, Generator& generator) {
        const auto choices = goodChoices(machine, node);
        return choices[generator.below(choices.size())];
    }
    ShortList<int, maxMoves> goodChoices(const Machine& machine, NodeId node);

    OpponentKind m_kind;
    std::optional<BestPlay> m_bestPlay;
    bool m_bestPlayIsStale = false;
};

} // namespace hexapawn
