#include "ui/playback/playback.h"

#include "core/play/session.h"

namespace hexapawn {
namespace {

double normalMilliseconds(Phase phase, Mode mode) {
    switch (phase) {
    case Phase::Ready:
        return 0;
    case Phase::Move:
        return 340;
    case Phase::FindBox:
    case Phase::Shake:
        return 600;
    case Phase::TurnOver:
    case Phase::DrawBead:
    case Phase::Ending:
        return 800;
    case Phase::Learn:
        return 1100;
    case Phase::Proof:
        return 3000;
    case Phase::Over:
        return mode == Mode::Training ? 700 : 0;
    }
    return 0;
}

} // namespace

Playback::Playback() : m_scene{Session().atRest()} {
    connect(&m_animator, &Animator::elapsed, this, &Playback::advance);
}

double Playback::duration() const {
    static constexpr std::array factors{2.2, 1.0, 0.4, 0.1, 0.0};
    const double factor = factors.at(static_cast<int>(m_speed));
    // The celebration is no faster for a player in a hurry; only "instant" leaves it out.
    const bool keepsItsLength = m_scene.phase == Phase::Proof && factor > 0;
    return normalMilliseconds(m_scene.phase, m_scene.mode) * (keepsItsLength ? 1 : factor);
}

void Playback::load(Events events, Mode mode) {
    m_events = std::move(events);
    m_scene.mode = mode;
    m_isAnnouncement = false;
    m_finished = false;
    m_paused = m_paused && mode == Mode::Training;
    enter(0);
}

void Playback::enter(std::size_t index) {
    m_index = index;
    m_scene = {m_events[index], 0, false, m_scene.mode};
    const Phase phase = m_scene.phase;
    const bool isChore = phase == Phase::FindBox || phase == Phase::Shake || phase == Phase::Learn;
    m_scene.waitsForChore = isChore && isHandsOn() && m_scene.mode == Mode::Play;
}

void Playback::leaveEvent() {
    if (m_index + 1 < m_events.size()) {
        enter(m_index + 1);
    } else {
        m_scene.progress = 1;
        m_finished = true;
    }
}

void Playback::settle() {
    while (isMoving() && duration() <= 0) {
        leaveEvent();
    }
    m_animator.setRunning(isMoving() && !m_paused);
    if (!m_isAnnouncement) {
        m_remark.reset();
    }
    emit sceneChanged();
    emit changed();
    if (m_finished) {
        emit finished();
    }
}

void Playback::play(Events events, Mode mode) {
    load(std::move(events), mode);
    settle();
}

void Playback::show(const Event& event, Mode mode) {
    load({event}, mode);
    leaveEvent();
    settle();
}

const Remark* Playback::remark() const {
    return m_remark && !(m_isAnnouncement && m_scene.waitsForChore) ? &*m_remark : nullptr;
}

void Playback::say(std::optional<Remark> remark) {
    m_remark = std::move(remark);
    m_isAnnouncement = false;
    emit changed();
}

void Playback::announce(Remark remark) {
    m_remark = std::move(remark);
    m_isAnnouncement = true;
    emit changed();
}

void Playback::advance(double milliseconds) {
    if (!isMoving()) {
        return;
    }
    m_scene.progress += milliseconds / duration();
    if (m_scene.progress < 1) {
        emit frameChanged();
    } else {
        skipEvent();
    }
}

void Playback::skipEvent() {
    if (isMoving()) {
        leaveEvent();
        settle();
    }
}

void Playback::skip() {
    if (!isMoving()) {
        return;
    }
    do {
        leaveEvent();
    } while (isMoving() && m_scene.phase != Phase::Proof);
    settle();
}

void Playback::finishChore() {
    if (m_scene.waitsForChore) {
        m_scene.waitsForChore = false;
        settle();
    }
}

void Playback::setSpeed(Speed speed) {
    m_speed = speed;
    if (isMoving()) {
        settle();
    }
    emit speedChanged(speed);
}

void Playback::setHandsOn(bool handsOn) {
    m_wantsHandsOn = handsOn;
    if (!handsOn) {
        finishChore();
    }
    emit handsOnChosen(handsOn);
}

void Playback::setPaused(bool paused) {
    m_paused = paused;
    m_animator.setRunning(isMoving() && !m_paused);
}

} // namespace hexapawn
