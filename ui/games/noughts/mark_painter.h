#pragma once

#include "core/game/game_graph.h"
#include "ui/look/paint/theme.h"

#include <QPainter>

namespace hexapawn::noughts {

/// One of the nine squares of `grid`.
QRectF cellOf(const QRectF& grid, int square);

/// A cross or a nought, drawn that far from 0 to 1.
void paintMark(QPainter& painter, const QRectF& cell, Side side, const Theme& theme,
               double picked = 1);
/// The stroke through three in a row.
void paintRow(QPainter& painter, const QRectF& grid, std::pair<int, int> ends, const Theme& theme);
/// A square whose mark is not the same in both positions gets a red frame.
void paintDifferences(QPainter& painter, const QRectF& grid, PositionId position, PositionId other);

/// The squares inside the frame of a board that is as large as `room` allows.
QRectF gridIn(const QRectF& room);
/// The frame with its letters and numbers, and the empty squares.
void paintBoard(QPainter& painter, const QRectF& room, const Theme& theme);
/// In a margin that wide, to the left and below.
void paintCoordinates(QPainter& painter, const QRectF& grid, double margin, const Theme& theme);

} // namespace hexapawn::noughts
