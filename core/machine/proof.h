#pragma once

#include "core/machine/machine.h"

namespace hexapawn {

/// Decides whether no sequence of moves and picked beads ends in the machine's loss. That is so
/// exactly if no bead that can still be picked leads to a position that perfect play loses for it.
/// Once true it stays true: only a loss takes a bead, and nothing brings a lost arrow back.
class Prover {
public:
    /// One prover follows one machine as it learns, until it is told to forget.
    bool isUnbeatable(const Machine& machine);
    void forget() {
        m_refutation.reset();
        m_safeBoxes.clear();
    }

private:
    bool isSafe(const Machine& machine, const Node& node);

    /// The beads of the last way that it found to a lost position. While they are there, it holds.
    std::optional<PickedBeads> m_refutation;
    /// No lost game goes through these, so they lose no bead and stay safe.
    std::vector<std::uint8_t> m_safeBoxes;
};

/// In some invented games, one side can never win.
inline bool startsUnbeatable(const Setup& setup) {
    return Prover().isUnbeatable(Machine(setup));
}

} // namespace hexapawn
