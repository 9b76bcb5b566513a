#pragma once

#include "core/play_table.h"
#include "ui/paint/drawing.h"

namespace hexapawn {

QColor colorOf(Marker marker);
/// Fills a circle of about that radius. No shape points anywhere, or it would read as an arrowhead.
QPainterPath shapeOf(Marker marker, QPointF center, double radius);

void paintBead(QPainter& painter, Marker marker, QPointF center, double radius);
/// The outline that a removed bead leaves.
void paintGhostBead(QPainter& painter, Marker marker, QPointF center, double radius,
                    const Theme& theme);

struct ArrowLook {
    /// An arrow without one is a hint.
    std::optional<Marker> marker;
    bool ghost = false;
    /// Arrows that cross are longer, so that each can be followed without its colour.
    bool crossed = false;
    /// On a label, arrows are bolder than on the big board.
    double weight = 1;
};

bool isCrossed(Move move, const Moves& moves);

/// From the middle of one square to that of a neighbour, with the bead's shape at the tail.
void paintArrow(QPainter& painter, QPointF from, QPointF to, const ArrowLook& look,
                const Theme& theme);

} // namespace hexapawn
