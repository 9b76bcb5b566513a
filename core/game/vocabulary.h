#pragma once

#include <QStringList>

#include <cstdint>

namespace hexapawn {

/// What a word means where people write games down.
enum class Meaning : std::uint8_t {
    Unknown,
    Against, ///< Stands between names, and may be part of a heading that is one.
    Link,    ///< Stands between a move's squares: `to`, `takes`.
    Filler,  ///< Means nothing to a game, and is no name: `then`, `mate`, `Monday`.
    Starts,
    Who,
    Turns, ///< Unlike `Turn`, it has no number: `moves 3` is a move.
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

constexpr bool isSide(Meaning meaning) {
    return meaning >= Meaning::FirstSide && meaning <= Meaning::Player;
}

/// Takes the word at the front of `text`, which starts with a letter. It may be English, German,
/// French or Spanish, in any case, and its umlauts or accents may have been decoded wrongly.
Meaning takeWord(QStringView& text);
/// Whether that word has its meaning from one of those two.
bool startsInFrenchOrSpanish(QStringView text);
/// The same, with a second word that belongs to it, as in `second player` or `gives up`.
Meaning takePhrase(QStringView& text);
/// Of the word that follows any signs. A square is none.
Meaning nextWordIn(QStringView text);

} // namespace hexapawn
