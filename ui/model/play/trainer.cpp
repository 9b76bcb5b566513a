#include "ui/model/play/trainer.h"

#include "core/play/duel.h"
#include "ui/model/play/play_input.h"

namespace hexapawn {
namespace {

/// Even at instant speed, a watched game stays for a few frames.
constexpr std::chrono::milliseconds pauseBetweenGames(40);

} // namespace

Trainer::Trainer(UndoHistory& history, Playback& playback)
    : m_history(history), m_playback(playback) {
    m_nextGame.setSingleShot(true);
    connect(&m_nextGame, &QTimer::timeout, this, &Trainer::playWatchedGame);
    connect(&playback, &Playback::finished, this, [this] {
        if (isRunning() && m_watched && !m_playback.isPaused()) {
            m_nextGame.start(pauseBetweenGames);
        }
    });
    connect(&playback, &Playback::sceneChanged, this, [this] {
        if (!isRunning()) {
            m_nextGame.stop();
            m_job.cancel();
        }
    });
    connect(&m_job, &Job::progressed, this, &Trainer::progressed);
}

bool Trainer::isSettledDuel() const {
    return m_history.session().isDuel() && isSettled(m_history.session());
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
    if (showing == Showing::EveryGame) {
        m_wasSettled = isSettledDuel();
        playWatchedGame();
    } else {
        playUnwatched();
    }
}

void Trainer::playWatchedGame() {
    if (m_training->end() || (!m_wasSettled && isSettledDuel())) {
        finish(*m_training);
        return;
    }
    const Game game = m_training->playGame();
    Session before = m_history.session();
    before.generator = m_training->generator();
    commit(replayGame(before, game), Mode::Training);
    emit progressed();
}

void Trainer::playUnwatched() {
    m_watched = false;
    m_nextGame.stop();
    m_playback.setPaused(false);
    m_playback.show(m_history.session().withClearBoard().atRest(), Mode::Training);
    m_job.add(Training::playedToEnd(*m_training),
              [this](const Training& training) { finish(training); });
    emit progressed();
}

void Trainer::commit(const Transition& transition, Mode mode) {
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
}

void Trainer::togglePause() {
    m_playback.setPaused(!m_playback.isPaused());
    if (m_playback.isPaused()) {
        m_nextGame.stop();
    } else if (isRunning() && m_watched && m_playback.isFinished()) {
        m_nextGame.start(0);
    }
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
