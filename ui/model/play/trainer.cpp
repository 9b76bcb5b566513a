#include "ui/model/play/trainer.h"

#include "core/play/duel.h"
#include "ui/model/play/play_input.h"

namespace hexapawn {
namespace {

/// Even at instant speed, a watched game stays for a few frames.
constexpr std::chrono::milliseconds pauseBetweenGames(40);
// In milliseconds.
/// With less time than this, only a game's end is shown.
constexpr double shortestAnimation = 700;
constexpr double shortestGlimpse = 125;
constexpr double calmGlimpse = 650;

} // namespace

Trainer::Trainer(UndoHistory& history, Playback& playback)
    : m_history(history), m_playback(playback) {
    m_nextGame.setSingleShot(true);
    connect(&m_nextGame, &QTimer::timeout, this, &Trainer::playWatched);
    connect(&playback, &Playback::finished, this, [this] {
        if (isRunning() && m_watched && m_schedule && !m_playback.isPaused()) {
            m_sinceLastGame.start();
            m_nextGame.start(m_speedsUp ? std::chrono::milliseconds() : pauseBetweenGames);
        }
    });
    connect(&playback, &Playback::timePassed, this, &Trainer::noteTime);
    connect(&playback, &Playback::speedChanged, this, [this] {
        m_speedsUp = false;
        m_usualGame.reset();
    });
    connect(&playback, &Playback::sceneChanged, this, [this] {
        if (!isRunning()) {
            m_nextGame.stop();
            m_job.cancel();
        }
    });
    connect(&m_job, &Job::progressed, this, &Trainer::progressed);
}

Progress Trainer::progress() const {
    if (!m_watched) {
        return m_job.progress();
    }
    return {m_schedule ? 1.0 * played() / std::max(1, m_schedule->games()) : 0, played()};
}

std::optional<std::chrono::seconds> Trainer::timeLeft() const {
    if (!isRunning() || !m_watched || !m_schedule) {
        return std::nullopt;
    }
    const double left =
        m_speedsUp
            ? m_schedule->endOf(m_schedule->games()) - m_spent
            : ((m_schedule->games() - played()) *
               (m_usualGame.value_or(m_playback.wholeDuration()) + pauseBetweenGames.count())) +
                  m_playback.wholeDuration() - m_spentOnGame;
    return std::chrono::ceil<std::chrono::seconds>(
        std::chrono::duration<double, std::milli>(std::max(0.0, left)));
}

void Trainer::noteTime(double milliseconds) {
    const auto before = timeLeft();
    m_spent += milliseconds;
    m_spentOnGame += milliseconds;
    if (timeLeft() != before) {
        emit progressed();
    }
}

TrainingPlan Trainer::suggestion() const {
    const Setup& setup = m_history.brain().setup();
    return m_training && m_training->brain().setup() == setup ? m_plan
                                                              : TrainingPlan::usualFor(setup);
}

void Trainer::start(const TrainingPlan& plan, Showing showing) {
    m_job.cancel();
    m_plan = plan;
    m_training.emplace(m_history.session(), plan);
    m_hasStep = false;
    m_watched = true;
    m_schedule.reset();
    const Brain& brain = m_history.brain();
    if (!m_streak || m_streak->opponent != plan.opponent || m_streak->games != brain.gameLog()) {
        m_streak = {plan.opponent, brain.games(), brain.gameLog()};
    }
    if (showing == Showing::ResultOnly) {
        playUnwatched();
        return;
    }
    m_speedsUp = m_playback.speed() == Speed::Normal;
    m_spent = 0;
    m_usualGame.reset();
    m_sinceLastGame.invalidate();
    m_playback.show(m_history.session().withClearBoard().atRest(), Mode::Training);
    emit progressed();
    // A copy plays the very games that will be shown.
    m_job.add(Training::gamesToWatch(*m_training), [this](int games) {
        m_schedule.emplace(games);
        playWatched();
    });
}

Transition Trainer::playUpTo(int game) {
    Training& training = m_training.value();
    const bool wasUnbeatable = training.brain().isUnbeatable();
    while (played() + 1 < game) {
        training.playGame();
    }
    Session before = training.session();
    const bool hasMissedProof = !wasUnbeatable && training.brain().isUnbeatable();
    const Game last = training.playGame();
    before.generator = training.generator();
    Transition transition = replayGame(before, last);
    if (hasMissedProof && !before.isDuel()) {
        transition.events.insert(transition.events.end() - 1,
                                 transition.session.event(Phase::Proof, Side::First));
    }
    return transition;
}

void Trainer::playWatched() {
    const WatchSchedule& schedule = m_schedule.value();
    if (played() >= schedule.games()) {
        finish(m_training.value());
        return;
    }
    // Time that a click has skipped is not given to later games.
    m_spent = std::max(
        schedule.endOf(played()),
        m_spent + static_cast<double>(m_sinceLastGame.isValid() ? m_sinceLastGame.elapsed() : 0));
    m_sinceLastGame.invalidate();
    m_spentOnGame = 0;

    const double glimpse = m_playback.hasLessMotion() ? calmGlimpse : shortestGlimpse;
    const double time = std::max(glimpse, schedule.endOf(played() + 1) - m_spent);
    const bool isGlimpse = m_speedsUp && time < shortestAnimation;
    Transition transition = playUpTo(isGlimpse ? schedule.gamesBy(m_spent + time) : 0);
    if (isGlimpse) {
        std::erase_if(transition.events, [](const Event& event) {
            return event.phase != Phase::Proof && event.phase != Phase::Over;
        });
    }
    m_playback.setTimeLimit(m_speedsUp ? std::optional(time) : std::nullopt);
    commit(transition, Mode::Training);
    // Games differ in length, and the time left should not jump with each.
    constexpr double weightOfOneGame = 0.1;
    m_usualGame = std::lerp(m_usualGame.value_or(m_playback.wholeDuration()),
                            m_playback.wholeDuration(), weightOfOneGame);
    emit progressed();
}

void Trainer::playUnwatched() {
    m_watched = false;
    m_nextGame.stop();
    m_job.cancel();
    m_playback.setPaused(false);
    m_playback.show(m_history.session().withClearBoard().atRest(), Mode::Training);
    m_job.add(Training::playedToEnd(*m_training),
              [this](const Training& training) { finish(training); });
    emit progressed();
}

void Trainer::commit(const Transition& transition, Mode mode) {
    m_streak.value().games = transition.session.brain()->gameLog();
    if (m_hasStep) {
        m_history.amend(transition, mode);
    } else {
        m_hasStep = true;
        m_history.commit(transition, mode);
    }
}

void Trainer::finish(const Training& training) {
    if (training.score().games() > 0) {
        commit(startAfterLearning(m_history.session(), training.session(), m_plan.teaches),
               Mode::Play);
    } else {
        m_playback.show(m_history.session().atRest(), Mode::Play);
    }
    if (m_watched || training.end()) {
        m_playback.announce(GamesTrained{training.score(), m_plan, training.end()});
    }
    emit finished(training.score().games());
}

void Trainer::togglePause() {
    m_playback.setPaused(!m_playback.isPaused());
    if (m_playback.isPaused()) {
        m_nextGame.stop();
    } else if (isRunning() && m_watched && m_schedule && m_playback.isFinished()) {
        m_sinceLastGame.invalidate();
        m_nextGame.start(0);
    }
    emit progressed();
}

void Trainer::speedUp() {
    m_playback.setSpeed(Speed::Normal);
    m_speedsUp = true;
    m_spent = m_schedule ? m_schedule->endOf(std::max(0, played() - 1)) : 0;
    emit progressed();
}

void Trainer::hurry() {
    if (isRunning() && m_watched) {
        playUnwatched();
    }
}

void Trainer::stop() {
    if (isRunning()) {
        finish(*m_training);
    }
}

} // namespace hexapawn
