#pragma once

#include "core/machine/any_learner.h"

namespace hexapawn {

/// Decides whether no sequence of moves and picked beads ends in the machine's loss. That is so
/// exactly if no bead that can still be picked leads to a position that perfect play loses for it.
/// Once true, no game makes it false: only a loss takes a bead or turns a dial.
class Prover {
public:
    /// One prover follows one machine as it learns, until it is told to forget.
    /// `Kind` is `Learner`, or a final type that spares the virtual calls.
    template <typename Kind>
    bool isUnbeatable(const Kind& machine);
    void forget() {
        m_refutation.reset();
        m_safeBoxes.clear();
    }

private:
    template <typename Kind>
    bool isSafe(const Kind& machine, const Node& node);

    /// The beads of the last way that it found to a lost position. While they are there, it holds.
    std::optional<PickedBeads> m_refutation;
    /// No lost game goes through these, so they lose no bead and stay safe. With dials they do not.
    std::vector<std::uint8_t> m_safeBoxes;
};

/// In some invented games, one side can never win.
inline bool startsUnbeatable(const Setup& setup) {
    return Prover().isUnbeatable(*AnyLearner(setup));
}

} // namespace hexapawn
