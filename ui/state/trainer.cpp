#include "ui/state/trainer.h"

#include "ui/state/player.h"
#include "ui/text/replies.h"

#include <QDeadlineTimer>
#include <QScopedValueRollback>

namespace hexapawn {
namespace {

constexpr std::chrono::milliseconds sliceLength(12);
/// Even at instant speed, a watched game stays for a few frames.
constexpr std::chrono::milliseconds pauseBetweenGames(40);

} // namespace

Trainer::Trainer(Controller& controller, Stage& stage) : m_controller(controller), m_stage(stage) {
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &Trainer::work);
    connect(&stage, &Animator::finished, this, [this] {
        if (m_training && m_watched && !m_stage.isPaused()) {
            m_next.start(pauseBetweenGames);
        }
    });
}

void Trainer::start(const TrainingPlan& plan, bool watch) {
    m_training =
        std::make_unique<Training>(m_controller.brain(), m_controller.session().generator, plan);
    m_watched = watch;
    m_hasStep = false;
    work();
}

void Trainer::work() {
    if (!m_watched) {
        for (const QDeadlineTimer slice(sliceLength, Qt::PreciseTimer);
             !m_training->end() && !slice.hasExpired();) {
            m_training->playGame();
        }
    }
    if (const auto end = m_training->end()) {
        finish(end);
        return;
    }
    if (m_watched) {
        playWatchedGame();
    } else {
        if (m_stage.scene().mode != Mode::Training || m_stage.isMoving()) {
            m_stage.show(Session{m_controller.session().brain}.atRest(), Mode::Training);
        }
        m_next.start(0);
    }
    emit progressed();
}

void Trainer::playWatchedGame() {
    const Game game = m_training->playGame();
    commit(replayGame({m_controller.session().brain, m_training->generator()}, game));
}

void Trainer::commit(const Outcome& outcome) {
    const QScopedValueRollback committing(m_committing, true);
    if (std::exchange(m_hasStep, true)) {
        m_controller.amend(outcome);
    } else {
        m_controller.commit(outcome);
    }
}

void Trainer::finish(std::optional<TrainingEnd> end) {
    m_next.stop();
    const auto training = std::move(m_training);
    const bool keepsGames = end || m_watched;
    if (keepsGames && training->played() > 0) {
        commit(startAfterLearning(m_controller.brain(), training->brain(), training->generator()));
    } else if (m_hasStep) {
        commit(startGame(m_controller.session()));
    } else {
        m_stage.show(m_controller.session().atRest(), Mode::Play);
    }
    if (keepsGames) {
        m_stage.announce(Replies::trained(*training, end));
    }
    emit progressed();
}

void Trainer::setPaused(bool paused) {
    m_stage.setPaused(paused);
    if (paused) {
        m_next.stop();
    } else if (m_training && m_stage.isFinished()) {
        m_next.start(0);
    }
    emit progressed();
}

void Trainer::hurry() {
    if (m_training) {
        m_watched = false;
        m_stage.setPaused(false);
        work();
    }
}

void Trainer::stop() {
    if (m_training) {
        finish(std::nullopt);
    }
}

void Trainer::yieldToOthers() {
    if (m_training && !m_committing) {
        m_next.stop();
        m_training.reset();
        emit progressed();
    }
}

} // namespace hexapawn
