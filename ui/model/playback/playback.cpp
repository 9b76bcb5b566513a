#include "ui/model/playback/playback.h"

#include "core/play/session.h"

namespace hexapawn {
namespace {

constexpr double regrowthMilliseconds = 600;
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
    case Phase::DrawBead:
    case Phase::WaysFall:
        return 1100;
    case Phase::Ending:
        return scene.blamesOneBead() ? 3000 : 1300;
    case Phase::Learn:
        return scene.lesson.size() > 1 ? 1000 : 1900;
    case Phase::Cut:
        return scene.standing->ways.boxesInReach() < scene.former->ways.boxesInReach() ? 2000 : 500;
    case Phase::Proof:
        return 3000;
    case Phase::Over:
        return scene.mode == Mode::Training ? 700 : 0;
    }
    return 0;
}

} // namespace

Playback::Playback() : m_scene{Session().atRest()} {
    followBrain();
    connect(&m_animator, &Animator::elapsed, this, &Playback::advance);
}

double Playback::duration() const {
    const double factor = factorOf(m_speed);
    // The celebration is no faster for a player in a hurry; only "instant" leaves it out.
    const bool keepsItsLength = m_scene.phase == Phase::Proof && factor > 0;
    return normalMilliseconds(m_scene) * (keepsItsLength ? 1 : factor);
}

void Playback::load(Events events, Mode mode) {
    m_events = std::move(events);
    m_scene.mode = mode;
    m_isAnnouncement = false;
    m_finished = false;
    m_paused = m_paused && mode == Mode::Training;
    const auto before = m_scene.standing;
    enter(0);
    if (m_scene.standing != before && m_scene.former == before && m_speed != Speed::Instant) {
        m_scene.regrowth = 0;
    }
}

void Playback::enter(std::size_t index) {
    m_index = index;
    static_cast<Event&>(m_scene) = m_events[index];
    m_scene.progress = 0;
    followBrain();
    followGuide();
    const Phase phase = m_scene.phase;
    const bool isChore = phase == Phase::FindBox || phase == Phase::Shake || phase == Phase::Learn;
    const auto step = m_scene.guideStep();
    m_scene.waitsForChore = m_scene.guide ? step && Guide::holds(*step)
                                          : isChore && isHandsOn() && m_scene.mode == Mode::Play;
}

void Playback::mirror(const Playback& lead, Side side) {
    const auto acts = [&lead, side] {
        return lead.scene().isDuel() && lead.scene().setup().side == side;
    };
    connect(&lead, &Playback::sceneChanged, this, [this, &lead, acts] {
        const Scene& shown = lead.scene();
        if (!shown.isDuel()) {
            return;
        }
        static_cast<Event&>(m_scene) = acts() ? Event(shown) : shown.ofPartner();
        m_scene.progress = acts() ? shown.progress : 1;
        m_scene.mode = shown.mode;
        m_speed = lead.m_speed;
        m_finished = lead.m_finished;
        followBrain();
        emit sceneChanged();
        emit changed();
    });
    connect(&lead, &Playback::frameChanged, this, [this, &lead, acts] {
        if (acts()) {
            m_scene.progress = lead.scene().progress;
            emit frameChanged();
        }
    });
}

void Playback::followBrain() {
    if (!m_scene.brain) {
        return;
    }
    const Machine& machine = m_scene.brain->machine();
    if (m_scene.standing && m_scene.standing->machine == machine) {
        return;
    }
    m_scene.former = std::exchange(m_scene.standing, std::make_shared<const Standing>(machine));
    if (!m_scene.former || m_scene.former->machine.setup() != machine.setup()) {
        m_scene.former = m_scene.standing;
    }
    m_scene.regrowth = 1;
}

void Playback::followGuide() {
    const bool canGuide =
        m_scene.mode == Mode::Play && m_scene.hasOneMachine() && m_scene.setup() == m_guidedSetup;
    if (m_scene.guide && !(canGuide && m_scene.guide->follow(m_scene))) {
        m_scene.guide.reset();
        emit guideEnded();
    }
}

void Playback::startGuide() {
    m_scene.guide.emplace();
    m_guidedSetup = m_scene.setup();
    m_isAnnouncement = false;
    settle();
}

void Playback::endGuide() {
    if (std::exchange(m_scene.guide, std::nullopt)) {
        m_scene.waitsForChore = false;
        emit guideEnded();
        settle();
    }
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
    m_animator.setRunning(isAnimating());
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
    if (!isAnimating()) {
        return;
    }
    m_scene.regrowth = std::min(1.0, m_scene.regrowth + (milliseconds / regrowthMilliseconds));
    const bool runs = isMoving() && !m_paused;
    m_scene.progress += runs ? milliseconds / duration() : 0;
    if (!runs || m_scene.progress < 1) {
        m_animator.setRunning(isAnimating());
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
    if (std::exchange(m_scene.waitsForChore, false)) {
        if (m_scene.guide) {
            m_scene.guide->pass();
        }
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
    if (!handsOn && !m_scene.guide) {
        finishChore();
    }
    emit handsOnChosen(handsOn);
}

void Playback::setPaused(bool paused) {
    m_paused = paused;
    m_animator.setRunning(isAnimating());
}

} // namespace hexapawn
