#pragma once

// The build chooses a sound_*.cpp and a speech_*.cpp.

#include "ui/model/sound/drivers.h"

#include <memory>

namespace hexapawn {

// Null in a build without one. Making a driver loads and opens nothing.
std::unique_ptr<SoundDriver> makeSoundDriver();
std::unique_ptr<SpeechDriver> makeSpeechDriver();

} // namespace hexapawn
