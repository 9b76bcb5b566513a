#pragma once

#include "ui/look/paint/drawing.h"

namespace hexapawn {

/// A way to beat the machine, with the foot of its pole at `foot`. As `fallen` goes from 0 to 1 it
/// topples, and only its outline stays.
void paintFlag(QPainter& painter, QPointF foot, double height, double fallen, const Theme& theme);
/// The largest standing flag in the middle of `room`.
void paintFlag(QPainter& painter, const QRectF& room, const Theme& theme);
/// A game that the machine wins.
void paintDot(QPainter& painter, QPointF center, double radius, const Theme& theme);
/// A drawn game: an equals sign.
void paintDrawSign(QPainter& painter, QPointF center, double radius, const Theme& theme);
/// A white arrow that points down, at `tip`.
void paintHintArrow(QPainter& painter, QPointF tip, double length);
/// The wooden frame of a board. `width` is that of its sides.
void paintFrame(QPainter& painter, const QRectF& frame, double width, const Theme& theme);
/// The lines between a board's squares and around them, for line art.
void paintGridLines(QPainter& painter, const QRectF& board, QSize squares, const Theme& theme);
/// Strikes something out.
void paintCross(QPainter& painter, QPointF center, double radius,
                const QColor& color = Theme::light().bad);
/// Two rising letters Z, for a box that is no longer needed.
void paintSleepSign(QPainter& painter, const QRectF& square, const Theme& theme);

/// A hand whose fingertip is at `tip`.
void paintPointer(QPainter& painter, QPointF tip, double size);
/// Leads from one picture to the next.
void paintChevron(QPainter& painter, QPointF center, double radius, const Theme& theme);
/// `rect` is 100 wide for 140 high.
void paintJar(QPainter& painter, const QRectF& rect, const Theme& theme);

} // namespace hexapawn
