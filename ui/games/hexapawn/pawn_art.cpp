#include "ui/games/hexapawn/pawn_art.h"

#include "core/games/hexapawn/hexapawn.h"
#include "ui/games/hexapawn/arrow_painter.h"

#include <numbers>

namespace hexapawn::pawns {

PawnArt::PawnArt(const Variant* variant)
    : m_variant(*variant), m_board(positionAt(*variant).size()) {}

void PawnArt::paintLabel(QPainter& painter, const QRectF& rect, const LabelLook& look,
                         const Theme& theme) const {
    const Box& box = look.map->box(look.id);
    const Position position = positionAt(m_variant, box.label);
    const Grid grid{m_board, rect, other(look.map->machineSide())};
    const double facing = look.labelling == mirror ? std::cos(std::numbers::pi * look.turned) : 1;
    const auto center = [&](Square square) {
        return grid.center(facing < 0 ? m_board.mirrored(square) : square);
    };
    const PainterScope scope(painter);
    if (const double width = std::abs(facing); width < 1) {
        painter.translate(rect.center().x() * (1 - width), 0);
        painter.scale(std::max(width, 0.01), 1);
    }
    paintCached(
        painter, cacheKey("squares", m_board.files, grid.bottom, theme.id), rect,
        [&](QPainter& canvas) { paintSquares(canvas, grid, theme.lightLabel, theme.darkLabel); });

    const double cell = grid.cellSize();
    for (int index = 0; index < m_board.squares(); ++index) {
        const Square square = m_board.squareAt(index);
        if (const auto pawn = position.at(square)) {
            paintCached(painter, cacheKey("disc", *pawn, theme.id),
                        squareAround(center(square), cell / 2), [&](QPainter& canvas) {
                            canvas.setPen(QPen(theme.ink, 0.05 * cell));
                            canvas.setBrush(pawn == white ? QColor(Qt::white) : theme.ink);
                            canvas.drawEllipse(center(square), 0.3 * cell, 0.3 * cell);
                        });
        }
    }
    for (const bool ghosts : {true, false}) {
        for (const Bead bead : look.map->beadsOf(look.id)) {
            if ((look.counts[indexOf(bead.marker)] == 0) == ghosts) {
                const Move arrow = look.map->arrow(bead);
                paintArrow(painter, center(unpack(arrow).from), center(unpack(arrow).to),
                           {bead.marker, ghosts, isCrossed(arrow, box.arrows)}, theme);
            }
        }
    }
    if (look.comparedWith) {
        for (const Square square :
             position.differences(positionAt(m_variant, *look.comparedWith))) {
            fillRounded(painter, squareAround(center(square), 0.45 * cell), 0.15 * cell,
                        Qt::NoBrush, QPen(Theme::light().bad, 0.09 * cell));
        }
    }
}

void PawnArt::paintPiece(QPainter& painter, const QRectF& rect, Side side,
                         const Theme& theme) const {
    paintPawn(painter, side, rect, theme);
}

void PawnArt::paintEmptyBoard(QPainter& painter, const QRectF& room, Side player,
                              const Theme& theme) const {
    paintBoard(painter, framedGrid(m_board, player, room), theme);
}

} // namespace hexapawn::pawns
