#include "ui/window/main/menus.h"

#include "ui/games/presentation.h"
#include "ui/look/views/bar.h"
#include "ui/look/words/names.h"
#include "ui/pages/dialogs/help.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/dialogs/train_dialog.h"
#include "ui/table/area/past_bar.h"
#include "ui/table/area/play_area.h"
#include "ui/table/area/training_bar.h"
#include "ui/table/map/map_view.h"
#include "ui/table/strips/curve_strip.h"
#include "ui/window/main/side_windows.h"
#include "ui/window/shared/appearance.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>

namespace hexapawn {
namespace {

/// The platform's keys, and `usual` too, since some desktops define none.
QList<QKeySequence> standard(QKeySequence::StandardKey key, const QKeySequence& usual = {}) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    if (!usual.isEmpty() && !keys.contains(usual)) {
        keys << usual;
    }
    return keys;
}

} // namespace

Menus::Menus(QMainWindow& window, Workspace& workspace, FileCommands& files,
             SideWindows& sideWindows, PlayArea& area)
    : QObject(&area), m_window(window), m_workspace(workspace), m_files(files),
      m_sideWindows(sideWindows), m_area(area) {
    window.setMenuBar(new QMenuBar(&window));
    addFileMenu();
    addEditMenu();
    addGameMenu();
    addViewMenu();
    addHelpMenu();
    fillToolBar();
    connect(&workspace.playback, &Playback::sceneChanged, this, &Menus::updateActions);
    connect(&workspace.playback, &Playback::speedChanged, this, &Menus::updateActions);
    connect(&workspace.playback, &Playback::handsOnChosen, this, &Menus::updateActions);
    connect(&workspace.options, &ViewOptions::changed, this, &Menus::updateActions);
    connect(&workspace.trainer, &Trainer::progressed, this, &Menus::updateActions);
    updateActions();
}

QMenu* Menus::addMenu(const QString& title) {
    return m_window.menuBar()->addMenu(title);
}

QAction* Menus::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& act) {
    QAction* added = menu->addAction(text, this, act);
    added->setShortcuts(keys);
    return added;
}

QAction* Menus::addSwitch(QMenu* menu, const QString& text, const std::function<void(bool)>& act) {
    QAction* added = menu->addAction(text);
    added->setCheckable(true);
    connect(added, &QAction::triggered, this, act);
    return added;
}

QList<QAction*> Menus::addChoices(QMenu* menu, const QStringList& texts,
                                  const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < texts.size(); ++index) {
        group->addAction(addSwitch(menu, texts[index], [=](bool /*on*/) { choose(index); }));
    }
    return group->actions();
}

void Menus::addFileMenu() {
    QMenu* menu = addMenu(tr("&File"));
    m_actions.newMachine = add(menu, tr("&New machine…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                               [this] { m_files.chooseMachine(); });
    m_actions.open =
        add(menu, tr("&Open…"), standard(QKeySequence::Open), [this] { m_files.chooseBrain(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    QMenu* recover = menu->addMenu(tr("Reco&ver a brain"));
    connect(recover, &QMenu::aboutToShow, this, [this, recover] { fillRecoverMenu(*recover); });
    m_actions.save =
        add(menu, tr("&Save"), standard(QKeySequence::Save), [this] { m_files.save(); });
    m_actions.saveAs =
        add(menu, tr("Save &as…"), standard(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
            [this] { m_files.saveAs(); });
    menu->addSeparator();
    m_actions.importGames = add(menu, tr("&Import games…"), {Qt::CTRL | Qt::Key_I},
                                [this] { m_sideWindows.importGames(); });
    QMenu* exports = menu->addMenu(tr("&Export"));
    m_actions.exportGames =
        add(exports, tr("&Games as CSV…"), {}, [this] { m_files.exportGames(); });
    m_actions.exportBoxes = add(exports, tr("&Boxes as PNG…"), {}, [this] {
        Prompts::savePicture(&m_window, tr("boxes"), m_area.pictureOfBoxes());
    });
    m_actions.exportMap = add(exports, tr("&Map as PNG…"), {}, [this] {
        Prompts::savePicture(&m_window, tr("map"), m_area.map->picture());
    });
    m_actions.exportCurve = add(exports, tr("&Learning curve as PNG…"), {}, [this] {
        Prompts::savePicture(&m_window, tr("learning-curve"), m_area.curve->picture());
    });
    menu->addSeparator();
    const auto showKit = [this](KitDialog::Purpose purpose) {
        return [this, purpose] { m_files.showKit(m_workspace.history.brain().machine(), purpose); };
    };
    m_actions.printKit = add(menu, tr("&Print kit…"), standard(QKeySequence::Print),
                             showKit(KitDialog::Purpose::Print));
    m_actions.exportKit =
        add(menu, tr("Export &kit as PDF…"), {}, showKit(KitDialog::Purpose::Export));
    menu->addSeparator();
    add(menu, tr("&Quit"), standard(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), [this] {
        m_window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : m_workspace.settings.recentFiles()) {
        menu.addAction(
            QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")).replace(u'\t', u' '),
            this, [this, path] { m_files.open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No files yet"))->setEnabled(false);
    }
}

void Menus::fillRecoverMenu(QMenu& menu) {
    constexpr int mostShown = 15;
    menu.clear();
    m_workspace.document.workingCopy.collectClosedWindows();
    const auto entries = m_workspace.document.recovery.entries();
    for (const RecoveryStore::Entry& entry : entries.mid(0, mostShown)) {
        const bool isFromADuel = entry.origin == RecoveryStore::Origin::Duel;
        QString text = (isFromADuel ? tr("%1, from a duel on %2") : tr("%1, put aside %2"))
                           .arg(Names::games(entry.games),
                                QLocale().toString(entry.time, QLocale::ShortFormat));
        if (entry.setup && (isFromADuel || entry.setup != Setup())) {
            text += " (" + Names::of(*entry.setup, wordsOf(*entry.setup)).join(u", ") + ')';
        }
        menu.addAction(text, this, [this, entry] { m_files.open(entry.path); });
    }
    if (entries.size() > mostShown) {
        menu.addAction(tr("Older ones…"), this,
                       [this] { m_files.chooseBrain(m_workspace.document.recovery.folder()); });
    } else if (entries.isEmpty()) {
        menu.addAction(tr("No unsaved brain has been replaced"))->setEnabled(false);
    }
}

void Menus::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    m_actions.undo = add(menu, tr("&Undo"), standard(QKeySequence::Undo),
                         [this] { m_workspace.history.undo(); });
    m_actions.redo = add(menu, tr("&Redo"), standard(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y),
                         [this] { m_workspace.history.redo(); });
    menu->addSeparator();
    m_actions.reset = add(menu, tr("Reset &brain"), {}, [this] { m_files.resetBrain(); });
}

void Menus::addGameMenu() {
    QMenu* menu = addMenu(tr("&Game"));
    m_actions.newGame = add(menu, tr("&New game"), standard(QKeySequence::New),
                            [this] { m_workspace.input.newGame(); });
    m_actions.hint =
        add(menu, tr("&Hint"), {Qt::Key_H}, [this] { m_workspace.input.askForHint(); });
    m_actions.train = add(menu, tr("&Train…"), {Qt::CTRL | Qt::Key_T}, [this] { train(); });
    m_actions.lookBack = add(menu, tr("Look &back"), {Qt::CTRL | Qt::Key_B}, [this] {
        m_workspace.rewind.showGame(m_workspace.history.brain().games());
        m_area.curve->setFocus(Qt::TabFocusReason);
    });
    menu->addSeparator();
    m_actions.handsOn = addSwitch(menu, tr("Hands-&on mode"),
                                  [this](bool on) { m_workspace.input.setHandsOn(on); });
    m_actions.nextChore = add(menu, tr("Do the next &chore"), {Qt::Key_Space},
                              [this] { m_workspace.input.doNextChore(); });
    m_actions.pauseLearning = addSwitch(menu, tr("&Pause learning"), [this](bool paused) {
        m_workspace.input.setTeaches(!paused);
    });
    menu->addSeparator();
    m_actions.twoPeople =
        add(menu, tr("T&wo people…"), {}, [this] { m_sideWindows.showTwoPeople(); });
    m_actions.duel = add(menu, tr("&Machine against machine…"), {Qt::CTRL | Qt::Key_D},
                         [this] { m_sideWindows.showDuel(); });
    m_actions.classroom =
        add(menu, tr("C&lass…"), {Qt::CTRL | Qt::Key_L}, [this] { m_sideWindows.showClass(); });
    m_actions.experiments = add(menu, tr("&Experiments…"), {Qt::CTRL | Qt::Key_E},
                                [this] { m_sideWindows.showExperiments(); });
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    Settings& settings = m_workspace.settings;
    m_actions.map = add(menu, {}, {Qt::Key_M}, [this] {
        m_workspace.options.setShowsMap(!m_workspace.options.showsMap());
    });
    m_actions.speeds = addChoices(menu->addMenu(tr("&Speed")), Names::speeds(), [this](int index) {
        m_workspace.playback.setSpeed(static_cast<Speed>(index));
    });
    for (int index = 0; index < m_actions.speeds.size(); ++index) {
        m_actions.speeds[index]->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    }
    m_actions.filters = addChoices(
        menu->addMenu(tr("&Boxes")),
        {tr("&All"), tr("Only those that were &used"), tr("Only those that have &changed")},
        [this](int index) { m_workspace.options.setFilter(static_cast<BoxFilter>(index)); });
    m_actions.marks = addSwitch(menu, tr("&Mark winning and losing beads"),
                                [this](bool on) { m_workspace.options.setMarksPerfectPlay(on); });
    menu->addSeparator();

    m_actions.themes =
        addChoices(menu->addMenu(tr("&Theme")), {tr("As the &system"), tr("&Light"), tr("&Dark")},
                   [&settings](int index) {
                       settings.setTheme(static_cast<ThemeChoice>(index));
                       appearance::applyTheme(settings.theme());
                   });
    m_actions.themes[static_cast<int>(settings.theme())]->setChecked(true);
    const QStringList codes = QStringList{QString()} + appearance::languages();
    QStringList languages{tr("As the &system")};
    for (const QString& code : appearance::languages()) {
        languages << appearance::nameOfLanguage(code);
    }
    m_actions.languages =
        addChoices(menu->addMenu(tr("&Language")), languages, [&settings, codes](int index) {
            settings.setLanguage(codes[index]);
            appearance::applyLanguage(codes[index]);
        });
    m_actions.languages[std::max<qsizetype>(0, codes.indexOf(settings.language()))]->setChecked(
        true);
    m_actions.fullScreen = addSwitch(menu, tr("&Full screen"), [this](bool on) {
        m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on));
    });
    m_actions.fullScreen->setShortcuts(standard(QKeySequence::FullScreen, Qt::Key_F11));
    m_actions.fullScreen->setChecked(m_window.isFullScreen());
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, tr("&How to play"), standard(QKeySequence::HelpContents, Qt::Key_F1),
        [this] { Help::showHowToPlay(m_workspace.history.brain().setup(), &m_window); });
    m_actions.guide = add(menu, tr("&Guided game"), {}, [this] { m_files.startGuide(); });
    add(menu, tr("&About Hexapawn"), {}, [this] {
        Help::showAbout(&m_window);
    })->setMenuRole(QAction::AboutRole);
}

void Menus::fillToolBar() {
    Bar& bar = *m_area.toolBar;
    const auto show = [&](QAction* shown, Icon icon) {
        shown->setIcon(iconOf(icon));
        shown->setIconText(shown->iconText().remove(u'…'));
        const QString keys = shown->shortcut().toString(QKeySequence::NativeText);
        shown->setToolTip(keys.isEmpty() ? shown->iconText()
                                         : shown->iconText() + " (" + keys + ')');
        bar.addAction(shown);
    };
    show(m_actions.newGame, Icon::NewGame);
    show(m_actions.undo, Icon::Undo);

    show(m_actions.hint, Icon::Hint);
    show(m_actions.train, Icon::Train);
    for (Bar* each : std::initializer_list<Bar*>{&bar, m_area.pastBar, m_area.trainingBar}) {
        each->addSeparator();
        each->addAction(m_actions.map);
    }
    bar.addStretch();
    show(m_actions.save, Icon::Save);
    show(m_actions.reset, Icon::Reset);
    for (QAction* action :
         {m_actions.newGame, m_actions.hint, m_actions.train, m_actions.map, m_actions.reset}) {
        action->setPriority(QAction::HighPriority);
    }
}

void Menus::train() {
    m_workspace.rewind.leave();
    const Brain& brain = m_workspace.history.brain();
    if (const auto standstill = brain.standstill()) {
        m_workspace.playback.say(*standstill);
        return;
    }
    TrainingPlan suggestion = m_workspace.trainer.suggestion();
    suggestion.teaches = m_workspace.input.teaches();
    auto* dialog = new TrainDialog(brain, suggestion, &m_window);
    connect(dialog, &TrainDialog::chosen, &m_workspace.trainer, &Trainer::start);
    Prompts::open(dialog);
}

void Menus::updateActions() {
    const Playback& playback = m_workspace.playback;
    const UndoHistory& history = m_workspace.history;
    const bool plays = playback.scene().mode == Mode::Play;
    const bool trains = m_workspace.trainer.isRunning();
    const bool hasGames = history.brain().games() > 0;
    const bool hasKit = history.brain().boxMap().fitsOnAWall();
    m_actions.undo->setEnabled(history.canUndo() && (!trains || m_workspace.trainer.isWatched()));
    m_actions.redo->setEnabled(history.canRedo() && !trains);
    m_actions.hint->setEnabled(plays && !playback.scene().waitsForChore);
    m_actions.train->setEnabled(!trains);
    m_actions.pauseLearning->setEnabled(!trains);
    m_actions.lookBack->setEnabled(hasGames && !trains);
    m_actions.exportGames->setEnabled(hasGames);
    m_actions.exportCurve->setEnabled(hasGames);
    m_actions.handsOn->setEnabled(playback.allowsHandsOn());
    m_actions.printKit->setEnabled(hasKit);
    m_actions.exportKit->setEnabled(hasKit);
    m_actions.nextChore->setEnabled((playback.isHandsOn() || playback.scene().guide) && plays &&
                                    !playback.isFinished());

    const bool showsMap = m_workspace.options.showsMap();
    if (const QString text = showsMap ? tr("Show the b&oxes") : tr("Show the ma&p");
        m_actions.map->text() != text) {
        m_actions.map->setText(text);
        m_actions.map->setIconText(showsMap ? tr("Boxes") : tr("Map"));
        m_actions.map->setIcon(iconOf(showsMap ? Icon::Box : Icon::Map));
    }

    m_actions.handsOn->setChecked(playback.isHandsOn());
    m_actions.pauseLearning->setChecked(!m_workspace.input.teaches());
    m_actions.speeds[static_cast<int>(playback.speed())]->setChecked(true);
    m_actions.filters[static_cast<int>(m_workspace.options.filter())]->setChecked(true);
    m_actions.marks->setChecked(m_workspace.options.marksPerfectPlay());
}

} // namespace hexapawn
