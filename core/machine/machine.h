#pragma once

#include "core/machine/learner.h"

namespace hexapawn {

/// The learner whose weights are beads: boxes, their beads and a rule.
class Machine final : public Learner {
public:
    explicit Machine(const Setup& setup = {});

    [[nodiscard]] const Setup& setup() const { return m_setup; }

    [[nodiscard]] int count(Bead bead) const { return m_trays.count(bead); }
    [[nodiscard]] int total(BoxId box) const { return m_trays.total(box); }
    [[nodiscard]] double weightOf(Bead bead) const override { return count(bead); }
    [[nodiscard]] double weightOf(BoxId box) const override { return total(box); }
    [[nodiscard]] int pick(BoxId box, Generator& generator) const override {
        return indexOf(m_trays.pick(box, generator));
    }

    /// False if a game of that value would certainly change nothing; most are of that kind.
    [[nodiscard]] bool learnsFrom(Value value) const { return m_setup.rule.amountFor(value) != 0; }
    Lesson learn(const PickedBeads& picked, Value value);
    /// From a finished game that these beads allow, unless learning was paused.
    Lesson learn(const Game& game) override;

    /// As it was before the lesson that it has just learned.
    [[nodiscard]] Machine before(const Lesson& lesson) const;

    /// Whether the lesson just learned took an arrow's last bead. Only that can change a proof.
    [[nodiscard]] bool lostAnArrow(const Lesson& lesson) const {
        return std::ranges::any_of(
            lesson, [&](const BeadChange& change) { return count(change.bead) == 0; });
    }

    bool operator==(const Machine&) const = default;

private:
    Setup m_setup;

    Trays m_trays;
};

} // namespace hexapawn
