#pragma once

#include "ui/state/workspace.h"
#include "ui/widgets/bar.h"

namespace hexapawn {

/// Takes the tool bar's place while the window shows the past.
class PastBar : public Bar {
    Q_OBJECT

public:
    PastBar(Workspace& workspace, QWidget* parent);

signals:
    void playOnRequested();

private:
    void followStage();

    Workspace& m_workspace;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
};

} // namespace hexapawn
