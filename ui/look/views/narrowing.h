#pragma once

#include <QLayout>

namespace hexapawn {

/// Makes a layout fit a phone: forms put their labels above their fields, and each row that is
/// wider than `width` becomes a column.
void narrowTo(QLayout& layout, int width);
/// Undoes that.
void widen(QLayout& layout);

} // namespace hexapawn
