#pragma once

#include <QStringList>

#include <cstdint>

namespace hexapawn {

/// What a word means where people write games down.
enum class Meaning : std::uint8_t {
    Unknown,
    Link,   ///< Stands between a move's squares: `to`, `takes`.
    Filler, ///< Means nothing to a game, and is no name: `then`, `mate`, `Monday`.
    Paused,
    Resigns,
    Opponent,
    // These have a number or a name after them.
    Game,
    Turn,
    Group,
    Place, ///< A class, a room or a page.
    Box,
    // Results.
    FirstSide,
    SecondSide,
    Machine,
    Player,
    Wins,
    Loses,
    Draw,
    Not,
    // Beads.
    Bead,
    Blue,
    Red,
    Green,
    Yellow
};

/// Takes the word at the front of `text`, which starts with a letter. It may be English or German,
/// in any case, and its umlauts may have been decoded wrongly.
Meaning takeWord(QStringView& text);

} // namespace hexapawn
