#include "core/proof.h"

namespace hexapawn {
namespace {

bool canChoose(const Machine& machine, const Node& node, int choice) {
    return node.box == BoxId::None || machine.count({node.box, static_cast<Marker>(choice)}) > 0;
}

/// Whether some of the remaining beads make a strategy that always wins.
bool holdsWinningStrategy(const Machine& machine) {
    const PlayTable& table = machine.table();
    std::vector<bool> wins(table.nodeCount());
    for (int index = table.nodeCount() - 1; index >= 0; --index) {
        const Node& node = table.node(static_cast<NodeId>(index));
        int winning = 0;
        for (int choice = 0; choice < node.choices; ++choice) {
            winning += canChoose(machine, node, choice) && wins[indexOf(node.next[choice])] ? 1 : 0;
        }
        const int needed = node.box == BoxId::None ? node.choices : 1;
        wins[index] = node.machineWins && winning >= needed;
    }
    return wins.front();
}

} // namespace

bool Prover::isUnbeatable(const Machine& machine) {
    const Node& start = machine.table().node(NodeId::Start);
    if (!start.machineWins) {
        return false;
    }
    m_seenBoxes.assign(machine.table().boxCount(), 0);
    return isSafe(machine, start);
}

bool Prover::isSafe(const Machine& machine, const Node& node) {
    if (node.box != BoxId::None) {
        if (m_seenBoxes[indexOf(node.box)] != 0) {
            return true;
        }
        m_seenBoxes[indexOf(node.box)] = 1;
        if (machine.total(node.box) == 0) {
            return false;
        }
    }
    for (int choice = 0; choice < node.choices; ++choice) {
        const Node& next = machine.table().node(node.next[choice]);
        if (canChoose(machine, node, choice) && !(next.machineWins && isSafe(machine, next))) {
            return false;
        }
    }
    return true;
}

Outlook outlookOf(const Machine& machine) {
    if (!machine.table().node(NodeId::Start).machineWins) {
        return Outlook::LosingSide;
    }
    if (Prover().isUnbeatable(machine)) {
        return Outlook::Unbeatable;
    }
    if (machine.setup().rule == Rule::Reward && machine.setup().rewards.loss == 0) {
        return Outlook::NeverPunished;
    }
    return holdsWinningStrategy(machine) ? Outlook::Learning : Outlook::WinningBeadsLost;
}

bool isReachable(const Machine& machine, BoxId box) {
    const PlayTable& table = machine.table();
    std::vector<bool> reached(table.nodeCount());
    reached.front() = true;
    for (int index = 0; index < table.nodeCount(); ++index) {
        const Node& node = table.node(static_cast<NodeId>(index));
        if (!reached[index]) {
            continue;
        }
        if (node.box == box) {
            return true;
        }
        for (int choice = 0; choice < node.choices; ++choice) {
            if (canChoose(machine, node, choice)) {
                reached[indexOf(node.next[choice])] = true;
            }
        }
    }
    return false;
}

} // namespace hexapawn
