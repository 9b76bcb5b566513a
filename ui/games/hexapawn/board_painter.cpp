#include "ui/games/hexapawn/board_painter.h"

#include "ui/look/paint/signs.h"

#include <QtMath>

namespace hexapawn::pawns {
namespace {

/// In squares.
double frameWidth(BoardSize board) {
    return 0.055 * std::max(board.files, board.ranks);
}

} // namespace

QRectF Grid::cell(Square square) const {
    const bool upright = bottom == white;
    const int column = upright ? square.file : board.files - 1 - square.file;
    const int row = upright ? board.ranks - 1 - square.rank : square.rank;
    const double size = cellSize();
    return {rect.left() + (column * size), rect.top() + (row * size), size, size};
}

void paintSquares(QPainter& painter, const Grid& grid, const QColor& light, const QColor& dark) {
    painter.fillRect(grid.rect, light);
    for (int index = 0; index < grid.board.squares(); ++index) {
        if (const Square square = grid.board.squareAt(index);
            (square.file + square.rank) % 2 == 0) {
            painter.fillRect(grid.cell(square), dark);
        }
    }
}

Grid framedGrid(BoardSize board, Side bottom, const QRectF& room) {
    const QSizeF shape(board.files + (2 * frameWidth(board)),
                       board.ranks + (2 * frameWidth(board)));
    const double cell = std::max(1.0, std::floor(fitted(shape, room).width() / shape.width()));
    QRectF rect(0, 0, cell * board.files, cell * board.ranks);
    rect.moveCenter(room.center());
    rect.moveTopLeft(rect.topLeft().toPoint());
    return {board, rect, bottom};
}

QRectF frameAround(const Grid& grid) {
    return shrunk(grid.rect, -std::floor(frameWidth(grid.board) * grid.cellSize()));
}

void paintCoordinates(QPainter& painter, const Grid& grid, double margin, const Theme& theme) {
    const TextStyle style{0.66 * margin, theme.onFrame, Qt::AlignCenter, true};
    for (int file = 0; file < grid.board.files; ++file) {
        const QPointF place(grid.center({file, 0}).x(), grid.rect.bottom() + (margin / 2));
        paintText(painter, squareAround(place, margin / 2), QChar('a' + file), style);
    }
    for (int rank = 0; rank < grid.board.ranks; ++rank) {
        const QPointF place(grid.rect.left() - (margin / 2), grid.center({0, rank}).y());
        paintText(painter, squareAround(place, margin / 2), QString::number(rank + 1), style);
    }
}

void paintBoard(QPainter& painter, const Grid& grid, const Theme& theme) {
    const QRectF frame = frameAround(grid);
    const QString key =
        cacheKey("board", grid.board.files, grid.board.ranks, grid.bottom, theme.id);
    paintCached(painter, key, frame, [&](QPainter& canvas) {
        const double width = grid.rect.left() - frame.left();
        paintFrame(canvas, frame, width, theme);
        paintSquares(canvas, grid, theme.lightSquare, theme.darkSquare);
        if (theme.isLineArt) {
            paintGridLines(canvas, grid.rect, {grid.board.files, grid.board.ranks}, theme);
        }

        paintCoordinates(canvas, grid, width, theme);
    });
}

void paintWinnersFlag(QPainter& painter, const QRectF& cell, const Theme& theme) {
    paintFlag(painter, cell.topLeft() + (QPointF(0.7, 0.52) * cell.width()), 0.42 * cell.width(), 0,
              theme.onBoard());
}

void paintBarrier(QPainter& painter, const Grid& grid, Square square, Side side,
                  const Theme& theme) {
    const QPointF ahead = grid.center({square.file, square.rank + (side == white ? 1 : -1)});
    QRectF bar({}, QSizeF(0.74, 0.12) * grid.cellSize());
    bar.moveCenter(between(grid.center(square), ahead, 0.5));
    paintCached(painter, cacheKey("barrier", theme.onBoard().id), shrunk(bar, -2),
                [&](QPainter& canvas) {
                    const QColor red = theme.onBoard().bad;
                    fillRounded(canvas, bar, 0.2 * bar.height(), Qt::white, QPen(red, 1.5));
                    for (int stripe = 0; stripe < 5; stripe += 2) {
                        canvas.fillRect(QRectF(bar.left() + (stripe * bar.width() / 5), bar.top(),
                                               bar.width() / 5, bar.height()),
                                        red);
                    }
                });
}

void paintPawn(QPainter& painter, Side side, const QRectF& cell, const Theme& theme) {
    // Body, foot, collar and head, in hundredths of a square.
    static const std::array parts{
        pathFrom("M 42.5 42 C 42.5 58 38 67 29 76 L 71 76 C 62 67 57.5 58 57.5 42 Z"),
        pathFrom("M 30 75 L 70 75 Q 77 76 77 83 L 77 85 Q 77 87 75 87 L 25 87 Q 23 87 23 85 "
                 "L 23 83 Q 23 76 30 75 Z"),
        pathFrom("M 38 38 L 62 38 C 68 38 68 45.5 62 45.5 L 38 45.5 C 32 45.5 32 38 38 38 Z"),
        pathFrom("O 50 26 13.5")};
    paintCached(painter, cacheKey("pawn", side, theme.id), cell, [&](QPainter& canvas) {
        canvas.translate(cell.topLeft());
        canvas.scale(cell.width() / 100, cell.height() / 100);
        const bool isWhite = side == white;
        QBrush fill(isWhite ? QColor(Qt::white) : theme.ink);
        if (!theme.isPaper) {
            canvas.setPen(Qt::NoPen);
            canvas.setBrush(QColor(40, 20, 0, 48));
            canvas.drawEllipse(QPointF(52, 87), 32, 5);
            QLinearGradient light(28, 0, 74, 0);
            light.setStops(isWhite
                               ? QGradientStops{{0, 0xF4EEE2}, {0.3, 0xFFFFFF}, {1, 0xD9CFBC}}
                               : QGradientStops{{0, 0x332D28}, {0.32, 0x5C534B}, {0.75, 0x24201C}});
            fill = light;
        }
        canvas.setBrush(fill);
        canvas.setPen(
            roundPen(isWhite ? theme.ink : theme.ink.darker(220), theme.isLineArt ? 4.5 : 1.7));
        for (const QPainterPath& part : parts) {
            canvas.drawPath(part);
        }
    });
}

void paintRock(QPainter& painter, const QRectF& cell, const Theme& theme) {
    // In hundredths of a square.
    static const QPainterPath body =
        pathFrom("M 13 72 L 17 46 L 34 24 L 61 19 L 80 37 L 88 68 L 77 84 L 26 85 Z");
    static const QPainterPath lit = pathFrom("M 17 46 L 34 24 L 61 19 L 60 44 L 38 56 Z");
    static const QPainterPath shaded = pathFrom("M 60 44 L 80 37 L 88 68 L 77 84 L 66 84 Z");
    paintCached(painter, cacheKey("rock", theme.id), cell, [&](QPainter& canvas) {
        canvas.translate(cell.topLeft());
        canvas.scale(cell.width() / 100, cell.height() / 100);
        const QPen edge = roundPen(theme.ink, theme.isLineArt ? 4 : 2);
        canvas.fillPath(body, theme.isLineArt ? QColor(Qt::white) : QColor(0x8D9299));
        for (const auto& [facet, color] : {std::pair(lit, 0xB9BEC4), std::pair(shaded, 0x6B7078)}) {
            if (theme.isLineArt) {
                canvas.strokePath(facet, edge);
            } else {
                canvas.fillPath(facet, QColor(color));
            }
        }
        canvas.strokePath(body, edge);
    });
}

void paintPiece(QPainter& painter, Piece piece, const QRectF& cell, const Theme& theme) {
    if (piece == Piece::Rock) {
        paintRock(painter, cell, theme);
    } else if (piece != Piece::None) {
        paintPawn(painter, piece == Piece::WhitePawn ? white : black, cell, theme);
    }
}

void paintPieces(QPainter& painter, const Grid& grid, const Position& position,
                 const Theme& theme) {
    for (int index = 0; index < grid.board.squares(); ++index) {
        const Square square = grid.board.squareAt(index);
        paintPiece(painter, position.pieceAt(square), grid.cell(square), theme);
    }
}

} // namespace hexapawn::pawns
