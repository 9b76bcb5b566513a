#include "ui/model/play/trainer.h"

#include "ui/model/play/play_input.h"

#include <QDeadlineTimer>

namespace hexapawn {
namespace {

/// Even at instant speed, a watched game stays for a few frames.
constexpr std::chrono::milliseconds pauseBetweenGames(40);
constexpr std::chrono::milliseconds timeBetweenReports(50);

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
    connect(&m_job, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        const Report report = m_job.resultAt(index);
        m_progress = report.progress;
        emit progressed();
        if (report.finished) {
            finish(*report.finished);
        }
    });
}

Trainer::Progress Trainer::progressOf(const Training& training) {
    const int played = training.score().games();
    const auto games = training.plan().games;
    return {played, games ? 1.0 * played / std::max(1, *games)
                          : 1 - BestPlay(training.brain().machine()).chanceAt(NodeId::Start)};
}

TrainingPlan Trainer::suggestion() const {
    const Setup& setup = m_history.brain().setup();
    return m_training && m_training->brain().setup() == setup ? m_plan
                                                              : TrainingPlan::usualFor(setup);
}

void Trainer::start(const TrainingPlan& plan, bool watch) {
    m_job.cancel();
    m_plan = plan;
    m_training.emplace(m_history.brain(), m_history.session().generator, plan);
    m_progress = progressOf(*m_training);
    m_hasStep = false;
    m_watched = true;
    if (watch) {
        playWatchedGame();
    } else {
        playUnwatched();
    }
}

void Trainer::playWatchedGame() {
    if (m_training->end()) {
        finish(*m_training);
        return;
    }
    const Game game = m_training->playGame();
    m_progress = progressOf(*m_training);
    commit(replayGame(Session(m_history.session().brain(), m_training->generator()), game),
           Mode::Training);
    emit progressed();
}

void Trainer::playUnwatched() {
    m_watched = false;
    m_nextGame.stop();
    m_playback.setPaused(false);
    m_playback.show(Session(m_history.session().brain()).atRest(), Mode::Training);
    m_job.start([training = *m_training](QPromise<Report>& promise) mutable {
        for (QDeadlineTimer report(timeBetweenReports); !training.end(); training.playGame()) {
            if (promise.isCanceled()) {
                return;
            }
            if (report.hasExpired()) {
                promise.addResult(Report{progressOf(training)});
                report.setRemainingTime(timeBetweenReports);
            }
        }
        promise.addResult(Report{progressOf(training), std::make_shared<Training>(training)});
    });
    emit progressed();
}

void Trainer::commit(const Transition& transition, Mode mode) {
    if (std::exchange(m_hasStep, true)) {
        m_history.amend(transition, mode);
    } else {
        m_history.commit(transition, mode);
    }
}

void Trainer::finish(const Training& training) {
    if (training.score().games() > 0) {
        commit(startAfterLearning(m_history.brain(), training.brain(), training.generator()),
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
