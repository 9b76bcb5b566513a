#include "ui/window/exhibit/exhibit.h"

#include "ui/games/presentation.h"

#include <utility>

namespace hexapawn {

namespace {

constexpr std::chrono::milliseconds timeToAnswer = std::chrono::seconds(10);
/// Between the celebration and the next new machine.
constexpr std::chrono::milliseconds pauseInTheShow = std::chrono::seconds(4);
constexpr int gamesToWatch = 30;
constexpr int gamesAtOnce = 1000;

} // namespace

Exhibit::Exhibit(ExhibitOptions chosen) : m_options(std::move(chosen)) {
    audio.follow(playback);
    m_idle.setSingleShot(true);
    connect(&m_idle, &QTimer::timeout, this, &Exhibit::timeOut);
    // Later, since the playback is in the middle of telling.
    connect(&playback, &Playback::finished, this, &Exhibit::followPlayback, Qt::QueuedConnection);
    connect(&history, &UndoHistory::changed, this, [this](const Events& events) {
        if (events.back().phase == Phase::Over && events.back().isPersonsWin()) {
            options.setShowsScore(false); // A win is no time for percentages.
        }
    });
    history.begin(Transition{Session(m_options.brain, m_options.generator)});
    startAgain();
}

double Exhibit::patience() const {
    return std::max(0.0, 1.0 * m_idle.remainingTime() / m_idle.interval());
}

void Exhibit::enter(State state) {
    if (state == State::Attracting) {
        m_idle.stop();
    } else {
        m_idle.start(state == State::Asking ? std::min(timeToAnswer, m_options.idleTime)
                                            : m_options.idleTime);
    }
    if (m_state != state) {
        m_state = state;
        emit stateChanged();
    }
}

void Exhibit::noteVisitor() {
    if (m_state == State::Attracting) {
        startAgain();
    } else {
        enter(State::Visited);
    }
}

void Exhibit::timeOut() {
    if (m_state == State::Visited) {
        enter(State::Asking);
        return;
    }
    // A new machine has the most to show, whatever the visitors get.
    enter(State::Attracting);
    audio.setReadsAloud(false); // It would talk to an empty room.
    history.begin(Transition{Session(std::make_shared<const Brain>(m_options.brain->setup()),
                                     history.session().generator)});
    watchTraining(Speed::Fast);
}

Families Exhibit::games() const {
    Families all = catalog::families();
    std::erase_if(all, [&](const Family* game) {
        return game != &m_options.brain->setup().variant->family() &&
               std::ranges::count(m_options.offered, game) == 0;
    });
    return all;
}

const Variant* Exhibit::variantOf(const Family& game) const {
    const Variant* own = m_options.brain->setup().variant;
    return &own->family() == &game ? own : game.usual();
}

void Exhibit::startAgain() {
    audio.setMuted(!m_options.hasSound);
    audio.setReadsAloud(false);
    pick(m_options.brain->setup().variant->family());
}

void Exhibit::pick(const Family& game) {
    const SharedBrain brain = &game == &m_options.brain->setup().variant->family()
                                  ? m_options.brain
                                  : std::make_shared<const Brain>(Setup::usualFor(game).with(
                                        m_options.brain->setup().learner));
    playback.endGuide();
    playback.forgetWhatWasSeen();
    options.setShowsScore(false);
    playback.setSpeed(m_options.speed);
    options.showWay(std::nullopt);
    options.setMarksPerfectPlay(false);
    options.setOffersChallenges(false);
    history.begin(input.start(Session(brain, history.session().generator)));
    enter(State::Visited);
    greet();
}

void Exhibit::greet() {
    const Side player = other(history.brain().setup().side);
    playback.announce(Caption{wordsOf(history.brain().setup()).invitation(player),
                              {},
                              player,
                              history.brain().setup().hasDials() ? Offer::Hunt : Offer::Guide});
}

void Exhibit::watchTraining(Speed speed) {
    const Brain& brain = history.brain();
    TrainingPlan plan = TrainingPlan::usualFor(brain.setup());
    if (plan.games || unbeatabilityOf(brain.learner()) != Unbeatability::Learning ||
        !brain.boxMap().fitsOnATable()) {
        plan.games = gamesToWatch;
    }
    playback.setSpeed(std::max(speed, m_options.speed));
    trainer.start(plan, Showing::EveryGame);
}

void Exhibit::practise() {
    if (trainer.isRunning()) {
        trainer.stop();
    } else if (history.brain().boxMap().fitsOnATable()) {
        watchTraining(Speed::VeryFast);
    } else {
        // Watching would show no change.
        trainer.start({TrainingPlan::usualFor(history.brain().setup()).opponent, gamesAtOnce},
                      Showing::ResultOnly);
    }
}

void Exhibit::takeUp(const Challenge& challenge) {
    const Caption goal = challenge.goalAfter(history.brain());
    history.replace(freshStart(challenge.setup));
    playback.announce(goal);
}

void Exhibit::followPlayback() {
    if (trainer.isRunning()) {
        return;
    }
    playback.setSpeed(m_options.speed);
    if (m_state == State::Attracting) {
        m_idle.start(pauseInTheShow);
    }
}

} // namespace hexapawn
