#pragma once

#include "core/game.h"
#include "core/generator.h"

namespace hexapawn {

struct BeadChange {
    Bead bead;
    int amount = 0; ///< Negative for beads taken out; never zero.

    bool operator==(const BeadChange&) const = default;
};

/// What one game did to the boxes.
using Lesson = ShortList<BeadChange, maxDraws>;

/// The beads in the boxes, and the one implementation of drawing and learning.
class Machine {
public:
    explicit Machine(const Setup& setup = {});

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] const PlayTable& table() const { return *m_table; }

    [[nodiscard]] int count(Bead bead) const {
        const Tray& tray = m_trays[indexOf(bead.box)];
        const int arrow = indexOf(bead.marker);
        return tray[arrow] - (arrow == 0 ? 0 : tray[arrow - 1]);
    }
    [[nodiscard]] int total(BoxId box) const { return m_trays[indexOf(box)].back(); }

    /// Makes the machine's move in `game`, or resigns if the box is empty.
    void move(Game& game, Generator& generator) const {
        const Tray& tray = m_trays[indexOf(m_table->node(game.node()).box)];
        if (tray.back() == 0) [[unlikely]] {
            game.resign();
            return;
        }
        const int drawn = generator.below(tray.back());
        const auto passes = [&](int arrow) { return drawn >= tray[arrow] ? 1 : 0; };
        int arrow = passes(0) + passes(1) + passes(2);
        if (drawn >= tray[3]) [[unlikely]] {
            arrow += 1 + passes(4) + passes(5) + passes(6);
        }
        game.play(*m_table, arrow);
    }

    /// False if `learn` would certainly change nothing; most games are of that kind.
    [[nodiscard]] bool canLearnFrom(const Game& game) const {
        return game.teaches() && (!game.machineWon() || m_setup.rule == Rule::Reward);
    }
    /// Applies the learning rule to a finished game that these beads allow.
    Lesson learn(const Game& game);

    /// Whether the lesson just learned took an arrow's last bead. Only that can change a proof.
    [[nodiscard]] bool lostAnArrow(const Lesson& lesson) const {
        return std::ranges::any_of(
            lesson, [&](const BeadChange& change) { return count(change.bead) == 0; });
    }
    /// Whether all its first boxes are empty, so that it could only resign.
    [[nodiscard]] bool hasGivenUp() const;

    bool operator==(const Machine&) const = default;

private:
    /// Running totals by arrow. A draw then takes a few comparisons and no loop.
    using Tray = std::array<int, maxMoves>;

    void add(Bead bead, int amount);

    Setup m_setup;
    const PlayTable* m_table;
    std::vector<Tray> m_trays;
};

} // namespace hexapawn
