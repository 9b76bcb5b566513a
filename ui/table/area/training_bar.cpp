#include "ui/table/area/training_bar.h"

#include "ui/look/words/names.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>

namespace hexapawn {

TrainingBar::TrainingBar(const Playback& playback, const Trainer& trainer, QWidget* parent)
    : Bar(parent), m_playback(playback), m_trainer(trainer), m_progress(new QProgressBar(this)),
      m_timeLeft(new QLabel(this)), m_speed(new QComboBox(this)) {
    setAccessibleName(tr("Training"));
    addHeading();
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, 1000);
    m_progress->setTextVisible(false);
    m_progress->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addDispensable(m_progress);
    m_timeLeft->setContentsMargins(8, 0, 8, 0);
    addDispensable(m_timeLeft);
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->addItems(Names::speeds() << tr("Speeding up"));

    m_forWatching << addWidget(m_speed);
    m_pause = addButton(Icon::Pause, {}, {Qt::Key_P}, [this] { emit pauseToggled(); });
    m_forWatching << m_pause
                  << addButton(Icon::Train, tr("Finish now"), {Qt::CTRL | Qt::Key_Return},
                               [this] { emit hurryRequested(); });
    m_stop = addButton(Icon::Stop, {}, {QKeySequence::Cancel}, [this] { emit stopRequested(); });

    connect(m_speed, &QComboBox::activated, this, [this](int index) {
        if (index < Names::speeds().size()) {
            emit speedChosen(static_cast<Speed>(index));
        } else {
            emit speedingUpChosen();
        }
    });
    connect(&playback, &Playback::speedChanged, this, &TrainingBar::followTrainer);
    connect(&trainer, &Trainer::progressed, this, &TrainingBar::followTrainer);
    followTrainer();
}

void TrainingBar::followTrainer() {
    if (!m_trainer.isRunning()) {
        return;
    }
    const bool watched = m_trainer.isWatched();
    const bool paused = m_playback.isPaused();
    for (QAction* action : std::as_const(m_forWatching)) {
        action->setVisible(watched);
    }
    // Not while the user is picking from its list.
    if (!m_speed->view()->isVisible()) {
        m_speed->setCurrentIndex(m_trainer.speedsUp() ? m_speed->count() - 1
                                                      : static_cast<int>(m_playback.speed()));
    }
    const auto left = m_trainer.timeLeft();
    const QString time = left ? Names::timeLeft(*left) : QString();
    const bool lengthChanges = time.size() != m_timeLeft->text().size();
    m_timeLeft->setText(time);
    if (lengthChanges) {
        fit();
    }
    m_pause->setText(paused ? tr("Resume") : tr("Pause"));
    m_pause->setIcon(iconOf(paused ? Icon::Play : Icon::Pause));
    m_stop->setText(watched ? tr("Stop") : tr("Cancel"));

    const auto& games = m_trainer.plan().games;
    const QString opponent = m_playback.scene().isDuel() ? tr("Machine against machine")
                                                         : Names::of(m_trainer.plan().opponent);
    const QString played = Names::number(m_trainer.progress().count);
    setHeading(games ? tr("%1: game %2 of %3").arg(opponent, played, Names::number(*games))
                     : tr("%1: game %2").arg(opponent, played));
    m_progress->setValue(qRound(m_trainer.progress().share * m_progress->maximum()));
}

} // namespace hexapawn
