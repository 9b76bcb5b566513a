#pragma once

#include <cstdint>
#include <initializer_list>

namespace hexapawn {

inline constexpr int maxClues = 8;

/// Something that is true of a move or not, such as "takes a pawn". Each game numbers its own.
enum class Clue : std::uint8_t {};

constexpr int indexOf(Clue clue) {
    return static_cast<int>(clue);
}

/// Those that one move has.
class Clues {
public:
    static constexpr int combinations = 1 << maxClues;

    Clues() = default;
    /// Whether each holds, in the order of the game's clues.
    static Clues holding(std::initializer_list<bool> holds) {
        unsigned bits = 0;
        for (unsigned bit = 1; const bool each : holds) {
            bits |= each ? bit : 0;
            bit *= 2;
        }
        return Clues(bits);
    }

    [[nodiscard]] bool contains(Clue clue) const {
        return (m_bits & (1U << static_cast<unsigned>(clue))) != 0;
    }
    [[nodiscard]] bool empty() const { return m_bits == 0; }
    /// Below `combinations`. Clue n counts 2 to the power of n.
    [[nodiscard]] int number() const { return m_bits; }
    [[nodiscard]] Clues sharedWith(Clues that) const { return Clues(m_bits & that.m_bits); }
    [[nodiscard]] Clues without(Clues that) const { return Clues(m_bits & ~unsigned{that.m_bits}); }

    bool operator==(const Clues&) const = default;

private:
    explicit Clues(unsigned bits) : m_bits(static_cast<std::uint8_t>(bits)) {}

    std::uint8_t m_bits = 0;
};

} // namespace hexapawn
