#pragma once

#include "core/machine/learner.h"

namespace hexapawn {

/// The learner whose weights are beads: boxes, their beads and a rule.
class Machine final : public Learner {
public:
    /// What training notes of a game as it goes.
    using Notes = PickedBeads;

    explicit Machine(const Setup& setup = {});

    [[nodiscard]] int count(Bead bead) const { return m_trays.count(bead); }
    [[nodiscard]] int total(BoxId box) const { return m_trays.total(box); }
    [[nodiscard]] double weightOf(Bead bead) const override { return count(bead); }
    [[nodiscard]] double weightOf(BoxId box) const override { return total(box); }
    [[nodiscard]] int pick(BoxId box, Generator& generator) const override {
        return indexOf(m_trays.pick(box, generator));
    }

    [[nodiscard]] bool learnsFrom(Value value) const override {
        return setup().rule.amountFor(value) != 0;
    }
    static void note(Notes& picked, const Node& /*node*/, BoxId box, int branch) {
        if (box != BoxId::None) {
            picked.append({box, static_cast<Marker>(branch)});
        }
    }
    Lesson learn(const PickedBeads& picked, Value value);
    /// From a finished game that these beads allow, unless learning was paused.
    Lesson learn(const Game& game) override;

    /// As it was before the lesson that it has just learned.
    [[nodiscard]] Machine before(const Lesson& lesson) const;

    bool operator==(const Machine&) const = default;

private:
    Trays m_trays;
};

} // namespace hexapawn
