#pragma once

#include "core/game/rules.h"

#include <algorithm>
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

    [[nodiscard]] bool isSlanted() const { return from.file != to.file; }
    bool operator==(const PawnMove&) const = default;
};

struct BoardSize {
    static constexpr int minSide = 2;
    static constexpr int maxSide = 5;

    int files = 3;
    int ranks = 3;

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

/// Those on which Hexapawn comes with the program. Any other makes an invented game.
inline constexpr std::array<BoardSize, 6> usualBoards{
    {{3, 3}, {4, 3}, {5, 3}, {3, 4}, {4, 4}, {3, 5}}};

constexpr bool isUsual(BoardSize board) {
    return std::ranges::count(usualBoards, board) > 0;
}

/// `move` must go to a neighbouring square on the next rank, as every legal one does.
constexpr Move pack(PawnMove move, bool captures = false) {
    // Counting by the lower of its ranks keeps the number within a byte.
    const int place =
        (std::min(move.from.rank, move.to.rank) * BoardSize::maxSide) + move.from.file;
    const int sideways = move.to.file - move.from.file;
    return static_cast<Move>((place * 12) + ((sideways + 1) * 4) +
                             (move.to.rank > move.from.rank ? 2 : 0) + (captures ? 1 : 0));
}

constexpr PawnMove unpack(Move move) {
    const int code = static_cast<int>(move);
    const int file = code / 12 % BoardSize::maxSide;
    const int lower = code / 12 / BoardSize::maxSide;
    const int up = code / 2 % 2;
    return {{file, lower + 1 - up}, {file + (code / 4 % 3) - 1, lower + up}};
}

constexpr bool isCapture(Move move) {
    return static_cast<int>(move) % 2 == 1;
}

} // namespace hexapawn::pawns
