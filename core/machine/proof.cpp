#include "core/machine/proof.h"

namespace hexapawn {

template <typename Kind>
bool Prover::isUnbeatable(const Kind& machine) {
    const Node& start = machine.boxMap().node(NodeId::Start);
    if (start.value == Value::Loss) {
        return false;
    }
    if (m_refutation &&
        std::ranges::all_of(*m_refutation, [&](Bead bead) { return machine.weightOf(bead) > 0; })) {
        return false;
    }
    m_refutation.reset();
    if (machine.setup().hasDials()) {
        m_safeBoxes.clear();
    }
    m_safeBoxes.resize(machine.boxMap().boxCount());
    return isSafe(machine, start);
}

template <typename Kind>
bool Prover::isSafe(const Kind& machine, const Node& node) {
    if (node.opensBox()) {
        if (m_safeBoxes[indexOf(node.box)] != 0) {
            return true;
        }
        if (machine.weightOf(node.box) == 0) {
            return false;
        }
    }
    for (int branch = 0; branch < node.branches; ++branch) {
        const Node& next = machine.boxMap().node(node.next[branch]);
        // Not `allows`, whose virtual call would slow every experiment.
        if ((!node.opensBox() || machine.weightOf(node.beadOf(branch)) > 0) &&
            (next.value == Value::Loss || (next.branches > 0 && !isSafe(machine, next)))) {
            if (next.value == Value::Loss) {
                m_refutation.emplace();
            }
            if (m_refutation && node.opensBox()) {
                m_refutation->append(node.beadOf(branch));
            }
            return false;
        }
    }
    if (node.opensBox()) {
        m_safeBoxes[indexOf(node.box)] = 1;
    }
    return true;
}

template bool Prover::isUnbeatable(const Learner&);
template bool Prover::isUnbeatable(const Machine&);
template bool Prover::isUnbeatable(const DialMachine&);

} // namespace hexapawn
