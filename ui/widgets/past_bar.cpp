#include "ui/widgets/past_bar.h"

#include "ui/text/names.h"

namespace hexapawn {

PastBar::PastBar(Workspace& workspace, QWidget* parent) : Bar(parent), m_workspace(workspace) {
    setAccessibleName(tr("Looking back"));
    Rewind& rewind = workspace.rewind;
    addHeading();
    addStretch();
    addButton(Icon::First, tr("Start of game"), QKeySequence(Qt::ALT | Qt::Key_Home),
              [&] { rewind.showStartOfGame(); });
    m_back =
        addButton(Icon::Previous, tr("Step back"), QKeySequence::Back, [&] { rewind.stepBack(); });
    m_forward = addButton(Icon::Next, tr("Step forward"), QKeySequence::Forward,
                          [&] { rewind.stepForward(); });
    addSeparator();
    addButton(Icon::Play, tr("Play on from here"), {}, [this] { emit playOnRequested(); });
    addButton(Icon::Now, tr("Back to now"), QKeySequence::Cancel, [&] { rewind.leave(); });
    connect(&workspace.stage, &Stage::sceneChanged, this, &PastBar::followStage);
    followStage();
}

void PastBar::followStage() {
    const Rewind& rewind = m_workspace.rewind;
    if (!rewind.isActive()) {
        return;
    }
    setHeading(rewind.game() == 0
                   ? tr("Looking back: the new machine")
                   : tr("Looking back: game %1 of %2")
                         .arg(Names::number(rewind.game()),
                              Names::number(m_workspace.controller.brain().games())));
    m_back->setEnabled(rewind.canStepBack());
    m_forward->setEnabled(rewind.canStepForward());
}

} // namespace hexapawn
