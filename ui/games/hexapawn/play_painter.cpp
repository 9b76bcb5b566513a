#include "ui/games/hexapawn/play_painter.h"

#include "core/games/hexapawn/hexapawn.h"
#include "ui/games/hexapawn/arrow_painter.h"
#include "ui/look/paint/signs.h"

namespace hexapawn::pawns {

namespace {

constexpr double arrowWeight = 0.72;
const QColor lastMoveTint(255, 214, 64, 80);
const QColor pickedTint(70, 170, 110, 130);
const QColor targetColor(18, 100, 58, 200);

struct PlayPainter {
    QPainter& painter;
    const Grid& grid;
    const BoardState& state;
    const Hand& hand;
    Position pawns = positionAt(*state.variant, state.position);
    std::optional<Square> picked =
        hand.picked ? std::optional(grid.board.squareAt(*hand.picked)) : std::nullopt;

    void paintMarks() const {
        if (state.lastMove) {
            painter.fillRect(grid.cell(unpack(*state.lastMove).from), lastMoveTint);
            painter.fillRect(grid.cell(unpack(*state.lastMove).to), lastMoveTint);
        }
        const double cell = grid.cellSize();
        if (picked) {
            painter.fillRect(grid.cell(*picked), pickedTint);
        }
        for (const Move move : pawns.legalMoves()) {
            if (const auto [from, to] = unpack(move); from == picked && pawns.at(to)) {
                fillRounded(painter, shrunk(grid.cell(to), 0.05 * cell), 0.2 * cell, pickedTint,
                            QPen(targetColor, 0.05 * cell));
            } else if (from == picked) {
                fillRounded(painter, squareAround(grid.center(to), 0.15 * cell), cell, targetColor);
            }
        }
        for (const Square square : pawns.differences(
                 positionAt(*state.variant, state.comparedWith.value_or(state.position)))) {
            fillRounded(painter, shrunk(grid.cell(square), 0.05 * cell), 0.15 * cell, Qt::NoBrush,
                        QPen(Theme::light().bad, 0.05 * cell));
        }
    }

    void paintPawns() const {
        const auto gliding =
            state.moveInFlight() ? std::optional(unpack(*state.lastMove)) : std::nullopt;
        for (int index = 0; index < grid.board.squares(); ++index) {
            const Square square = grid.board.squareAt(index);
            if (gliding && gliding->from == square) {
                continue;
            }
            const PainterScope scope(painter);
            if (gliding && gliding->to == square) {
                painter.setOpacity(1 - eased((state.progress - 0.4) / 0.6));
            } else if (hand.draggedTo && picked == square) {
                painter.setOpacity(0.25);
            }
            paintPiece(painter, pawns.pieceAt(square), grid.cell(square), Theme::current());
        }
        if (const auto lifted = gliding ? between(grid.center(gliding->from),
                                                  grid.center(gliding->to), eased(state.progress))
                                        : hand.draggedTo) {
            paintPawn(painter, pawns.toMove(), squareAround(*lifted, grid.cellSize() / 2),
                      Theme::current());
        }
    }

    void paintArrows() const {
        const PainterScope scope(painter);
        std::vector<Move> moves(state.arrows.size());
        std::ranges::transform(state.arrows, moves.begin(), &BoardState::Arrow::move);
        for (const auto& [move, marker, isLost, opacity] : state.arrows) {
            painter.setOpacity(opacity);
            paintArrow(painter, grid.center(unpack(move).from), grid.center(unpack(move).to),
                       {marker, isLost, isCrossed(move, moves), arrowWeight}, Theme::current());
        }
        if (state.pointedAt) {
            const PawnMove shown = unpack(*state.pointedAt);
            paintPointer(painter,
                         grid.center(picked == shown.from ? shown.to : shown.from) +
                             (QPointF(0.14, 0.05) * grid.cellSize()),
                         0.45 * grid.cellSize());
        }
    }

    void paintEnding() const {
        Square winners = unpack(state.lastMove.value()).to;
        for (int index = 0; index < grid.board.squares(); ++index) {
            if (const Square square = grid.board.squareAt(index);
                pawns.at(square) == pawns.toMove() && pawns.ending() == Ending::Blocked) {
                paintBarrier(painter, grid, square, pawns.toMove(), Theme::current());
                winners = pawns.result() == winFor(pawns.toMove()) ? square : winners;
            }
        }
        if (state.showsFlag) {
            paintWinnersFlag(painter, grid.cell(winners), Theme::current());
        }
    }
};

} // namespace

void paintPlay(QPainter& painter, const Grid& grid, const BoardState& state, const Hand& hand) {
    const PlayPainter play{painter, grid, state, hand};
    paintBoard(painter, grid, Theme::current());
    play.paintMarks();
    play.paintPawns();
    play.paintArrows();
    if (state.showsEnding) {
        play.paintEnding();
    }
}

} // namespace hexapawn::pawns
