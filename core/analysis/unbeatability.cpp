#include "core/analysis/unbeatability.h"

#include "core/machine/proof.h"

namespace hexapawn {
namespace {

/// Whether some of the remaining beads make a strategy that never loses.
bool holdsSafeStrategy(const Learner& machine) {
    const BoxMap& map = machine.boxMap();
    std::vector<bool> safe(map.nodeCount());
    for (int index = map.nodeCount() - 1; index >= 0; --index) {
        const Node& node = map.node(static_cast<NodeId>(index));
        int safeBranches = 0;
        for (int branch = 0; branch < node.branches; ++branch) {
            safeBranches +=
                machine.allows(node, branch) && safe[indexOf(node.next[branch])] ? 1 : 0;
        }
        const int needed = node.opensBox() ? 1 : node.branches;
        safe[index] = node.value != Value::Loss && safeBranches >= needed;
    }
    return safe.front();
}

} // namespace

Unbeatability unbeatabilityOf(const Learner& machine) {
    if (machine.boxMap().node(NodeId::Start).value == Value::Loss) {
        return Unbeatability::LosingSide;
    }
    if (Prover().isUnbeatable(machine)) {
        return Unbeatability::Unbeatable;
    }
    if (machine.setup().hasDials()) {
        return Unbeatability::Uncertain;
    }
    if (!machine.learnsFrom(Value::Loss)) {
        return Unbeatability::NeverPunished;
    }
    return holdsSafeStrategy(machine) ? Unbeatability::Learning : Unbeatability::WinningBeadsLost;
}

} // namespace hexapawn
