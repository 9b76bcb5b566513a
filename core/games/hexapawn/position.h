#pragma once

#include "core/games/hexapawn/board.h"
#include "core/games/hexapawn/pawn_options.h"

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
    Blocked,          ///< A pawn stands there, and cannot be captured that way.
    NothingToCapture, ///< The square is empty, and pawns do not step that way.
    OwnPawn,
    Rock,
    MustCapture
};

enum class Piece : std::uint8_t { None, WhitePawn, BlackPawn, Rock };

/// What stands on a board, the side to move, and how pawns move. A game's first position says all
/// about that game.
class Position {
    Q_DECLARE_TR_FUNCTIONS(Position)

public:
    /// Hexapawn's first position on that board.
    explicit Position(BoardSize size = {});
    /// From what `text` gives, in any case. Throws a `Refusal` for what is no board.
    static Position fromText(const QString& text, Options options = {});
    /// Another position of the same game.
    [[nodiscard]] Position withCode(PositionCode code) const;

    [[nodiscard]] PositionCode code() const;
    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] BoardSize size() const { return m_size; }
    [[nodiscard]] Side toMove() const { return m_toMove; }
    [[nodiscard]] std::optional<Side> at(Square square) const;
    [[nodiscard]] Piece pieceAt(Square square) const;
    void put(Square square, Piece piece);
    [[nodiscard]] int count(Piece piece) const;
    /// The ranks from Black's side, such as `BBB/W#./.WW`.
    [[nodiscard]] std::string text() const;

    /// In the order of a box's arrows: by the pawn's square in reading order, then by the target's
    /// file. Empty once the game is over.
    [[nodiscard]] std::vector<Move> legalMoves() const;
    [[nodiscard]] std::optional<MoveFault> faultOf(PawnMove move) const;
    /// `move` must be legal.
    [[nodiscard]] Move packed(PawnMove move) const { return pack(move, at(move.to).has_value()); }
    [[nodiscard]] std::optional<Ending> ending() const;
    /// The game must be over.
    [[nodiscard]] Result result() const;
    [[nodiscard]] bool hasReachedFarRank(Side side) const;

    /// `move` must be legal.
    [[nodiscard]] Position after(PawnMove move) const;
    [[nodiscard]] Position mirrored() const;

    /// In reading order.
    [[nodiscard]] std::vector<Square> differences(const Position& that) const;

    auto operator<=>(const Position&) const = default;

private:
    /// A bit for each square, in reading order.
    using Squares = std::uint32_t;

    [[nodiscard]] Squares bit(Square square) const { return 1U << m_size.indexOf(square); }
    [[nodiscard]] Squares pawns(Side side) const { return m_pawns[indexOf(side)]; }
    Squares& pawns(Side side) { return m_pawns[indexOf(side)]; }
    /// Of a move to a neighbouring square on the next rank, apart from any duty to capture.
    [[nodiscard]] std::optional<MoveFault> faultAtTarget(PawnMove move) const;

    BoardSize m_size;
    std::array<Squares, 2> m_pawns{};
    Squares m_rocks = 0;
    Side m_toMove = white;
    Options m_options;
};

} // namespace hexapawn::pawns
