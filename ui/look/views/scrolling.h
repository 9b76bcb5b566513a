#pragma once

#include <QScroller>

namespace hexapawn {

/// The viewport's scroller for a finger, which stops at the ends.
QScroller& firmScroller(QObject& viewport);

} // namespace hexapawn
