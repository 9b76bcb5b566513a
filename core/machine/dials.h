#pragma once

#include "core/game/clues.h"

#include <algorithm>
#include <array>

namespace hexapawn {

/// A whole number for each clue: where the dials stand, or how far they turn.
class Dials {
public:
    /// A dial stops there, either way.
    static constexpr int limit = 9;

    [[nodiscard]] int operator[](Clue clue) const { return m_byClue[indexOf(clue)]; }
    /// The dial stops at its limit.
    void set(Clue clue, int value) {
        m_byClue[indexOf(clue)] = static_cast<std::int16_t>(std::clamp(value, -limit, limit));
    }
    /// To each of those clues, without a limit.
    void add(Clues clues, int amount) {
        for (int index = 0; index < maxClues; ++index) {
            const int added = clues.contains(static_cast<Clue>(index)) ? amount : 0;
            m_byClue[index] = static_cast<std::int16_t>(m_byClue[index] + added);
        }
    }

    /// Each dial stops at its limit.
    [[nodiscard]] Dials turnedBy(const Dials& turns) const {
        Dials turned;
        for (int index = 0; index < maxClues; ++index) {
            turned.set(static_cast<Clue>(index), m_byClue[index] + turns.m_byClue[index]);
        }
        return turned;
    }
    [[nodiscard]] Dials operator-(const Dials& that) const {
        Dials difference;
        std::ranges::transform(m_byClue, that.m_byClue, difference.m_byClue.begin(), std::minus());
        return difference;
    }
    [[nodiscard]] bool areZero() const { return *this == Dials(); }

    auto operator<=>(const Dials&) const = default;

private:
    std::array<std::int16_t, maxClues> m_byClue{};
};

} // namespace hexapawn
