#pragma once

#include "core/machine/machine.h"

namespace hexapawn {

/// Decides whether no sequence of moves and drawn beads ends in the machine's loss. That is so
/// exactly if no bead that can still be drawn leads to a position that perfect play loses for it.
/// Once true it stays true: only a loss takes a bead, and nothing brings a lost arrow back.
class Prover {
public:
    /// One prover is for machines with the same boxes.
    bool isUnbeatable(const Machine& machine);

private:
    bool isSafe(const Machine& machine, const Node& node);

    /// The beads of the last way that it found to a lost position. While they are there, it holds.
    std::optional<DrawnBeads> m_refutation;
    std::vector<std::uint8_t> m_seenBoxes; ///< Kept between calls to save the allocation.
};

} // namespace hexapawn
