#include "ui/model/playback/playback.h"

#include "core/analysis/way_finder.h"
#include "core/play/session.h"

namespace hexapawn {
namespace {

constexpr double regrowthMilliseconds = 600;

} // namespace

Playback::Playback() : m_scene{Session().atRest()} {
    followBrain();
    connect(&m_animator, &Animator::elapsed, this, &Playback::advance);
}

void Playback::load(Events events, Mode mode) {
    m_events = std::move(events);
    m_timeLimit = mode == Mode::Training ? m_timeLimit : std::nullopt;
    m_lengths =
        m_pace.plan(m_events, m_speed <= Speed::Normal && m_events.size() > 1 && !m_timeLimit);
    m_scene.mode = mode;
    m_squeeze = 1;
    if (m_timeLimit && wholeDuration() > *m_timeLimit) {
        m_squeeze = *m_timeLimit / wholeDuration();
    }
    m_isAnnouncement = false;
    m_finished = false;
    m_paused = m_paused && mode == Mode::Training;
    const auto before = m_scene.analysis;
    enter(0);
    if (m_scene.analysis != before && m_scene.former == before && m_speed != Speed::Instant &&
        !m_hasLessMotion && !m_timeLimit) {
        m_scene.regrowth = 0;
    }
}

double Playback::durationAt(Phase phase, Length length) const {
    return durationOf(phase, length, m_scene.mode, m_speed) *
           (phase == Phase::Proof ? 1 : m_squeeze);
}

double Playback::wholeDuration() const {
    double sum = 0;
    for (std::size_t index = 0; index < m_events.size(); ++index) {
        sum += durationAt(m_events[index].phase, m_lengths[index]);
    }
    return sum;
}

Speed Playback::tempo() const {
    constexpr double leastToFollow = 5000;
    constexpr double leastToSee = 2000;
    if (!m_timeLimit || *m_timeLimit >= leastToFollow) {
        return m_speed;
    }
    return *m_timeLimit >= leastToSee ? Speed::Fast : Speed::VeryFast;
}

void Playback::enter(std::size_t index) {
    m_index = index;
    static_cast<Event&>(m_scene) = m_events[index];
    m_scene.length = m_lengths[index];
    followBrain();
    followGuide();
    followHunt();
    if (m_scene.phase == Phase::FindBox) {
        m_scene.misses.clear();
    } else if (m_scene.missesTheHunt()) {
        m_scene.misses.push_back(m_scene.pickedBeads().back().marker);
    }
    m_scene.waitsForChore = mustWait();
    showProgress(0);
}

bool Playback::mustWait() const {
    const Phase phase = m_scene.phase;
    const bool isChore = phase == Phase::FindBox || phase == Phase::Shake || phase == Phase::Learn;
    const auto step = m_scene.guideStep();
    return m_scene.missesTheHunt() ||
           (m_scene.guide ? step && Guide::holds(*step)
                          : isChore && isHandsOn() && m_scene.mode == Mode::Play);
}

void Playback::showProgress(double progress) {
    m_progress = progress;
    const bool isStill = m_hasLessMotion && !m_scene.waitsForChore && progress < 1;
    m_scene.progress = isStill ? stillOf(m_scene.phase) : progress;
}

void Playback::followHunt() {
    std::optional<Game>& hunt = m_scene.hunt;
    if (!hunt) {
        return;
    }
    if (m_scene.mode != Mode::Play || m_scene.brain->isUnbeatable()) {
        hunt.reset();
    } else if (const Learner& machine = m_scene.brain->learner();
               (m_scene.takesMoves() || m_scene.phase == Phase::FindBox ||
                m_scene.phase == Phase::Weigh) &&
               !(hunt->continues(m_scene.game) && machine.canPlay(*hunt))) {
        hunt = likeliestWay(machine, m_scene.game).value_or(*hunt);
    }
}

void Playback::setHunt(const std::optional<Game>& way) {
    if (m_scene.hunt == way) {
        return;
    }
    if (m_scene.waitsToShakeAgain()) {
        m_scene.waitsForChore = false;
    }
    m_scene.hunt = way;
    m_isAnnouncement = false;
    settle();
}

void Playback::setLessMotion(bool less) {
    m_hasLessMotion = less;
    showProgress(m_progress);
    emit changed();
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
        m_scene.length = shown.length;
        m_speed = lead.tempo();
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
    const AnyLearner& machine = m_scene.brain->anyLearner();
    if (m_scene.analysis && m_scene.analysis->learner == machine) {
        return;
    }
    m_scene.former = std::exchange(m_scene.analysis, std::make_shared<const Analysis>(machine));
    if (!m_scene.former || m_scene.former->learner->setup() != machine->setup()) {
        m_scene.former = m_scene.analysis;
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
    m_scene.hunt.reset();
    forgetWhatWasSeen();
    m_guidedSetup = m_scene.setup();
    m_isAnnouncement = false;
    settle();
}

void Playback::endGuide() {
    if (m_scene.guide) {
        m_scene.guide.reset();
        m_scene.waitsForChore = false;
        emit guideEnded();
        settle();
    }
}

void Playback::leaveEvent() {
    if (m_index + 1 < m_events.size()) {
        enter(m_index + 1);
    } else {
        showProgress(1);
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
    const double progress = m_progress + (runs ? milliseconds / duration() : 0);
    emit timePassed(runs ? milliseconds : 0);
    if (!runs || progress < 1) {
        showProgress(progress);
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
    if (!m_scene.waitsForChore) {
        return;
    }
    m_scene.waitsForChore = false;
    if (m_scene.guide && m_scene.guideStep()) {
        m_scene.guide->pass();
        m_scene.waitsForChore = mustWait();
    }
    showProgress(0);
    settle();
}

void Playback::setSpeed(Speed speed) {
    m_speed = speed;
    m_timeLimit.reset();
    m_squeeze = 1;
    if (isMoving()) {
        settle();
    }
    emit speedChanged(speed);
}

void Playback::setHandsOn(bool handsOn) {
    m_wantsHandsOn = handsOn;
    if (!handsOn && !mustWait()) {
        finishChore();
    }
    emit handsOnChosen(handsOn);
}

void Playback::setPaused(bool paused) {
    m_paused = paused;
    m_animator.setRunning(isAnimating());
}

} // namespace hexapawn
