#include "ui/games/noughts/noughts_board.h"

#include "core/games/noughts/noughts.h"
#include "ui/games/noughts/mark_painter.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/signs.h"
#include "ui/look/words/pointing.h"

namespace hexapawn::noughts {

namespace {

void paintArrowsOn(QPainter& painter, const QRectF& grid, const BoardState& state) {
    const PainterScope scope(painter);
    for (const auto& [move, marker, isLost, opacity] : state.arrows) {
        const QRectF cell = cellOf(grid, squareOf(move));
        painter.setOpacity(opacity);
        if (marker && isLost) {
            paintGhostBead(painter, *marker, cell.center(), 0.22 * cell.width(), Theme::current());
        } else if (marker) {
            paintBead(painter, *marker, cell.center(), 0.22 * cell.width());
        } else if (!isLost) {
            paintHintArrow(painter, cell.center() + QPointF(0, 0.26 * cell.height()),
                           0.55 * cell.height());
        }
        if (isLost) {
            paintCross(painter, cell.center(), 0.08 * cell.width());
        }
    }
    if (state.pointedAt) {
        paintPointer(painter,
                     cellOf(grid, squareOf(*state.pointedAt)).center() +
                         (QPointF(0.07, 0.03) * grid.width()),
                     0.15 * grid.width());
    }
}

} // namespace

Part NoughtsBoard::spot(const BoardState& state, const QRectF& room, const Hand& /*hand*/,
                        int index) const {
    QString name = tr("%1, empty");
    if (const auto mark = markAt(state.position, index)) {
        name = mark == Side::First ? tr("%1, cross") : tr("%1, nought");
    }
    return {name.arg(m_notation.moveText(marking(index))), {}, cellOf(gridIn(room), index)};
}

std::optional<int> NoughtsBoard::spotTyped(const BoardState& /*state*/, QStringView keys) const {
    const WrittenMove typed = m_notation.readMove(keys, {});
    return typed.length > 0 ? std::optional(squareOf(typed.move)) : std::nullopt;
}

std::pair<int, int> NoughtsBoard::spotsOfLastMove(const BoardState& state) const {
    const int square = squareOf(state.lastMove.value());
    return {square, square};
}

Attempt NoughtsBoard::attempt(const BoardState& state, const Hand& /*hand*/, int index) const {
    return markAt(state.position, index)
               ? Attempt{.objection = Caption{tr("That square is taken"),
                                              clickOrTouch(tr("Click an empty square."),
                                                           tr("Touch an empty square.")),
                                              state.toMove()}}
               : Attempt{.move = marking(index)};
}

void NoughtsBoard::paint(QPainter& painter, const QRectF& room, const BoardState& state,
                         const Hand& hand) const {
    const Theme& theme = Theme::current();
    const QRectF grid = gridIn(room);
    paintBoard(painter, room, theme);
    if (state.lastMove) {
        fillRounded(painter, shrunk(cellOf(grid, squareOf(*state.lastMove)), 0.012 * grid.width()),
                    0.03 * grid.width(), QColor(255, 214, 64, 90));
    }
    paintArrowsOn(painter, grid, state);
    for (int square = 0; square < squares; ++square) {
        if (const auto mark = markAt(state.position, square)) {
            paintMark(painter, cellOf(grid, square), *mark, theme);
        }
    }
    if (const auto move = state.moveInFlight()) {
        paintMark(painter, cellOf(grid, squareOf(*move)), state.toMove(), theme,
                  eased(state.progress));
    }
    if (hand.hovered) {
        const PainterScope scope(painter);
        painter.setOpacity(0.16);
        paintMark(painter, cellOf(grid, *hand.hovered), state.toMove(), theme);
    }
    paintDifferences(painter, grid, state.position, state.comparedWith.value_or(state.position));
    if (const auto row = rowIn(state.position); row && state.showsEnding) {
        paintRow(painter, grid, *row, Theme::current());
    }
    if (state.showsFlag) {
        const QRectF cell = cellOf(grid, squareOf(state.lastMove.value()));
        paintFlag(painter, cell.topLeft() + (QPointF(0.72, 0.46) * cell.width()),
                  0.38 * cell.width(), 0, Theme::light());
    }
}

} // namespace hexapawn::noughts
