#include "ui/model/playback/timing.h"

#include <array>

namespace hexapawn {
namespace {

constexpr double glideMilliseconds = 340;

double factorOf(Speed speed) {
    static constexpr std::array factors{2.2, 1.0, 0.4, 0.1, 0.0};
    return factors.at(static_cast<int>(speed));
}

double normalMilliseconds(const Scene& scene) {
    switch (scene.phase) {
    case Phase::Ready:
        return 0;
    case Phase::Move:
        return scene.openNode() != nullptr ? 700 : glideMilliseconds;
    case Phase::PutBack:
        return 500;
    case Phase::FindBox:
    case Phase::TurnOver:
    case Phase::Shake:
        return 900;
    case Phase::PickBead:
    case Phase::WaysFall:
        return 1100;
    case Phase::Ending:
        return scene.blamesOneBead() ? 3000 : 1300;
    case Phase::Learn:
        return scene.lesson.size() > 1 ? 1000 : 1900;
    case Phase::Cut:
        return scene.analysis->ways.boxesInReach() < scene.former->ways.boxesInReach() ? 2000 : 500;
    case Phase::Proof:
        return 3000;
    case Phase::Over:
        return scene.mode == Mode::Training ? 700 : 0;
    }
    return 0;
}

} // namespace

double durationOf(const Scene& scene, Speed speed) {
    // The celebration is no faster for a player in a hurry; only "instant" leaves it out.
    const bool keepsItsLength = scene.phase == Phase::Proof && speed != Speed::Instant;
    return normalMilliseconds(scene) * (keepsItsLength ? 1 : factorOf(speed));
}

} // namespace hexapawn
