#pragma once

#include "ui/model/workspace/workspace.h"
#include "ui/window/main/actions.h"

namespace hexapawn {

/// Keeps the actions enabled, checked and worded as the page on show and its state require.
class ActionStates : public QObject {
    Q_OBJECT

public:
    ActionStates(const Actions& actions, Workspace& workspace, QObject* parent);

private:
    void update();
    void updateForAnyPage();
    void updateForOwnMachine();
    void updateMapAction(bool hasDials);

    const Actions& m_actions;
    Workspace& m_workspace;
};

} // namespace hexapawn
