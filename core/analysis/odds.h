#pragma once

#include "core/machine/learner.h"

namespace hexapawn {

/// The machine's exact chances in one game, from 0 to 1. What is left over is a draw.
struct Chances {
    double win = 0;
    double loss = 0;

    bool operator==(const Chances&) const = default;
};

struct Odds {
    Chances againstRandom;
    Chances againstBest;

    bool operator==(const Odds&) const = default;
};

/// Indexes into a node's branches.
using Branches = ShortList<int, maxMoves>;

/// For every node, the chances that the machine loses or draws from there on.
/// Losses and draws are counted rather than wins: small chances stay precise, and zero means zero.
class Forecast {
public:
    enum class Against : std::uint8_t {
        Random,
        /// Someone who sees the beads, and makes the machine's chance to lose as large as it can
        /// be, and then its chance to win as small.
        Best
    };

    Forecast(const Learner& learner, Against opponent);

    /// After `learner` has learned that lesson. It works out only the nodes that a changed bead
    /// affects, and gives to the last bit what a new forecast would. Dials affect every node, so
    /// after those only the nodes that the learner can still reach are kept up.
    void update(const Learner& learner, const Lesson& lesson);

    /// Of beating the machine; exactly zero where no win is left.
    [[nodiscard]] double chanceAt(NodeId node) const { return m_losses[indexOf(node)]; }
    [[nodiscard]] double drawChanceAt(NodeId node) const {
        return m_draws.empty() ? 0 : m_draws[indexOf(node)];
    }
    [[nodiscard]] Chances chances() const;

protected:
    [[nodiscard]] const BoxMap& boxMap() const { return *m_boxMap; }

private:
    void workOutWhatIsReached(const Learner& learner);
    /// From its successors. True if that changed anything.
    bool workOut(const Learner& learner, int index);
    [[nodiscard]] double chanceOf(const Learner& learner, int index, Value end) const;

    const BoxMap* m_boxMap;
    Against m_opponent;
    std::vector<double> m_losses;
    /// Empty for a game without draws.
    std::vector<double> m_draws;
    /// A bit for each node that waits to be worked out; none between calls.
    std::vector<std::uint64_t> m_stale;
};

class BestPlay : public Forecast {
public:
    explicit BestPlay(const Learner& learner) : Forecast(learner, Against::Best) {}

    /// Those that keep both chances, at a node where no box is opened.
    [[nodiscard]] Branches bestBranches(NodeId node) const;
};

/// The odds of a machine that goes on learning.
class LiveOdds {
public:
    explicit LiveOdds(const Learner& learner)
        : m_random(learner, Forecast::Against::Random), m_best(learner) {}

    void update(const Learner& learner, const Lesson& lesson) {
        m_random.update(learner, lesson);
        m_best.update(learner, lesson);
    }
    [[nodiscard]] Odds odds() const { return {m_random.chances(), m_best.chances()}; }

private:
    Forecast m_random;
    BestPlay m_best;
};

inline Odds oddsOf(const Learner& learner) {
    return LiveOdds(learner).odds();
}

} // namespace hexapawn
