#pragma once

#include "ui/look/paint/drawing.h"

namespace hexapawn {

/// A fountain of beads behind a golden banner, at `progress` from 0 to 1.
void paintConfetti(QPainter& painter, const QRectF& rect, double progress, const QString& words);

} // namespace hexapawn
