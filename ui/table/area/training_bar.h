#pragma once

#include "ui/look/views/bar.h"
#include "ui/model/play/trainer.h"

class QComboBox;
class QLabel;
class QProgressBar;

namespace hexapawn {

/// Takes the tool bar's place while the machine trains.
class TrainingBar : public Bar {
    Q_OBJECT

public:
    TrainingBar(const Playback& playback, const Trainer& trainer, QWidget* parent);

signals:
    void speedChosen(hexapawn::Speed speed);
    void speedingUpChosen();
    void pauseToggled();
    void hurryRequested();
    void stopRequested();

private:
    void followTrainer();

    const Playback& m_playback;
    const Trainer& m_trainer;
    QProgressBar* m_progress;
    QLabel* m_timeLeft;
    QComboBox* m_speed;
    QList<QAction*> m_forWatching;
    QAction* m_pause = nullptr;
    QAction* m_stop = nullptr;
};

} // namespace hexapawn
