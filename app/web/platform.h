#pragma once

namespace hexapawn {

/// Keeps Qt's browser plugin for windows, pointers and fonts, and takes over the rest. Call once,
/// after the application object is made and before any window is.
void adaptPlatform();

} // namespace hexapawn
