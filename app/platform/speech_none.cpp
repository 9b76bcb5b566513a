#include "app/platform/audio_drivers.h"

namespace hexapawn {

std::unique_ptr<SpeechDriver> makeSpeechDriver() {
    return nullptr;
}

} // namespace hexapawn
