#include "core/games/hexapawn/position.h"

#include "core/base/refusal.h"

#include <bit>
#include <cstdlib>
#include <functional>

namespace hexapawn::pawns {
namespace {

constexpr int forward(Side side) {
    return side == white ? 1 : -1;
}

constexpr int homeRank(Side side, BoardSize size) {
    return side == white ? 0 : size.ranks - 1;
}

/// By `Piece`.
constexpr std::string_view signs = ".WB#";
constexpr unsigned mostSquares = BoardSize::maxSide * BoardSize::maxSide;

} // namespace

Position::Position(BoardSize size) : m_size(size) {
    for (const Side side : {white, black}) {
        for (int file = 0; file < size.files; ++file) {
            pawns(side) |= bit({file, homeRank(side, size)});
        }
    }
}

Position Position::fromText(const QString& text, Options options) {
    const QStringList ranks = text.toUpper().simplified().remove(u' ').split(u'/');
    const QString squares = ranks.join(QString());
    for (const QChar sign : squares) {
        if (signs.find(sign.toLatin1()) == std::string_view::npos) {
            throw Refusal(tr("%1 is no sign for a square: write W, B, # for a rock and . for an "
                             "empty square, with / between the rows")
                              .arg(inQuotes(QString(sign))));
        }
    }
    const BoardSize size{static_cast<int>(ranks.first().size()), static_cast<int>(ranks.size())};
    for (int row = 1; row < size.ranks; ++row) {
        if (ranks[row].size() != size.files) {
            throw Refusal(tr("the rows are uneven: row 1 has %1 squares, and row %2 has %3")
                              .arg(size.files)
                              .arg(row + 1)
                              .arg(ranks[row].size()));
        }
    }
    if (std::min(size.files, size.ranks) < BoardSize::minSide ||
        std::max(size.files, size.ranks) > BoardSize::maxSide) {
        throw Refusal(tr("the board is %1 wide and %2 tall, but a side has 2 to 5 squares")
                          .arg(size.files)
                          .arg(size.ranks));
    }
    Position position(size);
    position.m_options = options;
    for (int index = 0; index < size.squares(); ++index) {
        position.put(size.squareAt(index),
                     static_cast<Piece>(signs.find(squares[index].toLatin1())));
    }
    return position;
}

Position Position::withCode(PositionCode code) const {
    const auto bits = static_cast<std::uint64_t>(code);
    constexpr Squares all = (1U << mostSquares) - 1;
    Position position = *this;
    position.m_pawns = {static_cast<Squares>(bits) & all,
                        static_cast<Squares>(bits >> mostSquares) & all};
    position.m_toMove = static_cast<Side>(bits >> (2 * mostSquares));
    return position;
}

PositionCode Position::code() const {
    return PositionCode{m_pawns[0] | (std::uint64_t{m_pawns[1]} << mostSquares) |
                        (static_cast<std::uint64_t>(m_toMove) << (2 * mostSquares))};
}

Piece Position::pieceAt(Square square) const {
    if (const auto pawn = at(square)) {
        return pawn == white ? Piece::WhitePawn : Piece::BlackPawn;
    }
    return (m_rocks & bit(square)) != 0 ? Piece::Rock : Piece::None;
}

void Position::put(Square square, Piece piece) {
    for (const auto& [kind, squares] :
         {std::pair(Piece::WhitePawn, &pawns(white)), std::pair(Piece::BlackPawn, &pawns(black)),
          std::pair(Piece::Rock, &m_rocks)}) {
        *squares = kind == piece ? *squares | bit(square) : *squares & ~bit(square);
    }
}

int Position::count(Piece piece) const {
    return static_cast<int>(std::ranges::count(text(), signs[static_cast<int>(piece)]));
}

std::optional<Side> Position::at(Square square) const {
    for (const Side side : {white, black}) {
        if ((pawns(side) & bit(square)) != 0) {
            return side;
        }
    }
    return std::nullopt;
}

std::string Position::text() const {
    std::string text;
    for (int index = 0; index < m_size.squares(); ++index) {
        if (index > 0 && index % m_size.files == 0) {
            text += '/';
        }
        text += signs[static_cast<int>(pieceAt(m_size.squareAt(index)))];
    }
    return text;
}

std::optional<MoveFault> Position::faultOf(PawnMove move) const {
    if (!m_size.contains(move.from) || !m_size.contains(move.to)) {
        return MoveFault::OffBoard;
    }
    if (at(move.from) != m_toMove) {
        return at(move.from) ? MoveFault::EnemyPawn : MoveFault::NoPawn;
    }
    const int advance = (move.to.rank - move.from.rank) * forward(m_toMove);
    if (advance <= 0) {
        return MoveFault::NotForward;
    }
    if (advance > 1 || std::abs(move.to.file - move.from.file) > 1) {
        return MoveFault::TooFar;
    }
    if (const auto fault = faultAtTarget(move)) {
        return fault;
    }
    const bool dodges =
        m_options.mustCapture && !at(move.to) && std::ranges::any_of(legalMoves(), isCapture);
    return dodges ? std::optional(MoveFault::MustCapture) : std::nullopt;
}

std::optional<MoveFault> Position::faultAtTarget(PawnMove move) const {
    if ((m_rocks & bit(move.to)) != 0) {
        return MoveFault::Rock;
    }
    const auto target = at(move.to);
    if (!allows(target ? m_options.capture : m_options.step, move.isSlanted())) {
        return target ? MoveFault::Blocked : MoveFault::NothingToCapture;
    }
    return target == m_toMove ? std::optional(MoveFault::OwnPawn) : std::nullopt;
}

std::vector<Move> Position::legalMoves() const {
    std::vector<Move> moves;
    if (hasReachedFarRank(other(m_toMove))) {
        return moves;
    }
    moves.reserve(maxMoves);
    for (Squares left = pawns(m_toMove); left != 0; left &= left - 1) {
        const Square from = m_size.squareAt(std::countr_zero(left));
        for (const int sideways : {-1, 0, 1}) {
            const PawnMove move{from, {from.file + sideways, from.rank + forward(m_toMove)}};
            if (m_size.contains(move.to) && !faultAtTarget(move)) {
                moves.push_back(packed(move));
            }
        }
    }
    if (m_options.mustCapture && std::ranges::any_of(moves, isCapture)) {
        std::erase_if(moves, std::not_fn(isCapture));
    }
    return moves;
}

bool Position::hasReachedFarRank(Side side) const {
    for (int file = 0; file < m_size.files; ++file) {
        if (at({file, homeRank(other(side), m_size)}) == side) {
            return true;
        }
    }
    return false;
}

std::optional<Ending> Position::ending() const {
    if (hasReachedFarRank(other(m_toMove))) {
        return Ending::FarRank;
    }
    if (pawns(m_toMove) == 0) {
        return Ending::AllCaptured;
    }
    return legalMoves().empty() ? std::optional(Ending::Blocked) : std::nullopt;
}

Result Position::result() const {
    if (m_options.blocked == WhenBlocked::Loses || ending() != Ending::Blocked) {
        return winFor(other(m_toMove));
    }
    return m_options.blocked == WhenBlocked::Wins ? winFor(m_toMove) : Result::Draw;
}

Position Position::after(PawnMove move) const {
    Position next = *this;
    next.pawns(m_toMove) ^= bit(move.from) | bit(move.to);
    next.pawns(other(m_toMove)) &= ~bit(move.to);
    next.m_toMove = other(m_toMove);
    return next;
}

std::vector<Square> Position::differences(const Position& that) const {
    std::vector<Square> squares;
    for (int index = 0; index < m_size.squares(); ++index) {
        if (const Square square = m_size.squareAt(index); at(square) != that.at(square)) {
            squares.push_back(square);
        }
    }
    return squares;
}

Position Position::mirrored() const {
    Position image = *this;
    for (int rank = 0; rank < m_size.ranks; ++rank) {
        for (int file = 0; file < m_size.files; ++file) {
            image.put(m_size.mirrored({file, rank}), pieceAt({file, rank}));
        }
    }
    return image;
}

} // namespace hexapawn::pawns
