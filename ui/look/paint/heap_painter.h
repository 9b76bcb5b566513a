#pragma once

#include "ui/look/paint/drawing.h"

namespace hexapawn {

/// That many matchboxes, piled up on the bottom of `room`. The more there are, the larger is the
/// heap, and the smaller each box. Beyond some thousands, they are too small to be drawn one by
/// one.
void paintHeapOfBoxes(QPainter& painter, const QRectF& room, int boxes, const Theme& theme);
/// A disc that is full of them.
void paintBallOfBoxes(QPainter& painter, const QRectF& square, const Theme& theme);
/// A house that is full of matchboxes, with more beside it.
void paintRoomFullOfBoxes(QPainter& painter, const QRectF& room, const Theme& theme);

} // namespace hexapawn
