#include "ui/model/sound/cue_follower.h"

namespace hexapawn {
namespace {

/// An event that ends by itself has at most this much left in its last frame.
constexpr double slowestFrameMilliseconds = 60;

std::optional<Cue> cueOf(const Scene& scene, double milliseconds) {
    const auto cueIf = [&](bool sounds, Sound sound, int beads = 0) {
        return sounds ? std::optional(Cue{sound, milliseconds, beads}) : std::nullopt;
    };
    switch (scene.phase) {
    case Phase::Shake: {
        const int beads = scene.brain->machine().total(scene.node().box);
        return cueIf(beads > 0, Sound::Rattle, beads);
    }
    case Phase::Pick:
    case Phase::TurnDial:
        return Cue{Sound::Tray, milliseconds};
    case Phase::Ending:
        return cueIf(scene.game.isByPerson() && scene.value() == Value::Loss, Sound::Cheer);
    case Phase::Learn:
        return cueIf(scene.lesson[scene.change].amount < 0, Sound::Clink);
    case Phase::WaysFall:
        return Cue{Sound::Flutter, milliseconds};
    case Phase::Proof:
        return Cue{Sound::Fanfare, milliseconds};
    default:
        return std::nullopt;
    }
}

} // namespace

CueFollower::CueFollower(const Playback& playback, QObject* parent)
    : QObject(parent), m_playback(playback) {
    connect(&playback, &Playback::sceneChanged, this, &CueFollower::followScene);
    connect(&playback, &Playback::frameChanged, this, &CueFollower::followFrame);
}

void CueFollower::followScene() {
    const Scene& scene = m_playback.scene();
    if (m_playback.isMoving() && m_playback.elapsedShare() > 0) {
        return; // The same event, at another speed.
    }
    if (std::exchange(m_millisecondsLeft, std::nullopt) > slowestFrameMilliseconds) {
        emit skipped();
    }
    const bool trains = scene.mode == Mode::Training;
    const bool trainsFast = trains && m_playback.tempo() > Speed::Normal;
    // A run celebrates its result once it has left the mode, however fast it was.
    const bool endsTraining =
        std::exchange(m_wasTraining, trains) && !trains && scene.phase == Phase::Proof;
    m_waiting = m_playback.isMoving() && !trainsFast && !endsTraining
                    ? cueOf(scene, m_playback.duration())
                    : std::nullopt;
    followFrame();
}

void CueFollower::followFrame() {
    const bool isDue = m_waiting && (m_waiting->sound != Sound::Clink ||
                                     m_playback.elapsedShare() >= Scene::flightShare);
    if (isDue || m_millisecondsLeft) {
        m_millisecondsLeft = (1 - m_playback.elapsedShare()) * m_playback.duration();
    }
    if (isDue) {
        emit due(*std::exchange(m_waiting, std::nullopt));
    }
}

} // namespace hexapawn
