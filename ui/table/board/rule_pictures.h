#pragma once

#include "ui/look/paint/theme.h"
#include "ui/look/words/game_words.h"

#include <QPainter>

namespace hexapawn {

/// A topic's pictures side by side, each above its words if those are given a size.
void paintExamples(QPainter& painter, const QRectF& room, const Setup& setup, Topic topic,
                   double textSize = 0, const Theme& theme = Theme::current());

} // namespace hexapawn
