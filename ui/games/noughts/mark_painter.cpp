#include "ui/games/noughts/mark_painter.h"

#include "core/games/noughts/noughts.h"
#include "ui/look/paint/signs.h"

#include <cmath>

namespace hexapawn::noughts {

QRectF cellOf(const QRectF& grid, int square) {
    const double size = grid.width() / 3;
    const int row = square / 3;
    return {grid.left() + ((square % 3) * size), grid.top() + (row * size), size, size};
}

void paintMark(QPainter& painter, const QRectF& cell, Side side, const Theme& theme,
               double picked) {
    const auto draw = [&](QPainter& canvas) {
        // Both are darker than any bead, so that a label's marks and beads are not confused.
        const QColor color = side == Side::First || theme.isLineArt ? theme.ink : QColor(0x7A3F17);
        const QRectF mark = shrunk(cell, 0.23 * cell.width());
        canvas.setBrush(Qt::NoBrush);
        canvas.setPen(roundPen(color, std::max(1.1, 0.125 * cell.width())));
        if (side == Side::Second) {
            canvas.drawArc(shrunk(mark, -0.02 * cell.width()), 100 * 16, qRound(360 * 16 * picked));
            return;
        }
        canvas.drawLine(mark.topLeft(),
                        between(mark.topLeft(), mark.bottomRight(), std::min(1.0, 2 * picked)));
        if (picked > 0.5) {
            canvas.drawLine(mark.topRight(),
                            between(mark.topRight(), mark.bottomLeft(), (2 * picked) - 1));
        }
    };
    if (picked >= 1) {
        paintCached(painter, cacheKey("mark", side, theme.id), cell, draw);
    } else if (picked > 0) {
        const PainterScope scope(painter);
        draw(painter);
    }
}

void paintRow(QPainter& painter, const QRectF& grid, std::pair<int, int> ends, const Theme& theme) {
    const PainterScope scope(painter);
    const QLineF row(cellOf(grid, ends.first).center(), cellOf(grid, ends.second).center());
    painter.setPen(
        roundPen(theme.isLineArt ? theme.ink : QColor(255, 150, 26, 190), 0.045 * grid.width()));
    painter.drawLine(row.pointAt(-0.14), row.pointAt(1.14));
}

void paintDifferences(QPainter& painter, const QRectF& grid, PositionId position,
                      PositionId other) {
    for (int square = 0; square < squares; ++square) {
        if (markAt(position, square) != markAt(other, square)) {
            fillRounded(painter, shrunk(cellOf(grid, square), 0.02 * grid.width()),
                        0.04 * grid.width(), Qt::NoBrush,
                        QPen(Theme::light().bad, 0.022 * grid.width()));
        }
    }
}

QRectF gridIn(const QRectF& room) {
    const double size = 3 * std::floor(0.3 * std::min(room.width(), room.height()));
    return {squareAround(room.center(), size / 2).topLeft().toPoint(), QSizeF(size, size)};
}

void paintCoordinates(QPainter& painter, const QRectF& grid, double margin, const Theme& theme) {
    const TextStyle style{0.66 * margin, theme.onFrame, Qt::AlignCenter, true};
    for (int line = 0; line < 3; ++line) {
        const QPointF middle = cellOf(grid, 4 * line).center();
        paintText(painter, squareAround({middle.x(), grid.bottom() + (margin / 2)}, margin / 2),
                  QChar('a' + line), style);
        paintText(painter, squareAround({grid.left() - (margin / 2), middle.y()}, margin / 2),
                  QString::number(3 - line), style);
    }
}

void paintBoard(QPainter& painter, const QRectF& room, const Theme& theme) {
    const QRectF grid = gridIn(room);
    const double width = std::floor(0.055 * grid.width());
    const QRectF frame = shrunk(grid, -width);
    paintCached(painter, cacheKey("noughts", theme.id), frame, [&](QPainter& canvas) {
        paintFrame(canvas, frame, width, theme);
        canvas.fillRect(grid, theme.darkSquare);

        if (theme.isLineArt) {
            paintGridLines(canvas, grid, {3, 3}, theme);
        } else {
            for (int square = 0; square < squares; ++square) {
                const QRectF tile = shrunk(cellOf(grid, square), 0.012 * grid.width());
                fillRounded(canvas, tile.translated(0, 0.006 * grid.width()), 0.03 * grid.width(),
                            theme.darkSquare.darker(118));
                fillRounded(canvas, tile, 0.03 * grid.width(), theme.lightSquare);
            }
        }
        paintCoordinates(canvas, grid, width, theme);
    });
}

} // namespace hexapawn::noughts
