#pragma once

#include <cstdint>

namespace hexapawn {

enum class Sound : std::uint8_t { Rattle, Tray, Clink, Flutter, Cheer, Fanfare };

/// A sound, made to fit one event.
struct Cue {
    Sound sound = Sound::Rattle;
    /// How long the event lasts.
    double milliseconds = 0;
    /// In the box that rattles.
    int beads = 0;

    bool operator==(const Cue&) const = default;
};

} // namespace hexapawn
