#pragma once

#include "core/board.h"
#include "core/short_list.h"

#include <optional>
#include <string_view>

namespace hexapawn {

/// Why a game ended. Where several hold, the first in this order is reported.
enum class Ending : std::uint8_t { FarRank, AllCaptured, Blocked, Resigned };

/// Why a move is against the rules.
enum class MoveFault : std::uint8_t {
    OffBoard,
    NoPawn,
    EnemyPawn,
    NotForward,
    TooFar,
    Blocked,
    NothingToCapture,
    OwnPawn
};

using Moves = ShortList<Move, maxMoves>;

/// The pawns, the side to move and the rules of the game.
class Position {
public:
    /// The starting position.
    explicit Position(BoardSize size = {});
    /// Reads ranks from Black's side, such as `BBB/W../.WW`.
    static std::optional<Position> fromText(std::string_view text, Side toMove);

    [[nodiscard]] BoardSize size() const { return m_size; }
    [[nodiscard]] Side toMove() const { return m_toMove; }
    [[nodiscard]] std::optional<Side> at(Square square) const;
    [[nodiscard]] std::string text() const;
    /// Different for any two positions on one board.
    [[nodiscard]] std::uint64_t key() const;

    /// In the order of a box's arrows: by the pawn's square in reading order, then by the target's
    /// file. Empty once the game is over.
    [[nodiscard]] Moves legalMoves() const;
    [[nodiscard]] std::optional<MoveFault> faultOf(Move move) const;
    /// The side to move is always the loser.
    [[nodiscard]] std::optional<Ending> ending() const;

    /// `move` must be legal.
    [[nodiscard]] Position after(Move move) const;
    [[nodiscard]] Position mirrored() const;
    /// Grows with every move, so it orders positions before their successors.
    [[nodiscard]] int progress() const;

    bool operator==(const Position&) const = default;

private:
    using Pawns = std::uint16_t;

    [[nodiscard]] Pawns bit(Square square) const;
    [[nodiscard]] Pawns pawns(Side side) const { return m_pawns[static_cast<int>(side)]; }
    Pawns& pawns(Side side) { return m_pawns[static_cast<int>(side)]; }
    [[nodiscard]] bool hasReachedFarRank(Side side) const;

    BoardSize m_size;
    std::array<Pawns, 2> m_pawns{};
    Side m_toMove = Side::White;
};

} // namespace hexapawn
