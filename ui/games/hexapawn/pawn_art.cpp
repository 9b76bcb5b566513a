#include "ui/games/hexapawn/pawn_art.h"

#include "core/games/hexapawn/hexapawn.h"
#include "ui/games/hexapawn/arrow_painter.h"
#include "ui/games/hexapawn/pawn_words.h"
#include "ui/look/paint/signs.h"

namespace hexapawn::pawns {
namespace {

void paintDiscs(QPainter& painter, const Grid& grid, const Position& position, const Theme& theme) {
    paintCached(
        painter, cacheKey("squares", grid.board.files, grid.bottom, theme.id), grid.rect,
        [&](QPainter& canvas) { paintSquares(canvas, grid, theme.lightLabel, theme.darkLabel); });
    if (theme.isLineArt) {
        paintGridLines(painter, grid.rect, {grid.board.files, grid.board.ranks}, theme);
    }
    const double cell = grid.cellSize();
    for (int index = 0; index < grid.board.squares(); ++index) {
        const Square square = grid.board.squareAt(index);
        if (position.pieceAt(square) == Piece::Rock) {
            paintRock(painter, grid.cell(square), theme);
        } else if (const auto pawn = position.at(square)) {
            paintCached(painter, cacheKey("disc", *pawn, theme.id), grid.cell(square),
                        [&](QPainter& canvas) {
                            canvas.setPen(QPen(theme.ink, std::max(0.8, 0.05 * cell)));
                            canvas.setBrush(pawn == white ? QColor(Qt::white) : theme.ink);
                            // Without colours, a bead on a black pawn could not be told from it.
                            const double radius = (theme.isLineArt ? 0.21 : 0.3) * cell;
                            canvas.drawEllipse(grid.center(square), radius, radius);
                        });
        }
    }
}

} // namespace

PawnArt::PawnArt(const Variant* variant) : m_variant(*variant), m_board(sizeOf(*variant)) {}

void PawnArt::paintLabel(QPainter& painter, const QRectF& rect, const LabelLook& look,
                         const Theme& theme) const {
    const Box& box = look.map->box(look.id);
    const Position position = positionAt(m_variant, box.label);
    const Grid grid{m_board, rect, look.bottom};
    const bool isMirrored = look.labelling == mirror && look.turned > 0.5;
    const auto center = [&](Square square) {
        return grid.center(isMirrored ? m_board.mirrored(square) : square);
    };
    const PainterScope scope(painter);
    paintDiscs(painter, grid, isMirrored ? position.mirrored() : position, theme);

    const double cell = grid.cellSize();
    const double opacity = painter.opacity();
    for (const bool ghosts : {true, false}) {
        for (const Bead bead : look.map->beadsOf(look.id)) {
            if ((look.counts[indexOf(bead.marker)] == 0) == ghosts) {
                const Move arrow = look.map->arrow(bead);
                painter.setOpacity(
                    look.chosen && look.chosen != bead.marker && !ghosts ? 0.3 * opacity : opacity);
                paintArrow(painter, center(unpack(arrow).from), center(unpack(arrow).to),
                           {.marker = bead.marker,
                            .isLost = ghosts,
                            .crossed = isCrossed(arrow, box.arrows)},
                           theme);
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

void PawnArt::nameSquares(QPainter& painter, const QRectF& label, Side bottom, double margin,
                          const Theme& theme) const {
    paintCoordinates(painter, {m_board, label, bottom}, margin, theme);
}

void PawnArt::paintDiagram(QPainter& painter, const QRectF& rect, const Diagram& diagram,
                           const Theme& theme) const {
    const Grid grid{m_board, rect, diagram.player};
    paintDiscs(painter, grid, positionAt(m_variant, diagram.position), theme);
    if (diagram.move) {
        const auto [from, to] = unpack(*diagram.move);
        paintArrow(painter, grid.center(from), grid.center(to), {diagram.marker}, theme);
    }
}

void PawnArt::paintExample(QPainter& painter, const QRectF& rect, Topic topic, int index,
                           Side /*player*/, const Theme& theme) const {
    PawnWords::examplesOf(startOf(m_variant), topic).at(index).picture.paint(painter, rect, theme);
}

int PawnArt::piecesOf(Side side) const {
    return startOf(m_variant).count(side == white ? Piece::WhitePawn : Piece::BlackPawn);
}

void PawnArt::paintPiece(QPainter& painter, const QRectF& rect, Side side,
                         const Theme& theme) const {
    paintPawn(painter, side, rect, theme);
}

void PawnArt::paintEmptyBoard(QPainter& painter, const QRectF& room, Side player,
                              const Theme& theme) const {
    const Grid grid = framedGrid(m_board, player, room);
    paintBoard(painter, grid, theme);
    for (int index = 0; index < m_board.squares() && m_variant.isInvented(); ++index) {
        const Square square = m_board.squareAt(index);
        const Piece piece = startOf(m_variant).pieceAt(square);
        // Small pawns show where the real ones start.
        pawns::paintPiece(
            painter, piece,
            shrunk(grid.cell(square), piece == Piece::Rock ? 0 : 0.25 * grid.cellSize()), theme);
    }
}

} // namespace hexapawn::pawns
