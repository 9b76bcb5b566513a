#pragma once

#include "ui/model/playback/scene.h"

namespace hexapawn {

enum class Speed : std::uint8_t { Slow, Normal, Fast, VeryFast, Instant };

/// How long the scene's event lasts, in milliseconds.
double durationOf(const Scene& scene, Speed speed);

} // namespace hexapawn
