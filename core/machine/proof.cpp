#include "core/machine/proof.h"

namespace hexapawn {

bool Prover::isUnbeatable(const Machine& machine) {
    const Node& start = machine.boxMap().node(NodeId::Start);
    if (start.value == Value::Loss) {
        return false;
    }
    m_seenBoxes.assign(machine.boxMap().boxCount(), 0);
    return isSafe(machine, start);
}

bool Prover::isSafe(const Machine& machine, const Node& node) {
    if (node.opensBox()) {
        if (m_seenBoxes[indexOf(node.box)] != 0) {
            return true;
        }
        m_seenBoxes[indexOf(node.box)] = 1;
        if (machine.resignsAt(node)) {
            return false;
        }
    }
    for (int branch = 0; branch < node.branches; ++branch) {
        const Node& next = machine.boxMap().node(node.next[branch]);
        if (machine.allows(node, branch) && (next.value == Value::Loss || !isSafe(machine, next))) {
            return false;
        }
    }
    return true;
}

} // namespace hexapawn
