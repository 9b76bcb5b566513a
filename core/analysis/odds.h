#pragma once

#include "core/machine/machine.h"

namespace hexapawn {

/// The machine's exact chances in one game, from 0 to 1. What is left over is a draw.
struct Chances {
    double win = 0;
    double loss = 0;

    bool operator==(const Chances&) const = default;
};

struct Odds {
    Chances againstRandom;
    Chances againstBest;

    bool operator==(const Odds&) const = default;
};

Odds oddsOf(const Machine& machine);

/// Indexes into a node's branches.
using Branches = ShortList<int, maxMoves>;

/// Play by someone who sees the beads. It makes the machine's chance to lose as large as it can,
/// and then its chance to win as small.
class BestPlay {
public:
    explicit BestPlay(const Machine& machine);
    void update(const Machine& machine);

    /// Of beating the machine; exactly zero where no win is left.
    [[nodiscard]] double chanceAt(NodeId node) const { return m_losses[indexOf(node)]; }
    [[nodiscard]] double drawChanceAt(NodeId node) const {
        return m_draws.empty() ? 0 : m_draws[indexOf(node)];
    }
    /// Those that keep both chances, at a node where no box is opened.
    [[nodiscard]] Branches bestBranches(NodeId node) const;

private:
    const BoxMap* m_boxMap;
    std::vector<double> m_losses;
    /// Empty for a game without draws.
    std::vector<double> m_draws;
};

} // namespace hexapawn
