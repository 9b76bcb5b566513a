#pragma once

#include "core/games/hexapawn/board.h"

#include <optional>
#include <vector>

namespace hexapawn::pawns {

/// Why a game ended. Where several hold, the first in this order is reported.
enum class Ending : std::uint8_t { FarRank, AllCaptured, Blocked };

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

/// The pawns, the side to move, and how pawns move.
class Position {
public:
    /// The starting position.
    explicit Position(BoardSize size = {});
    explicit Position(PositionCode code);

    [[nodiscard]] PositionCode code() const;
    [[nodiscard]] BoardSize size() const { return m_size; }
    [[nodiscard]] Side toMove() const { return m_toMove; }
    [[nodiscard]] std::optional<Side> at(Square square) const;
    /// The ranks from Black's side, such as `BBB/W../.WW`.
    [[nodiscard]] std::string text() const;

    /// In the order of a box's arrows: by the pawn's square in reading order, then by the target's
    /// file. Empty once the game is over.
    [[nodiscard]] Moves legalMoves() const;
    [[nodiscard]] std::optional<MoveFault> faultOf(PawnMove move) const;
    /// The side to move is always the loser.
    [[nodiscard]] std::optional<Ending> ending() const;

    /// `move` must be legal.
    [[nodiscard]] Position after(PawnMove move) const;
    [[nodiscard]] Position mirrored() const;

    /// In reading order.
    [[nodiscard]] std::vector<Square> differences(const Position& that) const;

    bool operator==(const Position&) const = default;

private:
    using Pawns = std::uint16_t;

    [[nodiscard]] Pawns bit(Square square) const;
    [[nodiscard]] Pawns pawns(Side side) const { return m_pawns[indexOf(side)]; }
    Pawns& pawns(Side side) { return m_pawns[indexOf(side)]; }
    [[nodiscard]] bool hasReachedFarRank(Side side) const;

    BoardSize m_size;
    std::array<Pawns, 2> m_pawns{};
    Side m_toMove = white;
};

} // namespace hexapawn::pawns
