#pragma once

#include "core/written/line_reader.h"

namespace hexapawn {

/// How someone numbers the squares, from the left.
struct Numbering {
    int first = 1;
    bool isFromTheBottom = false;
    /// Two numbers a square, and not one that counts row by row.
    bool isByRowAndColumn = false;
};

/// A line, and how it numbers the squares if it does.
struct NumberedReading : LineReading {
    std::optional<Numbering> numbering{};
    /// Another numbering gives as many legal moves: the game's mirror image.
    bool hasAnotherReading = false;
    bool hasZero = false;
    /// A number that only those use who count from 1, such as 9 on a board of nine squares.
    bool hasHighest = false;
};

/// Reads a line whose squares may be numbers.
class NumberedSquares {
    Q_DECLARE_TR_FUNCTIONS(NumberedSquares)

public:
    /// The squares count from `first`. A game that is under way keeps its numbering, `kept`.
    static NumberedReading read(const Setup& setup, QStringView line, int first,
                                const Game& soFar = {}, std::optional<Numbering> kept = {});
    static QString describe(const NumberedReading& reading);
};

} // namespace hexapawn
