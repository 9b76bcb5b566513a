#pragma once

#include "ui/model/playback/scene.h"

namespace hexapawn {

/// Only `Normal` follows the `Pace`; the others are steady.
enum class Speed : std::uint8_t { Slow, Normal, Fast, VeryFast, Instant };

/// How long an event lasts, in milliseconds.
double durationOf(Phase phase, Length length, Mode mode, Speed speed);

/// The progress at which one picture tells most about an event.
double stillOf(Phase phase);

} // namespace hexapawn
