#include "ui/state/animator.h"

namespace hexapawn {
namespace {

constexpr int frameMilliseconds = 16;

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
    case Phase::Draw:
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

Animator::Animator() : m_scene{Session().atRest()} {}

double Animator::duration() const {
    static constexpr std::array factors{2.2, 1.0, 0.4, 0.1, 0.0};
    const double factor = factors.at(static_cast<int>(m_speed));
    // The celebration is no faster for a player in a hurry; only "instant" leaves it out.
    const bool keepsItsLength = m_scene.phase == Phase::Proof && factor > 0;
    return normalMilliseconds(m_scene.phase, m_scene.mode) * (keepsItsLength ? 1 : factor);
}

void Animator::enter(std::size_t index) {
    m_index = index;
    const Phase phase = m_events[index].phase;
    const bool isChore = phase == Phase::FindBox || phase == Phase::Shake || phase == Phase::Learn;
    m_scene = {m_events[index], 0, isChore && m_handsOn && m_scene.mode == Mode::Play,
               m_scene.mode};
}

void Animator::leaveEvent() {
    if (m_index + 1 < m_events.size()) {
        enter(m_index + 1);
    } else {
        m_scene.progress = 1;
        m_finished = true;
    }
}

void Animator::settle() {
    while (isMoving() && duration() <= 0) {
        leaveEvent();
    }
    updateTimer();
    emit sceneChanged();
    if (m_finished) {
        emit finished();
    }
}

void Animator::updateTimer() {
    if (!isMoving() || m_paused) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_sinceFrame.start();
        m_timer.start(frameMilliseconds, Qt::PreciseTimer, this);
    }
}

void Animator::play(Events events, Mode mode) {
    ++m_playCount;
    m_events = std::move(events);
    m_scene.mode = mode;
    m_finished = false;
    m_paused = m_paused && mode == Mode::Training;
    enter(0);
    settle();
}

void Animator::show(const Event& event, Mode mode) {
    ++m_playCount;
    m_events = {event};
    m_index = 0;
    m_scene = {event, 1, false, mode};
    m_finished = true;
    settle();
}

void Animator::timerEvent(QTimerEvent* /*event*/) {
    advance(static_cast<double>(m_sinceFrame.restart()));
}

void Animator::advance(double milliseconds) {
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

void Animator::skipEvent() {
    if (isMoving()) {
        leaveEvent();
        settle();
    }
}

void Animator::skip() {
    if (!isMoving()) {
        return;
    }
    do {
        leaveEvent();
    } while (isMoving() && m_scene.phase != Phase::Proof);
    settle();
}

void Animator::finishChore() {
    if (m_scene.waitsForChore) {
        m_scene.waitsForChore = false;
        settle();
    }
}

void Animator::setSpeed(Speed speed) {
    m_speed = speed;
    if (isMoving()) {
        settle();
    }
}

void Animator::setHandsOn(bool handsOn) {
    m_handsOn = handsOn;
    if (!handsOn) {
        finishChore();
    }
}

void Animator::setPaused(bool paused) {
    m_paused = paused;
    updateTimer();
}

} // namespace hexapawn
