#include "ui/widgets/training_bar.h"

#include "ui/text/names.h"

#include <QComboBox>
#include <QProgressBar>

namespace hexapawn {

TrainingBar::TrainingBar(Workspace& workspace, QWidget* parent)
    : Bar(parent), m_workspace(workspace), m_progress(new QProgressBar(this)),
      m_speed(new QComboBox(this)) {
    setAccessibleName(tr("Training"));
    Trainer& trainer = workspace.trainer;
    addHeading();
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, 1000);
    m_progress->setTextVisible(false);
    m_progress->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(m_progress);
    addSeparator();
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->addItems(Names::speeds());
    m_forWatching << addWidget(m_speed);
    m_pause = addButton(Icon::Pause, {}, QKeySequence(Qt::Key_P),
                        [&] { trainer.setPaused(!workspace.stage.isPaused()); });
    m_forWatching << m_pause
                  << addButton(Icon::Train, tr("Finish now"), {}, [&] { trainer.hurry(); });
    m_stop = addButton(Icon::Stop, {}, QKeySequence::Cancel, [&] { trainer.stop(); });

    connect(m_speed, &QComboBox::activated, this,
            [&](int index) { workspace.setSpeed(static_cast<Speed>(index)); });
    connect(&workspace, &Workspace::speedChanged, this, &TrainingBar::followTrainer);
    connect(&trainer, &Trainer::progressed, this, &TrainingBar::followTrainer);
    followTrainer();
}

void TrainingBar::followTrainer() {
    const Training* training = m_workspace.trainer.training();
    if (training == nullptr) {
        return;
    }
    const bool watched = m_workspace.trainer.isWatched();
    const bool paused = m_workspace.stage.isPaused();
    for (QAction* action : std::as_const(m_forWatching)) {
        action->setVisible(watched);
    }
    m_speed->setCurrentIndex(static_cast<int>(m_workspace.stage.speed()));
    m_pause->setText(paused ? tr("Resume") : tr("Pause"));
    m_pause->setIcon(iconOf(paused ? Icon::Play : Icon::Pause));
    m_stop->setText(watched ? tr("Stop") : tr("Cancel"));

    const auto& games = training->plan().games;
    const QString opponent = Names::of(training->plan().opponent);
    const QString played = Names::number(training->played());
    setHeading(games ? tr("%1: game %2 of %3").arg(opponent, played, Names::number(*games))
                     : tr("%1: game %2").arg(opponent, played));
    // A run until unbeatable has no known length, so the bar shows the machine's strength.
    const double share =
        games ? 1.0 * training->played() / *games : oddsOf(training->brain().machine()).againstBest;
    m_progress->setValue(qRound(share * m_progress->maximum()));
}

} // namespace hexapawn
