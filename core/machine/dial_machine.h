#pragma once

#include "core/machine/clue_table.h"
#include "core/machine/learner.h"

namespace hexapawn {

/// The learner that stores no position. A move's score is the sum of its clues' dials, and the
/// moves with the highest score have equal weights. To analysis, each position in which it moves
/// is a box with an arrow for every move.
class DialMachine final : public Learner {
public:
    /// One move of a game, with the clues that set it apart from the others on offer.
    struct Pull {
        PositionId position{};
        Move move{};
        Clues clues;
        /// What a loss adds to those dials: 1 for the winner's move, and -1 for the machine's.
        int amount = 0;
    };
    /// What training notes of a game as it goes.
    using Notes = ShortList<std::pair<const Node*, int>, maxTurns>;

    /// `setup` must be for dials.
    explicit DialMachine(const Setup& setup);

    [[nodiscard]] const Dials& dials() const { return m_dials; }
    Lesson setDials(const Dials& dials);
    [[nodiscard]] const ClueTable& clues() const { return *m_clues; }
    [[nodiscard]] int scoreOf(Clues clues) const { return m_scores[clues.number()]; }

    [[nodiscard]] double weightOf(Bead branch) const override {
        const ClueTable::Row& row = rowOf(branch.box);
        return scoreOf(row.ofMove[indexOf(branch.marker)]) == highestIn(row) ? 1 : 0;
    }
    [[nodiscard]] double weightOf(BoxId box) const override { return bestIn(rowOf(box)).size(); }
    [[nodiscard]] int pick(BoxId box, Generator& generator) const override {
        const auto best = bestIn(rowOf(box));
        return best[generator.below(best.size())];
    }

    [[nodiscard]] bool learnsFrom(Value value) const override { return value == Value::Loss; }
    static void note(Notes& notes, const Node& node, BoxId /*box*/, int branch) {
        notes.append({&node, branch});
    }
    Lesson learn(const Notes& notes, Value value);
    /// From a finished game that these dials allow, unless learning was paused.
    Lesson learn(const Game& game) override;
    [[nodiscard]] std::vector<Pull> pullsIn(const Game& game) const;

    bool operator==(const DialMachine& that) const {
        return setup() == that.setup() && m_dials == that.m_dials;
    }

private:
    [[nodiscard]] const ClueTable::Row& rowOf(BoxId box) const {
        return m_clues->at(boxMap().box(box).label);
    }
    [[nodiscard]] int highestIn(const ClueTable::Row& row) const {
        int highest = scoreOf(row.ofMove[0]);
        for (int branch = 1; branch < row.moves; ++branch) {
            highest = std::max(highest, scoreOf(row.ofMove[branch]));
        }
        return highest;
    }
    [[nodiscard]] ShortList<std::uint8_t, maxMoves> bestIn(const ClueTable::Row& row) const;
    [[nodiscard]] Notes notesOf(const Game& game) const;
    [[nodiscard]] Pull pullOf(const Node& node, int branch) const;

    const ClueTable* m_clues;
    Dials m_dials;
    /// By the number of each combination of clues.
    std::array<std::int16_t, Clues::combinations> m_scores{};
};

} // namespace hexapawn
