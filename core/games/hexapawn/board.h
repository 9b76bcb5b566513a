#pragma once

#include "core/game/rules.h"

#include <compare>
#include <string>

namespace hexapawn::pawns {

inline constexpr Side white = Side::First;
inline constexpr Side black = Side::Second;
/// Swaps left and right.
inline constexpr Symmetry mirror{1};

/// Counts from zero: a1 is {0, 0}, at White's left hand.
struct Square {
    int file = 0;
    int rank = 0;

    [[nodiscard]] std::string text() const {
        return static_cast<char>('a' + file) + std::to_string(rank + 1);
    }
    bool operator==(const Square&) const = default;
};

/// From any square to any other, as someone may try it.
struct PawnMove {
    Square from;
    Square to;

    [[nodiscard]] bool isCapture() const { return from.file != to.file; }
    /// `a1-a2` or `b3xa2`.
    [[nodiscard]] std::string text() const {
        return from.text() + (isCapture() ? 'x' : '-') + to.text();
    }
    bool operator==(const PawnMove&) const = default;
};

struct BoardSize {
    static constexpr int minSide = 3;
    static constexpr int maxSide = 5;
    static constexpr int maxSquares = 16;

    int files = 3;
    int ranks = 3;

    [[nodiscard]] constexpr bool isSupported() const {
        return files >= minSide && files <= maxSide && ranks >= minSide && ranks <= maxSide &&
               squares() <= maxSquares;
    }
    [[nodiscard]] constexpr int squares() const { return files * ranks; }
    [[nodiscard]] constexpr bool contains(Square square) const {
        return square.file >= 0 && square.file < files && square.rank >= 0 && square.rank < ranks;
    }

    /// Squares in reading order from Black's side: a3, b3, c3, a2 and so on.
    [[nodiscard]] constexpr Square squareAt(int index) const {
        return {index % files, ranks - 1 - (index / files)};
    }
    [[nodiscard]] constexpr int indexOf(Square square) const {
        return ((ranks - 1 - square.rank) * files) + square.file;
    }

    [[nodiscard]] constexpr Square mirrored(Square square) const {
        return {files - 1 - square.file, square.rank};
    }
    auto operator<=>(const BoardSize&) const = default;
};

inline constexpr std::array<BoardSize, 6> supportedBoards{
    {{3, 3}, {4, 3}, {5, 3}, {3, 4}, {4, 4}, {3, 5}}};

/// `move` must go to a neighbouring square on the next rank, as every legal one does.
constexpr Move pack(PawnMove move) {
    const int square = (move.from.rank * BoardSize::maxSide) + move.from.file;
    const int sideways = move.to.file - move.from.file;
    return static_cast<Move>((square * 6) + ((sideways + 1) * 2) +
                             (move.to.rank > move.from.rank ? 1 : 0));
}

constexpr PawnMove unpack(Move move) {
    const int code = static_cast<int>(move);
    const Square from{code / 6 % BoardSize::maxSide, code / 6 / BoardSize::maxSide};
    return {from, {from.file + (code / 2 % 3) - 1, from.rank + (code % 2 == 1 ? 1 : -1)}};
}

} // namespace hexapawn::pawns
