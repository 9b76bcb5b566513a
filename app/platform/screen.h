#pragma once

// The build chooses a screen_*.cpp.

class QWindow;

namespace hexapawn {

/// Holds off the screen saver and the display's power saving for as long as the window exists,
/// where the desktop allows that. For one window, which fills the screen.
void keepScreenLit(QWindow& window);

} // namespace hexapawn
