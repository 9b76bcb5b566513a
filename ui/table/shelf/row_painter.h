#pragma once

#include "ui/table/shelf/panel_layout.h"

namespace hexapawn {

/// What stands around boxes in a row: their numbers, and a line from each bead to the number that
/// it leaves. With the secret on show, the numbers that one should leave are golden.
void paintRowOfNumbers(QPainter& painter, const PanelLayout& layout, const Scene& scene,
                       bool showsSecret);

} // namespace hexapawn
