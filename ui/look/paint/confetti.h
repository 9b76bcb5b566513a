#pragma once

#include "ui/look/paint/drawing.h"

namespace hexapawn {

/// A fountain of that many pennants, at `progress` from 0 to 1.
void paintConfetti(QPainter& painter, const QRectF& rect, double progress, int count);

/// A golden banner that comes and goes in the same time.
void paintBanner(QPainter& painter, const QRectF& rect, double progress, const QString& words);

} // namespace hexapawn
