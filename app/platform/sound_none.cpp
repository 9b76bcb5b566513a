#include "app/platform/audio_drivers.h"

namespace hexapawn {

std::unique_ptr<SoundDriver> makeSoundDriver() {
    return nullptr;
}

} // namespace hexapawn
