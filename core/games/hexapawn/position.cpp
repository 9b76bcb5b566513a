#include "core/games/hexapawn/position.h"

#include <cstdlib>

namespace hexapawn::pawns {
namespace {

constexpr int forward(Side side) {
    return side == white ? 1 : -1;
}

constexpr int homeRank(Side side, BoardSize size) {
    return side == white ? 0 : size.ranks - 1;
}

} // namespace

Position::Position(BoardSize size) : m_size(size) {
    for (const Side side : {white, black}) {
        for (int file = 0; file < size.files; ++file) {
            pawns(side) |= bit({file, homeRank(side, size)});
        }
    }
}

Position::Position(PositionCode code) {
    const auto bits = static_cast<std::uint64_t>(code);
    m_pawns = {static_cast<Pawns>(bits), static_cast<Pawns>(bits >> 16U)};
    m_size = {static_cast<std::uint8_t>(bits >> 32U), static_cast<std::uint8_t>(bits >> 40U)};
    m_toMove = static_cast<Side>(bits >> 48U);
}

PositionCode Position::code() const {
    const auto field = [](auto value, unsigned place) {
        return static_cast<std::uint64_t>(value) << place;
    };
    return PositionCode{field(m_pawns[0], 0) | field(m_pawns[1], 16) | field(m_size.files, 32) |
                        field(m_size.ranks, 40) | field(m_toMove, 48)};
}

Position::Pawns Position::bit(Square square) const {
    return static_cast<Pawns>(1U << m_size.indexOf(square));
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
        const auto pawn = at(m_size.squareAt(index));
        const char letter = pawn == white ? 'W' : 'B';
        text += pawn ? letter : '.';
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
    const auto target = at(move.to);
    if (!move.isCapture()) {
        return target ? std::optional(MoveFault::Blocked) : std::nullopt;
    }
    if (!target) {
        return MoveFault::NothingToCapture;
    }
    return target == m_toMove ? std::optional(MoveFault::OwnPawn) : std::nullopt;
}

Moves Position::legalMoves() const {
    Moves moves;
    if (hasReachedFarRank(other(m_toMove))) {
        return moves;
    }
    for (int index = 0; index < m_size.squares(); ++index) {
        const Square from = m_size.squareAt(index);
        if (at(from) != m_toMove) {
            continue;
        }
        for (const int sideways : {-1, 0, 1}) {
            const PawnMove move{from, {from.file + sideways, from.rank + forward(m_toMove)}};
            if (!faultOf(move)) {
                moves.append(pack(move));
            }
        }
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

Position Position::after(PawnMove move) const {
    Position next = *this;
    next.pawns(m_toMove) ^= static_cast<Pawns>(bit(move.from) | bit(move.to));
    next.pawns(other(m_toMove)) &= static_cast<Pawns>(~bit(move.to));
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
    image.m_pawns = {};
    for (int index = 0; index < m_size.squares(); ++index) {
        const Square square = m_size.squareAt(index);
        if (const auto pawn = at(square)) {
            image.pawns(*pawn) |= bit(m_size.mirrored(square));
        }
    }
    return image;
}

} // namespace hexapawn::pawns
