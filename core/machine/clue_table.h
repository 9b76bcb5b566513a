#pragma once

#include "core/game/variant.h"

namespace hexapawn {

/// The clues of every move of a game.
class ClueTable {
public:
    /// Those of one position's moves, in their order.
    struct Row {
        std::array<Clues, maxMoves> ofMove{};
        /// Every move has these, so they decide nothing.
        Clues common;
        std::uint8_t moves = 0;

        [[nodiscard]] Clues deciding(int branch) const { return ofMove[branch].without(common); }
    };

    /// Built on first use and kept for good. Safe to call from any thread.
    static const ClueTable& of(const Variant* variant);
    explicit ClueTable(const Variant* variant);

    [[nodiscard]] const Row& at(PositionId position) const { return m_rows[indexOf(position)]; }

private:
    std::vector<Row> m_rows;
};

} // namespace hexapawn
