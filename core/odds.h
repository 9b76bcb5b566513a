#pragma once

#include "core/machine.h"

namespace hexapawn {

/// The machine's exact chance of winning a game, from 0 to 1.
struct Odds {
    double againstRandom = 0;
    double againstBest = 0;

    bool operator==(const Odds&) const = default;
};

Odds oddsOf(const Machine& machine);

/// The exact chance of beating the machine from every node, for a player who sees the beads.
class BestPlay {
public:
    explicit BestPlay(const Machine& machine);
    void update(const Machine& machine);

    /// Exactly zero where no win is left.
    [[nodiscard]] double chanceAt(NodeId node) const { return m_chances[indexOf(node)]; }
    /// The choices that keep that chance, at a node where the machine's opponent moves.
    [[nodiscard]] ShortList<int, maxMoves> bestChoices(NodeId node) const;

private:
    const PlayTable* m_table;
    std::vector<double> m_chances;
};

} // namespace hexapawn
