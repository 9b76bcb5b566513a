#pragma once

#include "ui/model/playback/icon.h"

#include <QIcon>

namespace hexapawn {

/// Line drawings that follow the theme and are sharp at any size.
QIcon iconOf(Icon icon);
void paintIcon(QPainter& painter, const QRectF& rect, Icon icon, const QColor& color);

} // namespace hexapawn
