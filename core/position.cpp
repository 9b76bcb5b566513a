#include "core/position.h"

#include <cstdlib>

namespace hexapawn {
namespace {

constexpr int forward(Side side) {
    return side == Side::White ? 1 : -1;
}

constexpr int homeRank(Side side, BoardSize size) {
    return side == Side::White ? 0 : size.ranks - 1;
}

} // namespace

Position::Position(BoardSize size) : m_size(size) {
    for (const Side side : {Side::White, Side::Black}) {
        for (int file = 0; file < size.files; ++file) {
            pawns(side) |= bit({file, homeRank(side, size)});
        }
    }
}

std::optional<Position> Position::fromText(std::string_view text, Side toMove) {
    if (text.find('/') > BoardSize::maxSide) {
        return std::nullopt;
    }
    const BoardSize size{static_cast<int>(text.find('/')),
                         static_cast<int>(std::ranges::count(text, '/')) + 1};
    if (!size.isSupported() || std::ssize(text) != size.squares() + size.ranks - 1) {
        return std::nullopt;
    }
    Position position(size);
    position.m_pawns = {};
    position.m_toMove = toMove;
    for (int index = 0; index < size.squares(); ++index) {
        const char letter = text[index + (index / size.files)];
        if (letter == 'W' || letter == 'B') {
            position.pawns(letter == 'W' ? Side::White : Side::Black) |=
                position.bit(size.squareAt(index));
        }
    }
    return position.text() == text ? std::optional(position) : std::nullopt;
}

Position::Pawns Position::bit(Square square) const {
    return static_cast<Pawns>(1U << m_size.indexOf(square));
}

std::optional<Side> Position::at(Square square) const {
    for (const Side side : {Side::White, Side::Black}) {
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
        const char letter = pawn == Side::White ? 'W' : 'B';
        text += pawn ? letter : '.';
    }
    return text;
}

std::uint64_t Position::key() const {
    return (std::uint64_t{m_pawns[0]} << 17U) | (std::uint64_t{m_pawns[1]} << 1U) |
           static_cast<std::uint64_t>(m_toMove);
}

std::optional<MoveFault> Position::faultOf(Move move) const {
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
            const Move move{from, {from.file + sideways, from.rank + forward(m_toMove)}};
            if (!faultOf(move)) {
                moves.append(move);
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

Position Position::after(Move move) const {
    Position next = *this;
    next.pawns(m_toMove) ^= static_cast<Pawns>(bit(move.from) | bit(move.to));
    next.pawns(other(m_toMove)) &= static_cast<Pawns>(~bit(move.to));
    next.m_toMove = other(m_toMove);
    return next;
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

int Position::progress() const {
    // Each pawn counts the steps that it still has ahead; a move or a capture uses some up.
    int stepsAhead = 0;
    for (int index = 0; index < m_size.squares(); ++index) {
        const Square square = m_size.squareAt(index);
        if (const auto pawn = at(square)) {
            stepsAhead += std::abs(homeRank(other(*pawn), m_size) - square.rank);
        }
    }
    return -stepsAhead;
}

} // namespace hexapawn
