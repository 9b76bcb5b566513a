#include "app/system_audio.h"

#include "app/platform/audio_drivers.h"
#include "ui/model/sound/audio.h"
#include "ui/model/sound/system_loudspeaker.h"
#include "ui/model/sound/system_voice.h"

namespace hexapawn {

void connectToSystem(Audio& audio) {
    auto sound = makeSoundDriver();
    auto speech = makeSpeechDriver();
    audio.use(sound ? std::make_unique<SystemLoudspeaker>(std::move(sound)) : nullptr,
              speech ? std::make_unique<SystemVoice>(std::move(speech)) : nullptr);
}

} // namespace hexapawn
