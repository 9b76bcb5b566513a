#pragma once

#include "core/games/hexapawn/board.h"
#include "ui/look/paint/bead_painter.h"

#include <span>

namespace hexapawn::pawns {

struct ArrowLook {
    /// An arrow without one is a hint.
    std::optional<Marker> marker;
    /// Faded and crossed out.
    bool isLost = false;
    /// Arrows that cross are longer, so that each can be followed without its colour.
    bool crossed = false;

    /// On a label, arrows are bolder than on the big board.
    double weight = 1;
    /// Of an arrow without a marker.
    QRgb plainColor = 0xFFFFFF;
};

bool isCrossed(Move move, std::span<const Move> moves);

/// From the middle of one square to that of a neighbour, with the bead's shape at the tail.
void paintArrow(QPainter& painter, QPointF from, QPointF to, const ArrowLook& look,
                const Theme& theme);

} // namespace hexapawn::pawns
