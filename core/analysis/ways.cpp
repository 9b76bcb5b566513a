#include "core/analysis/ways.h"

namespace hexapawn {

Ways::Ways(const Learner& learner)
    : m_losses(learner.boxMap().nodeCount()), m_reached(learner.boxMap().boxCount()) {
    const BoxMap& map = learner.boxMap();
    for (int index = map.nodeCount() - 1; index >= 0; --index) {
        const Node& node = map.node(static_cast<NodeId>(index));
        const bool endsLost =
            node.branches == 0 ? node.value == Value::Loss : learner.resignsAt(node);
        m_losses[index] = endsLost ? 1 : 0;
        for (int branch = 0; branch < node.branches; ++branch) {
            m_losses[index] += learner.allows(node, branch) ? toBeatIt(node.next[branch]) : 0;
        }
    }

    std::vector<bool> comesUp(map.nodeCount());
    comesUp.front() = true;
    for (int index = 0; index < map.nodeCount(); ++index) {
        if (!comesUp[index]) {
            continue;
        }
        const Node& node = map.node(static_cast<NodeId>(index));
        if (node.opensBox()) {
            m_reached[indexOf(node.box)] = true;
        }
        for (int branch = 0; branch < node.branches; ++branch) {
            if (learner.allows(node, branch)) {
                comesUp[indexOf(node.next[branch])] = true;
            }
        }
    }
}

bool hasRegainedWays(const Learner& before, const Learner& now, const Ways& waysNow) {
    const BoxMap& map = now.boxMap();
    std::vector<bool> isSeen(map.nodeCount());
    for (std::vector open{NodeId::Start}; !open.empty();) {
        const Node& node = map.node(open.back());
        open.pop_back();
        for (int branch = 0; branch < node.branches; ++branch) {
            const NodeId next = node.next[branch];
            if (waysNow.toBeatIt(next) == 0 || !now.allows(node, branch)) {
                continue;
            }
            if (!before.allows(node, branch)) {
                return true;
            }
            if (!isSeen[indexOf(next)]) {
                isSeen[indexOf(next)] = true;
                open.push_back(next);
            }
        }
    }
    return false;
}

} // namespace hexapawn
