#pragma once

#include "core/game/variant.h"

namespace hexapawn::nim {

/// The numbers of sticks that a move may take. 1 is always among them, so nobody is ever stuck.
class Takes {
public:
    /// From 1 up to that many.
    constexpr Takes(int most) : m_bits((2U << static_cast<unsigned>(most)) - 2) {}
    /// From what `text` gives. Throws a `Refusal`.
    static Takes fromText(const QString& text);

    [[nodiscard]] bool contains(int number) const {
        return number >= 1 && number <= maxTurns && (m_bits & bit(number)) != 0;
    }
    /// Smallest first.
    [[nodiscard]] QList<int> upTo(int most = maxTurns) const;
    [[nodiscard]] int most() const { return upTo().last(); }
    /// Whether they are 1 to `most`, as in the Nim that comes with the program.
    [[nodiscard]] bool areUsual() const;
    /// `number` is 2 to 30.
    void toggle(int number) { m_bits ^= bit(number); }
    /// Such as `1,3,4`.
    [[nodiscard]] QString text(int most = maxTurns) const;

    auto operator<=>(const Takes&) const = default;

private:
    static std::uint32_t bit(int number) { return 1U << static_cast<unsigned>(number); }

    std::uint32_t m_bits;
};

/// A row of sticks, from which the sides take in turn.
/// The defaults are the classroom game as Marie Duflot-Kremer teaches it.
struct Options {
    static constexpr int fewestSticks = 2;

    int sticks = 8; ///< Up to `maxTurns`.
    Takes takes = 3;
    bool lastWins = true;

    static Options in(const Choices& choices);
    [[nodiscard]] Choices choices() const;

    auto operator<=>(const Options&) const = default;
};

const Family& family();

/// A position is written as its number of sticks, and a move as the number taken.
const Variant* variant(Options options = {});

// `variant` must be Nim.
Options optionsOf(const Variant& variant);
/// Those that a side leaves to win, smallest first.
QList<int> numbersToLeave(const Variant& variant);
int sticksAt(const Variant& variant, PositionId position);

constexpr int sticksTakenBy(Move move) {
    return static_cast<int>(move);
}
constexpr Move taking(int sticks) {
    return static_cast<Move>(sticks);
}

} // namespace hexapawn::nim
