#pragma once

namespace hexapawn {

class Audio;

/// Gives it the browser's loudspeaker and voices.
void connectToPage(Audio& audio);
/// A browser finds its voices only after a while.
void noteNewVoices();

} // namespace hexapawn
