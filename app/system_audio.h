#pragma once

namespace hexapawn {

class Audio;

/// Gives it this system's loudspeaker and voice, as far as the build has drivers for them.
void connectToSystem(Audio& audio);

} // namespace hexapawn
