#include "ui/menus.h"

#include "ui/appearance.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/train_dialog.h"
#include "ui/kit/kit_dialog.h"
#include "ui/lab/experiment_window.h"
#include "ui/text/names.h"
#include "ui/widgets/bar.h"
#include "ui/widgets/box_panel.h"
#include "ui/widgets/curve_strip.h"
#include "ui/widgets/table_view.h"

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

Menus::Menus(QMainWindow& window, Workspace& workspace, FileCommands& files, TableView& table)
    : QObject(&table), m_window(window), m_workspace(workspace), m_files(files), m_table(table) {
    window.setMenuBar(new QMenuBar(&window));
    addFileMenu();
    addEditMenu();
    addGameMenu();
    addViewMenu();
    addHelpMenu();
    fillToolBar();
    connect(&workspace.stage, &Stage::sceneChanged, this, &Menus::updateActions);
    connect(&workspace.trainer, &Trainer::progressed, this, &Menus::updateActions);
    updateActions();
}

QMenu* Menus::addMenu(const QString& title) {
    return m_window.menuBar()->addMenu(title);
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void()>& act) {
    auto* added = new QAction(text, this);
    added->setObjectName(name);
    added->setShortcuts(keys);
    connect(added, &QAction::triggered, this, act);
    menu->addAction(added);
    return added;
}

QAction* Menus::addSwitch(QMenu* menu, const char* name, const QString& text, bool on,
                          const std::function<void(bool)>& act) {
    QAction* added =
        add(menu, name, text, {}, [this, name, act] { act(action(name)->isChecked()); });
    added->setCheckable(true);
    added->setChecked(on);
    return added;
}

QList<QAction*> Menus::addChoices(QMenu* menu, const char* name, const QStringList& texts,
                                  int current, const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(this);
    for (int index = 0; index < texts.size(); ++index) {
        const QByteArray numbered = name + QByteArray::number(index);
        QAction* choice = group->addAction(
            add(menu, numbered.constData(), texts[index], {}, [=] { choose(index); }));
        choice->setCheckable(true);
        choice->setChecked(index == current);
    }
    return group->actions();
}

QAction* Menus::action(const char* name) const {
    return findChild<QAction*>(name);
}

void Menus::addFileMenu() {
    QMenu* menu = addMenu(tr("&File"));
    add(menu, "newMachine", tr("&New machine…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [this] { m_files.newMachine(); });
    add(menu, "open", tr("&Open…"), standard(QKeySequence::Open),
        [this] { m_files.chooseBrain(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    QMenu* recover = menu->addMenu(tr("Reco&ver a brain"));
    connect(recover, &QMenu::aboutToShow, this, [this, recover] { fillRecoverMenu(*recover); });
    add(menu, "save", tr("&Save"), standard(QKeySequence::Save), [this] { m_files.save(); });
    add(menu, "saveAs", tr("Save &as…"),
        standard(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
        [this] { m_files.saveAs(); });
    menu->addSeparator();
    add(menu, "import", tr("&Import games…"), {}, [this] { m_files.chooseGames(); });
    QMenu* exports = menu->addMenu(tr("&Export"));
    add(exports, "exportGames", tr("&Games as CSV…"), {}, [this] { m_files.exportGames(); });
    add(exports, "exportBoxes", tr("&Boxes as PNG…"), {},
        [this] { Prompts::savePicture(&m_window, tr("boxes"), m_table.pictureOfBoxes()); });
    add(exports, "exportCurve", tr("&Learning curve as PNG…"), {}, [this] {
        Prompts::savePicture(&m_window, tr("learning-curve"), m_table.curve->picture());
    });
    menu->addSeparator();
    const auto showKit = [this](KitDialog::Purpose purpose) {
        return [this, purpose] {
            Prompts::open(
                new KitDialog(m_workspace.controller.brain().machine(), purpose, &m_window));
        };
    };
    add(menu, "printKit", tr("&Print kit…"), standard(QKeySequence::Print),
        showKit(KitDialog::Purpose::Print));
    add(menu, "exportKit", tr("Export &kit as PDF…"), {}, showKit(KitDialog::Purpose::Export));
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), standard(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), [this] {
        m_window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : m_workspace.preferences.recentFiles()) {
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
    m_workspace.workingCopy.shelveClosedWindows(m_workspace.shelf);
    const auto entries = m_workspace.shelf.entries();
    for (const Shelf::Entry& entry : entries.mid(0, mostShown)) {
        QString text = tr("%1, put aside %2")
                           .arg(Names::games(entry.games),
                                QLocale().toString(entry.time, QLocale::ShortFormat));
        if (entry.setup && entry.setup != Setup()) {
            text += " (" + Names::of(*entry.setup).join(u", ") + ')';
        }
        menu.addAction(text, this, [this, entry] { m_files.open(entry.path); });
    }
    if (entries.size() > mostShown) {
        menu.addAction(tr("Older ones…"), this,
                       [this] { m_files.chooseBrain(m_workspace.shelf.folder()); });
    } else if (entries.isEmpty()) {
        menu.addAction(tr("No unsaved brain has been replaced"))->setEnabled(false);
    }
}

void Menus::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    add(menu, "undo", tr("&Undo"), standard(QKeySequence::Undo),
        [this] { m_workspace.controller.undo(); });
    add(menu, "redo", tr("&Redo"), standard(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y),
        [this] { m_workspace.controller.redo(); });
    menu->addSeparator();
    add(menu, "reset", tr("Reset &brain"), {}, [this] { m_files.resetBrain(); });
}

void Menus::addGameMenu() {
    QMenu* menu = addMenu(tr("&Game"));
    add(menu, "newGame", tr("&New game"), standard(QKeySequence::New),
        [this] { m_workspace.player.newGame(); });
    add(menu, "hint", tr("&Hint"), {Qt::Key_H}, [this] { m_workspace.player.askForHint(); });
    add(menu, "train", tr("&Train…"), {Qt::CTRL | Qt::Key_T}, [this] { train(); });
    add(menu, "lookBack", tr("Look &back"), {Qt::CTRL | Qt::Key_B}, [this] {
        m_workspace.rewind.showGame(m_workspace.controller.brain().games());
        m_table.curve->setFocus(Qt::TabFocusReason);
    });
    menu->addSeparator();
    addSwitch(menu, "handsOn", tr("Hands-&on mode"), m_workspace.stage.isHandsOn(),
              [this](bool on) { m_workspace.setHandsOn(on); });
    add(menu, "nextChore", tr("Do the next &chore"), {Qt::Key_Space},
        [this] { m_workspace.player.doNextChore(); });
    addSwitch(menu, "pauseLearning", tr("&Pause learning"), !m_workspace.controller.teaches(),
              [this](bool paused) { m_workspace.controller.setTeaches(!paused); });
    menu->addSeparator();
    add(menu, "experiments", tr("&Experiments…"), {Qt::CTRL | Qt::Key_E},
        [this] { showExperiments(); });
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    Preferences& preferences = m_workspace.preferences;
    const auto speeds = addChoices(menu->addMenu(tr("&Speed")), "speed", Names::speeds(),
                                   static_cast<int>(m_workspace.stage.speed()), [this](int index) {
                                       m_workspace.setSpeed(static_cast<Speed>(index));
                                   });
    for (int index = 0; index < speeds.size(); ++index) {
        speeds[index]->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    }
    connect(&m_workspace, &Workspace::speedChanged, this, [this, speeds] {
        speeds[static_cast<int>(m_workspace.stage.speed())]->setChecked(true);
    });
    addChoices(menu->addMenu(tr("&Boxes")), "filter",
               {tr("&All"), tr("Only those that were &used"), tr("Only those that have &changed")},
               0, [this](int index) { m_table.boxes->setFilter(static_cast<BoxFilter>(index)); });
    QAction* marks = addSwitch(menu, "marks", tr("&Mark winning and losing beads"), false,
                               [this](bool on) { m_table.boxes->setMarksPerfectPlay(on); });
    connect(m_table.boxes, &BoxPanel::marksChanged, marks, &QAction::setChecked);
    menu->addSeparator();

    addChoices(menu->addMenu(tr("&Theme")), "theme",
               {tr("As the &system"), tr("&Light"), tr("&Dark")},
               static_cast<int>(preferences.theme()), [&preferences](int index) {
                   preferences.setTheme(static_cast<ThemeChoice>(index));
                   appearance::applyTheme(preferences.theme());
               });
    const QStringList codes = QStringList{QString()} + appearance::languages();
    QStringList languages{tr("As the &system")};
    for (const QString& code : appearance::languages()) {
        languages << (code == u"en" ? QStringLiteral("English")
                                    : QLocale(code).nativeLanguageName());
    }
    addChoices(menu->addMenu(tr("&Language")), "language", languages,
               std::max(0, static_cast<int>(codes.indexOf(preferences.language()))),
               [&preferences, codes](int index) {
                   preferences.setLanguage(codes[index]);
                   appearance::applyLanguage(codes[index]);
               });
    addSwitch(menu, "fullScreen", tr("&Full screen"), m_window.isFullScreen(), [this](bool on) {
        m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on));
    })->setShortcuts(standard(QKeySequence::FullScreen, Qt::Key_F11));
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, "howToPlay", tr("&How to play"), standard(QKeySequence::HelpContents, Qt::Key_F1),
        [this] { Help::showHowToPlay(&m_window); });
    add(menu, "about", tr("&About Hexapawn"), {}, [this] {
        Help::showAbout(&m_window);
    })->setMenuRole(QAction::AboutRole);
}

void Menus::fillToolBar() {
    Bar& bar = *m_table.toolBar;
    const auto show = [&](const char* name, Icon icon) {
        QAction* shown = action(name);
        shown->setIcon(iconOf(icon));
        shown->setIconText(shown->iconText().remove(u'…'));
        const QString keys = shown->shortcut().toString(QKeySequence::NativeText);
        shown->setToolTip(keys.isEmpty() ? shown->iconText()
                                         : shown->iconText() + " (" + keys + ')');
        bar.addAction(shown);
    };
    show("newGame", Icon::NewGame);
    show("undo", Icon::Undo);
    show("redo", Icon::Redo);
    show("hint", Icon::Hint);
    show("train", Icon::Train);
    bar.addSeparator();
    show("open", Icon::Open);
    show("save", Icon::Save);
    show("printKit", Icon::Print);
    bar.addStretch();
    show("reset", Icon::Reset);
    for (const char* name : {"newGame", "hint", "train", "reset"}) {
        action(name)->setPriority(QAction::HighPriority);
    }
}

void Menus::train() {
    m_workspace.rewind.leave();
    const Brain& brain = m_workspace.controller.brain();
    if (const auto standstill = brain.standstill()) {
        m_workspace.stage.say(Remark{Narrator::standstill(*standstill)});
        return;
    }
    m_lastPlan.teaches = m_workspace.controller.teaches();
    auto* dialog = new TrainDialog(brain, m_lastPlan, &m_window);
    connect(dialog, &TrainDialog::chosen, this, [this](const TrainingPlan& plan, bool watch) {
        m_lastPlan = plan;
        m_workspace.trainer.start(plan, watch);
    });
    Prompts::open(dialog);
}

void Menus::showExperiments() {
    if (!m_experiments) {
        m_experiments = new ExperimentWindow(&m_window);
        connect(this, &QObject::destroyed, m_experiments, &QObject::deleteLater);
    }
    m_experiments->show();
    m_experiments->raise();
    m_experiments->activateWindow();
}

void Menus::updateActions() {
    const Scene& scene = m_workspace.stage.scene();
    const Controller& controller = m_workspace.controller;
    const bool training = m_workspace.trainer.training() != nullptr;
    const bool threeByThree = controller.brain().setup().board.isThreeByThree();
    const bool hasGames = controller.brain().games() > 0;
    for (const auto& [name, enabled] : std::initializer_list<std::pair<const char*, bool>>{
             {"undo", controller.canUndo() && (!training || m_workspace.trainer.isWatched())},
             {"redo", controller.canRedo() && !training},
             {"hint", scene.mode == Mode::Play && !scene.waitsForChore},
             {"train", !training},
             {"pauseLearning", !training},
             {"lookBack", hasGames && !training},
             {"exportGames", hasGames},
             {"exportCurve", hasGames},
             {"handsOn", threeByThree},
             {"printKit", threeByThree},
             {"exportKit", threeByThree},
             {"nextChore", m_workspace.stage.isHandsOn() && scene.mode == Mode::Play &&
                               !m_workspace.stage.isFinished()}}) {
        action(name)->setEnabled(enabled);
    }
    action("handsOn")->setChecked(m_workspace.stage.isHandsOn());
}

} // namespace hexapawn
