#include "ui/window/main/action_states.h"

#include "ui/look/paint/icons.h"

#include <QAction>

namespace hexapawn {

ActionStates::ActionStates(const Actions& actions, Workspace& workspace, QObject* parent)
    : QObject(parent), m_actions(actions), m_workspace(workspace) {
    for (const PlayModel* play : workspace.plays()) {
        connect(&play->playback, &Playback::sceneChanged, this, &ActionStates::update);
        connect(&play->options, &ViewOptions::changed, this, &ActionStates::update);
        connect(&play->trainer, &Trainer::progressed, this, &ActionStates::update);
    }
    connect(&workspace.playback, &Playback::speedChanged, this, &ActionStates::update);
    connect(&workspace.playback, &Playback::handsOnChosen, this, &ActionStates::update);
    connect(&workspace, &Workspace::pageChanged, this, &ActionStates::update);
    connect(&workspace.workshop, &Workshop::changed, this, &ActionStates::update);
    connect(&workspace, &Workspace::classChanged, this, &ActionStates::update);
    update();
}

void ActionStates::update() {
    updateForAnyPage();
    updateForOwnMachine();
}

void ActionStates::updateForAnyPage() {
    const PageId page = m_workspace.page();
    const PlayModel* play = m_workspace.currentPlay();
    const UndoHistory* history = m_workspace.currentHistory();
    const bool trains = play != nullptr && play->trainer.isRunning();
    const bool hasMachines =
        m_workspace.currentDocument() != nullptr && !machinesIn(history->contents()).empty();
    const bool hasBoxes =
        hasMachines && play != nullptr &&
        std::ranges::any_of(machinesIn(history->contents()),
                            [](const Group& each) { return !each.brain->setup().hasDials(); });

    m_actions.pages[static_cast<int>(page)]->setChecked(true);
    const Undoable* undo = m_workspace.currentUndo();
    m_actions.undo->setEnabled(undo != nullptr && undo->canUndo() &&
                               (!trains || play->trainer.isWatched()));
    m_actions.redo->setEnabled(undo != nullptr && undo->canRedo() && !trains);
    m_actions.newGame->setEnabled(play != nullptr && page != PageId::Duel);
    for (QAction* action : {m_actions.save, m_actions.saveAs, m_actions.reset}) {
        action->setEnabled(hasMachines);
    }
    const QString resetOfPlay =
        page == PageId::Duel ? tr("Reset &both brains") : tr("Reset &brain");
    m_actions.reset->setText(page == PageId::Class ? tr("&New class") : resetOfPlay);
    for (QAction* action : {m_actions.exportGames, m_actions.exportCurve}) {
        action->setEnabled(page == PageId::Class
                               ? hasMachines
                               : page == PageId::Machine && history->brain().games() > 0);
    }
    for (QAction* action : m_actions.filters + QList{m_actions.marks}) {
        action->setEnabled(hasBoxes);
    }
    if (hasBoxes) {
        m_actions.filters[static_cast<int>(play->options.filter())]->setChecked(true);
        m_actions.marks->setChecked(play->options.marksPerfectPlay());
    }
    m_actions.speeds[static_cast<int>(m_workspace.playback.speed())]->setChecked(true);
}

void ActionStates::updateMapAction(bool hasDials) {
    auto [text, word, icon] = std::tuple(tr("Show the ma&p"), tr("Map"), Icon::Map);
    if (m_workspace.options.showsMap()) {
        std::tie(text, word, icon) =
            hasDials ? std::tuple(tr("Sh&ow the dials"), tr("Dials"), Icon::Dial)
                     : std::tuple(tr("Show the b&oxes"), tr("Boxes"), Icon::Box);
    }
    if (m_actions.map->text() != text) {
        m_actions.map->setText(text);
        m_actions.map->setIconText(word);
        m_actions.map->setIcon(iconOf(icon));
    }
}

void ActionStates::updateForOwnMachine() {
    const Playback& playback = m_workspace.playback;
    const Brain& brain = m_workspace.history.brain();
    const bool plays = playback.scene().mode == Mode::Play;
    const bool trains = m_workspace.trainer.isRunning();
    const auto allow = [isOnShow = m_workspace.page() == PageId::Machine](QAction* action,
                                                                          bool applies = true) {
        action->setEnabled(isOnShow && applies);
    };
    allow(m_actions.hint, plays && !playback.scene().waitsForChore);
    allow(m_actions.train, !trains);
    allow(m_actions.pauseLearning, !trains);
    allow(m_actions.lookBack, brain.games() > 0 && !trains);
    allow(m_actions.handsOn, playback.allowsHandsOn());
    const bool hasDials = brain.setup().hasDials();
    allow(m_actions.printKit, !hasDials && brain.boxMap().fitsOnAWall());
    allow(m_actions.exportKit, !hasDials && brain.boxMap().fitsOnAWall());
    allow(m_actions.nextChore,
          (playback.isHandsOn() || playback.scene().guide) && plays && !playback.isFinished());
    allow(m_actions.share, !trains);
    allow(m_actions.exportBoxes);
    m_actions.exportBoxes->setText(hasDials ? tr("&Dials as PNG…") : tr("&Boxes as PNG…"));
    allow(m_actions.exportMap);
    allow(m_actions.map);
    allow(m_actions.score);
    m_actions.score->setChecked(m_workspace.options.showsScore());
    allow(m_actions.nameRobot, plays && !playback.scene().waitsForChore);
    allow(m_actions.hunt,
          plays && !playback.scene().waitsForChore && !brain.isUnbeatable() && !brain.cannotPlay());

    updateMapAction(hasDials);
    m_actions.guide->setEnabled(!hasDials && brain.provedIn() != 0); // It leads to a first win.
    m_actions.handsOn->setChecked(playback.isHandsOn());
    m_actions.pauseLearning->setChecked(!m_workspace.input.teaches());
}

} // namespace hexapawn
