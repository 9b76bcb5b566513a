#include "ui/model/playback/timing.h"

namespace hexapawn {

double durationOf(Phase phase, Length length, Mode mode, Speed speed) {
    static constexpr std::array factors{2.0, 1.0, 0.3, 0.1, 0.0};
    const double factor = factors.at(static_cast<int>(speed));
    if (phase == Phase::Over) {
        constexpr double pauseInTraining = 700;
        return mode == Mode::Training ? factor * pauseInTraining : 0;
    }
    if (speed == Speed::Normal) {
        return length.paced;
    }
    // The celebration is no faster for a player in a hurry; only "instant" leaves it out.
    return length.full * (phase == Phase::Proof && speed != Speed::Instant ? 1 : factor);
}

double stillOf(Phase phase) {
    switch (phase) {
    case Phase::Shake:
        return 0;
    case Phase::Proof:
        return 0.5;
    case Phase::Ending:
        return 0.85;
    case Phase::Cut:
        return 0.75;
    default:
        return 1;
    }
}

} // namespace hexapawn
