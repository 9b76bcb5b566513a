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

} // namespace hexapawn
