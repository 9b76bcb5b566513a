#pragma once

#include "ui/model/sound/cue.h"
#include "ui/model/sound/drivers.h"

#include <vector>

namespace hexapawn {

using Samples = std::vector<std::int16_t>;

/// For a `SoundDriver`. The same cue always gives the same samples, which start and end at rest.
Samples synthesize(const Cue& cue);

} // namespace hexapawn
