#pragma once

#include "ui/state/workspace.h"
#include "ui/widgets/bar.h"

class QComboBox;
class QProgressBar;

namespace hexapawn {

/// Takes the tool bar's place while the machine trains.
class TrainingBar : public Bar {
    Q_OBJECT

public:
    TrainingBar(Workspace& workspace, QWidget* parent);

private:
    void followTrainer();

    Workspace& m_workspace;
    QProgressBar* m_progress;
    QComboBox* m_speed;
    QList<QAction*> m_forWatching;
    QAction* m_pause = nullptr;
    QAction* m_stop = nullptr;
};

} // namespace hexapawn
