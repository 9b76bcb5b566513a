#pragma once

#include <QWidget>

/// Where Tab enters and leaves a window that is only one part of a browser.
namespace hexapawn::tab_order {

enum class Direction : std::uint8_t { Forward, Back };

/// Never from a dialog or a menu.
bool leaves(QWidget& window, Direction direction);
void enter(QWidget& window, Direction direction);

} // namespace hexapawn::tab_order
