#pragma once

#include "core/machine/brain.h"

namespace hexapawn {

/// Two machines of one variant that play each other. Each learns from its own result.
class Duel {
public:
    Duel(Brain first, Brain second, Generator generator)
        : m_brains{std::move(first), std::move(second)}, m_generator(generator) {}

    [[nodiscard]] const Brain& brain(Side side) const { return m_brains[indexOf(side)]; }
    [[nodiscard]] Generator generator() const { return m_generator; }
    /// The side that cannot play another game, if there is one.
    [[nodiscard]] std::optional<Side> stuckSide() const;
    /// Whether no game between them can change a bead.
    [[nodiscard]] bool isSettled() const;

    /// No side may be stuck.
    Game playGame();

private:
    std::array<Brain, 2> m_brains;
    Generator m_generator;
};

} // namespace hexapawn
