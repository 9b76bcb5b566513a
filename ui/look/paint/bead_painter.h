#pragma once

#include "core/machine/bead.h"
#include "ui/look/paint/drawing.h"

namespace hexapawn {

QColor colorOf(Marker marker);
/// Fills a circle of about that radius. No shape points anywhere, or it would read as an arrowhead.
QPainterPath shapeOf(Marker marker, QPointF center, double radius);

/// Only line art changes a bead.
void paintBead(QPainter& painter, Marker marker, QPointF center, double radius,
               const Theme& theme = Theme::light());
/// The outline that a removed bead leaves.
void paintGhostBead(QPainter& painter, Marker marker, QPointF center, double radius,
                    const Theme& theme);

/// The same without the cache, for pictures that are cached as a whole.
void paintBeadShape(QPainter& painter, Marker marker, QPointF center, double radius,
                    const Theme& theme = Theme::light());

} // namespace hexapawn
