#include "core/analysis/odds.h"

namespace hexapawn {
namespace {

/// Equal fractions reached by different sums may differ in their last bits.
bool reaches(double chance, double best) {
    return chance >= best * (1 - 1e-12);
}

/// The chance from every node that the game ends with that value for the machine. `opponent`
/// gives it for the node with an index, from the chances of the later nodes.
/// Losses and draws are counted rather than wins: small chances stay precise, and zero means zero.
void fillChances(const Machine& machine, Value end, std::vector<double>& chances, auto opponent) {
    const BoxMap& map = machine.boxMap();
    chances.resize(map.nodeCount());
    for (int index = map.nodeCount() - 1; index >= 0; --index) {
        const Node& node = map.node(static_cast<NodeId>(index));
        double chance = 0;
        if (node.branches == 0) {
            chance = node.value == end ? 1 : 0;
        } else if (!node.opensBox()) {
            chance = opponent(node, index);
        } else if (machine.resignsAt(node)) {
            chance = end == Value::Loss ? 1 : 0;
        } else {
            for (int arrow = 0; arrow < node.branches; ++arrow) {
                chance += machine.count(node.beadOf(arrow)) * chances[indexOf(node.next[arrow])];
            }
            chance /= machine.total(node.box);
        }
        chances[index] = chance;
    }
}

double chanceAgainstRandom(const Machine& machine, Value end) {
    std::vector<double> chances;
    fillChances(machine, end, chances, [&](const Node& node, int /*index*/) {
        double sum = 0;
        for (const NodeId next : node.successors()) {
            sum += chances[indexOf(next)];
        }
        return sum / node.branches;
    });
    return chances.front();
}

} // namespace

Odds oddsOf(const Machine& machine) {
    const auto chancesFrom = [](double loss, double draw) {
        return Chances{std::max(0.0, 1 - loss - draw), loss};
    };
    const bool hasDraws = machine.boxMap().graph().hasDraws();
    const BestPlay best(machine);
    return {chancesFrom(chanceAgainstRandom(machine, Value::Loss),
                        hasDraws ? chanceAgainstRandom(machine, Value::Draw) : 0),
            chancesFrom(best.chanceAt(NodeId::Start), best.drawChanceAt(NodeId::Start))};
}

BestPlay::BestPlay(const Machine& machine) : m_boxMap(&machine.boxMap()) {
    update(machine);
}

void BestPlay::update(const Machine& machine) {
    fillChances(machine, Value::Loss, m_losses, [&](const Node& node, int /*index*/) {
        double best = 0;
        for (const NodeId next : node.successors()) {
            best = std::max(best, chanceAt(next));
        }
        return best;
    });
    if (!m_boxMap->graph().hasDraws()) {
        return;
    }
    fillChances(machine, Value::Draw, m_draws, [&](const Node& node, int index) {
        double best = 0;
        for (const NodeId next : node.successors()) {
            if (reaches(chanceAt(next), m_losses[index])) {
                best = std::max(best, drawChanceAt(next));
            }
        }
        return best;
    });
}

Branches BestPlay::bestBranches(NodeId node) const {
    const Node& here = m_boxMap->node(node);
    Branches best;
    for (int branch = 0; branch < here.branches; ++branch) {
        if (reaches(chanceAt(here.next[branch]), chanceAt(node)) &&
            reaches(drawChanceAt(here.next[branch]), drawChanceAt(node))) {
            best.append(branch);
        }
    }
    return best;
}

} // namespace hexapawn
