#pragma once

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
