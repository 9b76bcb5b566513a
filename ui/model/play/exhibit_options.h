#pragma once

#include "core/machine/brain.h"
#include "ui/model/playback/timing.h"

#include <chrono>

namespace hexapawn {

/// What staff choose for an exhibit.
struct ExhibitOptions {
    /// Every visitor starts from this.
    SharedBrain brain = std::make_shared<const Brain>();
    Generator generator{};
    std::chrono::milliseconds idleTime = std::chrono::seconds(90);
    Speed speed = Speed::Normal;
    bool hasSound = false;
    /// The games that visitors may pick, besides that of the brain.
    Families offered = catalog::families();
};

} // namespace hexapawn
