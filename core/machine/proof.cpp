#include "core/machine/proof.h"

namespace hexapawn {

bool Prover::isUnbeatable(const Machine& machine) {
    const Node& start = machine.boxMap().node(NodeId::Start);
    if (start.value == Value::Loss) {
        return false;
    }
    if (m_refutation &&
        std::ranges::all_of(*m_refutation, [&](Bead bead) { return machine.count(bead) > 0; })) {
        return false;
    }
    m_refutation.reset();
    m_safeBoxes.resize(machine.boxMap().boxCount());
    return isSafe(machine, start);
}

bool Prover::isSafe(const Machine& machine, const Node& node) {
    if (node.opensBox()) {
        if (m_safeBoxes[indexOf(node.box)] != 0) {
            return true;
        }
        if (machine.total(node.box) == 0) {
            return false;
        }
    }
    for (int branch = 0; branch < node.branches; ++branch) {
        const Node& next = machine.boxMap().node(node.next[branch]);
        // Not `allows`, whose virtual call would slow every experiment.
        if ((!node.opensBox() || machine.count(node.beadOf(branch)) > 0) &&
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

} // namespace hexapawn
