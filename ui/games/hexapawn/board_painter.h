#pragma once

#include "core/games/hexapawn/position.h"
#include "ui/look/paint/drawing.h"

namespace hexapawn::pawns {

/// Where the squares are. The player's side is at the bottom, on the board and on every label.
struct Grid {
    BoardSize board;
    QRectF rect;
    Side bottom = white;

    [[nodiscard]] double cellSize() const { return rect.width() / board.files; }
    [[nodiscard]] QRectF cell(Square square) const;
    [[nodiscard]] QPointF center(Square square) const { return cell(square).center(); }
};

void paintSquares(QPainter& painter, const Grid& grid, const QColor& light, const QColor& dark);

/// The squares of a framed board that is as large as `room` allows.
Grid framedGrid(BoardSize board, Side bottom, const QRectF& room);
QRectF frameAround(const Grid& grid);
/// In a margin that wide, to the left and below.
void paintCoordinates(QPainter& painter, const Grid& grid, double margin, const Theme& theme);
/// The frame with its letters and numbers, and the empty squares.
void paintBoard(QPainter& painter, const Grid& grid, const Theme& theme);

/// In the corner of the square on which a game was won.
void paintWinnersFlag(QPainter& painter, const QRectF& cell, const Theme& theme);
/// In front of a pawn that cannot move.
void paintBarrier(QPainter& painter, const Grid& grid, Square square, Side side,
                  const Theme& theme);
void paintPawn(QPainter& painter, Side side, const QRectF& cell, const Theme& theme);
void paintRock(QPainter& painter, const QRectF& cell, const Theme& theme);
void paintPiece(QPainter& painter, Piece piece, const QRectF& cell, const Theme& theme);
void paintPieces(QPainter& painter, const Grid& grid, const Position& position, const Theme& theme);

} // namespace hexapawn::pawns
