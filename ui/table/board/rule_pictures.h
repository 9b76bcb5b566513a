#pragma once

#include "ui/look/words/game_words.h"

#include <QPainter>

namespace hexapawn {

/// A topic's pictures side by side, each above its words if there is room for those.
void paintExamples(QPainter& painter, const QRectF& room, const Setup& setup, Topic topic,
                   double textSize);

} // namespace hexapawn
