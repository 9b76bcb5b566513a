#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>

namespace hexapawn {

enum class Side : std::uint8_t { White, Black };

constexpr Side other(Side side) {
    return side == Side::White ? Side::Black : Side::White;
}

/// Counts from zero: a1 is {0, 0}, at White's left hand.
struct Square {
    int file = 0;
    int rank = 0;

    [[nodiscard]] std::string text() const {
        return static_cast<char>('a' + file) + std::to_string(rank + 1);
    }
    bool operator==(const Square&) const = default;
};

struct Move {
    Square from;
    Square to;

    [[nodiscard]] bool isCapture() const { return from.file != to.file; }
    /// `a1-a2` or `b3xa2`.
    [[nodiscard]] std::string text() const {
        return from.text() + (isCapture() ? 'x' : '-') + to.text();
    }
    bool operator==(const Move&) const = default;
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
    [[nodiscard]] constexpr bool isThreeByThree() const { return files == 3 && ranks == 3; }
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
    [[nodiscard]] constexpr Move mirrored(Move move) const {
        return {mirrored(move.from), mirrored(move.to)};
    }
    auto operator<=>(const BoardSize&) const = default;
};

inline constexpr std::array<BoardSize, 6> supportedBoards{
    {{3, 3}, {4, 3}, {5, 3}, {3, 4}, {4, 4}, {3, 5}}};

/// No position on a supported board has more legal moves.
inline constexpr int maxMoves = 8;
/// On five ranks, three pawns a side can make three steps each before one must win.
inline constexpr int maxTurns = 19;
/// The most moves that one side makes in a game.
inline constexpr int maxDraws = (maxTurns + 1) / 2;

} // namespace hexapawn
