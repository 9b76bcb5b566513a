#include "ui/table/area/past_bar.h"

#include "ui/look/words/names.h"

namespace hexapawn {

PastBar::PastBar(const Playback& playback, const Rewind& rewind, QWidget* parent)
    : Bar(parent), m_rewind(rewind) {
    setAccessibleName(tr("Looking back"));
    addHeading();
    addStretch();
    addButton(Icon::First, tr("Start of game"), {Qt::ALT | Qt::Key_Home},
              [this] { emit startOfGameRequested(); });
    // Not QKeySequence::Back and Forward, which are other keys on macOS.
    m_back = addButton(Icon::Previous, tr("Step back"), {Qt::ALT | Qt::Key_Left, Qt::Key_Back},
                       [this] { emit stepBackRequested(); });
    m_forward =
        addButton(Icon::Next, tr("Step forward"), {Qt::ALT | Qt::Key_Right, Qt::Key_Forward},
                  [this] { emit stepForwardRequested(); });
    addSeparator();
    addButton(Icon::Play, tr("Play on from here"), {Qt::CTRL | Qt::Key_Return},
              [this] { emit playOnRequested(); });
    addButton(Icon::Now, tr("Back to now"), {QKeySequence::Cancel},
              [this] { emit presentRequested(); });
    connect(&playback, &Playback::sceneChanged, this, &PastBar::followRewind);
    followRewind();
}

void PastBar::followRewind() {
    if (!m_rewind.isActive()) {
        return;
    }
    const SharedBrain whole = m_rewind.wholeBrain();
    const Brain& brain = *whole;
    QString heading = tr("Looking back: the new machine");
    if (const int game = m_rewind.game(); game > 0) {
        heading =
            (brain.gameLog().game(game).isHelped() ? tr("Looking back: game %1 of %2 (helped)")
                                                   : tr("Looking back: game %1 of %2"))
                .arg(Names::number(game), Names::number(brain.games()));
    }
    setHeading(heading);
    m_back->setEnabled(m_rewind.canStepBack());
    m_forward->setEnabled(m_rewind.canStepForward());
}

} // namespace hexapawn
