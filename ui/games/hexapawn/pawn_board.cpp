#include "ui/games/hexapawn/pawn_board.h"

#include "core/games/hexapawn/hexapawn.h"
#include "core/games/hexapawn/notation.h"
#include "ui/games/hexapawn/pawn_words.h"
#include "ui/games/hexapawn/play_painter.h"
#include "ui/look/words/pointing.h"

namespace hexapawn::pawns {

PawnBoard::PawnBoard(const Variant* variant) : m_board(sizeOf(*variant)) {}

Part PawnBoard::spot(const BoardState& state, const QRectF& room, const Hand& hand,
                     int index) const {
    const Square square = m_board.squareAt(index);
    const Position pawns = positionAt(*state.variant, state.position);
    QString description;
    if (hand.picked == index) {
        description = tr("You have picked up this pawn.");
    } else if (hand.picked && !pawns.faultOf({m_board.squareAt(*hand.picked), square})) {
        description = tr("Your pawn can move here.");
    }
    return {PawnWords::nameOf(square, pawns.pieceAt(square)), description,
            framedGrid(m_board, state.bottom, room).cell(square), hand.picked == index};
}

std::optional<int> PawnBoard::spotTyped(const BoardState& /*state*/, QStringView keys) const {
    const Square square{keys.front().unicode() - u'a', keys.back().digitValue() - 1};
    return m_board.contains(square) ? std::optional(m_board.indexOf(square)) : std::nullopt;
}

std::pair<int, int> PawnBoard::spotsOfLastMove(const BoardState& state) const {
    const auto [from, to] = unpack(state.lastMove.value());
    return {m_board.indexOf(from), m_board.indexOf(to)};
}

Caption PawnBoard::whyStuck(const Position& pawns) {
    if (pawns.options().mustCapture && std::ranges::any_of(pawns.legalMoves(), isCapture)) {
        return {tr("Another pawn must capture"), tr("Try another one."), pawns.toMove()};
    }
    return {tr("That pawn is stuck"), tr("Try another one."), pawns.toMove()};
}

Attempt PawnBoard::attempt(const BoardState& state, const Hand& hand, int index) const {
    const Position pawns = positionAt(*state.variant, state.position);
    const Side mover = pawns.toMove();
    const Square square = m_board.squareAt(index);
    if (pawns.at(square) == mover) {
        // A stuck pawn can be picked up too, so that trying to move it gets the exact reason.
        const bool isStuck = std::ranges::none_of(
            pawns.legalMoves(), [&](Move move) { return unpack(move).from == square; });
        return {index, {}, isStuck ? std::optional(whyStuck(pawns)) : std::nullopt};
    }
    if (!hand.picked) {
        return {.objection = Caption{mover == white ? clickOrTouch(tr("First click a white pawn"),
                                                                   tr("First touch a white pawn"))
                                                    : clickOrTouch(tr("First click a black pawn"),
                                                                   tr("First touch a black pawn")),
                                     {},
                                     mover}};
    }
    const PawnMove move{m_board.squareAt(*hand.picked), square};
    if (const auto fault = pawns.faultOf(move)) {
        return {hand.picked,
                {},
                Caption{tr("Not that way"), PawnNotation::explain(*fault, pawns.options()), mover}};
    }
    return {.move = pawns.packed(move)};
}

void PawnBoard::paint(QPainter& painter, const QRectF& room, const BoardState& state,
                      const Hand& hand) const {
    paintPlay(painter, framedGrid(m_board, state.bottom, room), state, hand);
}

} // namespace hexapawn::pawns
