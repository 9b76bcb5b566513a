#pragma once

#include <array>
#include <cstdint>

namespace hexapawn {

enum class Side : std::uint8_t { First, Second };

/// How a game ends, in terms that favour neither side.
enum class Result : std::uint8_t { FirstWins, Draw, SecondWins };

/// What a result is worth to one side. Greater is better.
enum class Value : std::uint8_t { Loss, Draw, Win };

constexpr Side other(Side side) {
    return side == Side::First ? Side::Second : Side::First;
}

inline constexpr std::array bothSides{Side::First, Side::Second};

/// What the same result is worth to the other side.
constexpr Value opposite(Value value) {
    return static_cast<Value>(static_cast<int>(Value::Win) - static_cast<int>(value));
}

constexpr int indexOf(Side side) {
    return static_cast<int>(side);
}

constexpr Result winFor(Side side) {
    return side == Side::First ? Result::FirstWins : Result::SecondWins;
}

constexpr Value valueFor(Side side, Result result) {
    if (result == Result::Draw) {
        return Value::Draw;
    }
    return result == winFor(side) ? Value::Win : Value::Loss;
}

} // namespace hexapawn
