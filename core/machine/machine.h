#pragma once

#include "core/machine/box_map.h"

namespace hexapawn {

/// Boxes, their beads and a rule. Play, training, files and experiments all learn through it.
class Machine {
public:
    explicit Machine(const Setup& setup = {});

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] const BoxMap& boxMap() const { return *m_boxMap; }

    [[nodiscard]] int count(Bead bead) const { return m_trays.count(bead); }
    [[nodiscard]] int total(BoxId box) const { return m_trays.total(box); }
    /// False for an arrow whose last bead is gone.
    [[nodiscard]] bool allows(const Node& node, int branch) const {
        return !node.opensBox() || count(node.beadOf(branch)) > 0;
    }
    [[nodiscard]] bool resignsAt(const Node& node) const {
        return node.opensBox() && total(node.box) == 0;
    }
    /// Whether the beads allow a game that these boxes have played.
    [[nodiscard]] bool canPlay(const Game& game) const;

    /// The branch that it takes where it opens that box, which must not be empty.
    [[nodiscard]] int draw(BoxId box, Generator& generator) const {
        return indexOf(m_trays.draw(box, generator));
    }

    /// Its move in a game in which it is to move; nothing if it resigns.
    [[nodiscard]] std::optional<Move> moveIn(const Game& game, Generator& generator) const;

    /// False if a game of that value would certainly change nothing; most are of that kind.
    [[nodiscard]] bool learnsFrom(Value value) const { return m_setup.rule.amountFor(value) != 0; }
    Lesson learn(const DrawnBeads& drawn, Value value);
    /// From a finished game that these beads allow, unless learning was paused.
    Lesson learn(const Game& game);

    /// As it was before the lesson that it has just learned.
    [[nodiscard]] Machine before(const Lesson& lesson) const;

    /// Whether the lesson just learned took an arrow's last bead. Only that can change a proof.
    [[nodiscard]] bool lostAnArrow(const Lesson& lesson) const {
        return std::ranges::any_of(
            lesson, [&](const BeadChange& change) { return count(change.bead) == 0; });
    }
    /// Whether all its first boxes are empty, so that it could only resign.
    [[nodiscard]] bool hasGivenUp() const;

    bool operator==(const Machine&) const = default;

private:
    Setup m_setup;
    const BoxMap* m_boxMap;
    Trays m_trays;
};

} // namespace hexapawn
