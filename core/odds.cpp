#include "core/odds.h"

namespace hexapawn {
namespace {

enum class Style : std::uint8_t { Random, Best };

/// Works in the opponent's chances: small ones stay precise there, and zero means zero.
template <Style PlayingStyle>
void fillOpponentChances(const Machine& machine, std::vector<double>& chances) {
    const PlayTable& table = machine.table();
    chances.resize(table.nodeCount());
    for (int index = table.nodeCount() - 1; index >= 0; --index) {
        const Node& node = table.node(static_cast<NodeId>(index));
        double chance = 0;
        if (node.choices == 0) {
            chance = node.machineWins ? 0 : 1;
        } else if (node.box != BoxId::None) {
            for (int arrow = 0; arrow < node.choices; ++arrow) {
                chance += machine.count({node.box, static_cast<Marker>(arrow)}) *
                          chances[indexOf(node.next[arrow])];
            }
            const int beads = machine.total(node.box);
            chance = beads == 0 ? 1 : chance / beads;
        } else {
            for (int choice = 0; choice < node.choices; ++choice) {
                const double next = chances[indexOf(node.next[choice])];
                chance = PlayingStyle == Style::Best ? std::max(chance, next) : chance + next;
            }
            chance /= PlayingStyle == Style::Best ? 1 : node.choices;
        }
        chances[index] = chance;
    }
}

} // namespace

Odds oddsOf(const Machine& machine) {
    Odds odds;
    std::vector<double> chances;
    fillOpponentChances<Style::Random>(machine, chances);
    odds.againstRandom = 1 - chances.front();
    fillOpponentChances<Style::Best>(machine, chances);
    odds.againstBest = 1 - chances.front();
    return odds;
}

BestPlay::BestPlay(const Machine& machine) : m_table(&machine.table()) {
    update(machine);
}

void BestPlay::update(const Machine& machine) {
    fillOpponentChances<Style::Best>(machine, m_chances);
}

ShortList<int, maxMoves> BestPlay::bestChoices(NodeId node) const {
    // Equal fractions reached by different sums may differ in their last bits.
    const double threshold = chanceAt(node) * (1 - 1e-12);
    const Node& here = m_table->node(node);
    ShortList<int, maxMoves> best;
    for (int choice = 0; choice < here.choices; ++choice) {
        if (chanceAt(here.next[choice]) >= threshold) {
            best.append(choice);
        }
    }
    return best;
}

} // namespace hexapawn
