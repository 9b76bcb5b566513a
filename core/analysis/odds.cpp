#include "core/analysis/odds.h"

#include <bit>
#include <utility>

namespace hexapawn {
namespace {

/// Equal fractions reached by different sums may differ in their last bits.
bool reaches(double chance, double best) {
    return chance >= best * (1 - 1e-12);
}

constexpr unsigned bitsInAWord = 64;

} // namespace

Forecast::Forecast(const Learner& learner, Against opponent)
    : m_boxMap(&learner.boxMap()), m_opponent(opponent), m_losses(m_boxMap->nodeCount()),
      m_draws(m_boxMap->graph().hasDraws() ? m_losses.size() : 0),
      m_stale((m_losses.size() / bitsInAWord) + 1) {
    for (int index = m_boxMap->nodeCount() - 1; index >= 0; --index) {
        workOut(learner, index);
    }
}

inline double Forecast::chanceOf(const Learner& learner, int index, Value end) const {
    const Node& node = m_boxMap->node(static_cast<NodeId>(index));
    const std::vector<double>& chances = end == Value::Loss ? m_losses : m_draws;
    if (node.branches == 0 || learner.resignsAt(node)) {
        return (node.branches == 0 ? node.value : Value::Loss) == end ? 1 : 0;
    }
    double chance = 0;
    if (node.opensBox()) {
        for (int arrow = 0; arrow < node.branches; ++arrow) {
            chance += learner.weightOf(node.beadOf(arrow)) * chances[indexOf(node.next[arrow])];
        }
        return chance / learner.weightOf(node.box);
    }
    if (m_opponent == Against::Random) {
        for (const NodeId next : node.successors()) {
            chance += chances[indexOf(next)];
        }
        return chance / node.branches;
    }
    for (const NodeId next : node.successors()) {
        if (end == Value::Loss || reaches(chanceAt(next), m_losses[index])) {
            chance = std::max(chance, chances[indexOf(next)]);
        }
    }
    return chance;
}

inline bool Forecast::workOut(const Learner& learner, int index) {
    const double loss = chanceOf(learner, index, Value::Loss);
    const bool lossChanges = std::exchange(m_losses[index], loss) != loss;
    if (m_draws.empty()) {
        return lossChanges;
    }
    const double draw = chanceOf(learner, index, Value::Draw);
    return std::exchange(m_draws[index], draw) != draw || lossChanges;
}

void Forecast::workOutWhatIsReached(const Learner& learner) {
    std::vector<bool> isReached(m_losses.size());
    const auto visit = [&](const auto& self, NodeId id) -> void {
        isReached[indexOf(id)] = true;
        const Node& node = m_boxMap->node(id);
        for (int branch = 0; branch < node.branches; ++branch) {
            if (!isReached[indexOf(node.next[branch])] && learner.allows(node, branch)) {
                self(self, node.next[branch]);
            }
        }
        workOut(learner, indexOf(id));
    };
    visit(visit, NodeId::Start);
}

void Forecast::update(const Learner& learner, const Lesson& lesson) {
    if (lesson.turnsDials()) {
        workOutWhatIsReached(learner);
        return;
    }
    const auto markStale = [this](const std::vector<NodeId>& nodes) {
        for (const NodeId node : nodes) {
            m_stale[static_cast<unsigned>(node) / bitsInAWord] |=
                std::uint64_t{1} << (static_cast<unsigned>(node) % bitsInAWord);
        }
    };
    int last = -1;
    for (const BeadChange& change : lesson) {
        markStale(m_boxMap->nodesOpening(change.bead.box));
        last = std::max(last, indexOf(m_boxMap->nodesOpening(change.bead.box).back()));
    }
    // From the last node back, since a node's parents come before it.
    for (int word = last / static_cast<int>(bitsInAWord); word >= 0; --word) {
        while (m_stale[word] != 0) {
            const auto bit = static_cast<unsigned>(std::bit_width(m_stale[word]) - 1);
            m_stale[word] ^= std::uint64_t{1} << bit;
            const auto index = static_cast<int>((word * bitsInAWord) + bit);
            if (workOut(learner, index)) {
                markStale(m_boxMap->parentsOf(static_cast<NodeId>(index)));
            }
        }
    }
}

Chances Forecast::chances() const {
    const double loss = chanceAt(NodeId::Start);
    return {std::max(0.0, 1 - loss - drawChanceAt(NodeId::Start)), loss};
}

Branches BestPlay::bestBranches(NodeId node) const {
    const Node& here = boxMap().node(node);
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
