#include "ui/window/main/menus.h"

#include "ui/look/views/own_keys.h"
#include "ui/look/words/names.h"
#include "ui/model/work/browser.h"
#include "ui/pages/dialogs/export.h"
#include "ui/pages/dialogs/help.h"
#include "ui/table/area/play_area.h"
#include "ui/table/area/teaching_area.h"
#include "ui/table/map/map_view.h"
#include "ui/table/strips/curve_strip.h"
#include "ui/window/main/action_states.h"
#include "ui/window/main/file_lists.h"
#include "ui/window/main/menu_bar.h"
#include "ui/window/main/page_stack.h"
#include "ui/window/shared/appearance.h"
#include "ui/window/shared/audio_actions.h"

#include <QActionGroup>
#include <QMainWindow>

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

Menus::Menus(QMainWindow& window, Workspace& workspace, Commands& commands)
    : m_window(window), m_workspace(workspace), m_commands(commands) {
    window.setMenuBar(new MenuBar(&window));
    setParent(window.menuBar());

    addFileMenu();
    addEditMenu();
    addGameMenu();
    addViewMenu();
    addHelpMenu();
    dressForToolBars();
    new ActionStates(m_actions, workspace, this);
}

PageStack& Menus::pages() const {
    return *static_cast<PageStack*>(m_window.centralWidget());
}

QMenu* Menus::addMenu(const QString& title) {
    return m_window.menuBar()->addMenu(title);
}

QAction* Menus::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& act) {
    QAction* added = menu->addAction(text, this, act);
    added->setShortcuts(ownKeys(keys));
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
                               [this] { m_commands.machine.chooseMachine(); });
    m_actions.open = add(menu, tr("&Open…"), standard(QKeySequence::Open),
                         [this] { m_commands.files.chooseFile(); });
    const bool isOnDesktop = Browser::current() == nullptr;
    if (isOnDesktop) {
        FileLists::addRecent(*menu, m_workspace, m_commands.files);
    }
    FileLists::addRecoverable(*menu, m_workspace, m_commands.files);
    m_actions.save =
        add(menu, tr("&Save"), standard(QKeySequence::Save), [this] { m_commands.files.save(); });
    m_actions.saveAs =
        add(menu, tr("Save &as…"), standard(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
            [this] { m_commands.files.saveAs(); });
    menu->addSeparator();
    m_actions.share = add(menu, tr("S&hare…"), {}, [this] {
        m_commands.links.share(m_workspace.history.session().brain());
    });
    m_actions.lessonLink =
        add(menu, tr("&Link for a lesson…"), {}, [this] { m_commands.links.makeLessonLink(); });
    menu->addSeparator();
    m_actions.importGames = add(menu, tr("&Import games…"), {Qt::CTRL | Qt::Key_I}, [this] {
        if (m_workspace.page() == PageId::Class) {
            m_commands.classroom.chooseFiles();
        } else {
            m_commands.files.importGames();
        }
    });
    addExportMenu(menu->addMenu(tr("&Export")));
    menu->addSeparator();
    const auto showKit = [this](KitDialog::Purpose purpose) {
        return [this, purpose] {
            m_commands.machine.showKit(m_workspace.history.brain().machine(), purpose);
        };
    };
    m_actions.printKit = add(menu, tr("&Print kit…"), standard(QKeySequence::Print),
                             showKit(KitDialog::Purpose::Print));
    m_actions.exportKit =
        add(menu, tr("Export &kit as PDF…"), {}, showKit(KitDialog::Purpose::Export));
    m_actions.printKit->setVisible(isOnDesktop);
    if (isOnDesktop) {
        menu->addSeparator();
        add(menu, tr("&Quit"), standard(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), [this] {
            m_window.close();
        })->setMenuRole(QAction::QuitRole);
    }
}

void Menus::addExportMenu(QMenu* menu) {
    m_actions.exportGames = add(menu, tr("&Games as CSV…"), {}, [this] {
        Export::saveCsv(&m_window, tr("Export the games"), tr("games"),
                        [contents = m_workspace.currentHistory()->contents()](CsvStyle style) {
                            const auto* classroom = std::get_if<Classroom>(&contents);
                            return classroom != nullptr
                                       ? classAsCsv(*classroom, style)
                                       : gamesAsCsv(*std::get<Session>(contents).brain(), style);
                        });
    });
    m_actions.exportBoxes = add(menu, {}, {}, [this] {
        Export::savePicture(
            &m_window, m_workspace.history.brain().setup().hasDials() ? tr("dials") : tr("boxes"),
            pages().teaching().pictureOfBoxes());
    });
    m_actions.exportMap = add(menu, tr("&Map as PNG…"), {}, [this] {
        Export::savePicture(&m_window, tr("map"), pages().teaching().map->picture());
    });
    m_actions.exportCurve = add(menu, tr("&Learning curve as PNG…"), {}, [this] {
        Export::savePicture(&m_window, tr("learning-curve"), pages().pictureOfChart());
    });
}

void Menus::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    m_actions.undo = add(menu, tr("&Undo"), standard(QKeySequence::Undo),
                         [this] { m_workspace.currentUndo()->undo(); });
    m_actions.redo = add(menu, tr("&Redo"), standard(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y),
                         [this] { m_workspace.currentUndo()->redo(); });
    menu->addSeparator();
    m_actions.paste = add(menu, tr("&Paste a link or code…"), standard(QKeySequence::Paste),
                          [this] { m_commands.links.paste(); });
    m_actions.nameRobot =
        add(menu, tr("Na&me the robot…"), {Qt::Key_F2}, [this] { m_commands.machine.nameRobot(); });
    m_actions.reset = add(menu, {}, {}, [this] { m_commands.machine.reset(); });
}

void Menus::addGameMenu() {
    QMenu* menu = addMenu(tr("&Game"));
    m_actions.newGame = add(menu, tr("&New game"), standard(QKeySequence::New),
                            [this] { m_workspace.currentPlay()->input.newGame(); });
    m_actions.hint =
        add(menu, tr("&Hint"), {Qt::Key_H}, [this] { m_workspace.input.askForHint(); });
    m_actions.hunt = add(menu, tr("Hunt a &flag"), {}, [this] { m_workspace.take(Offer::Hunt); });
    m_actions.train =
        add(menu, tr("&Train…"), {Qt::CTRL | Qt::Key_T}, [this] { m_commands.machine.train(); });
    m_actions.lookBack = add(menu, tr("Look &back"), {Qt::CTRL | Qt::Key_B}, [this] {
        m_workspace.rewind.showGame(m_workspace.history.brain().games());
        pages().teaching().curve->setFocus(Qt::TabFocusReason);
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
    m_actions.pages = addChoices(
        menu,
        {tr("&Against the machine"), tr("T&wo people"), tr("&Machine against machine"),
         tr("C&lass"), tr("&Experiments"), tr("&Invent a game"), tr("Lessons abo&ut AI")},
        [this](int index) { m_workspace.show(static_cast<PageId>(index)); });
    for (const auto& [page, key] :
         {std::pair(PageId::Machine, Qt::Key_W), std::pair(PageId::Duel, Qt::Key_D),
          std::pair(PageId::Class, Qt::Key_L), std::pair(PageId::Experiments, Qt::Key_E),
          std::pair(PageId::Lessons, Qt::Key_U)}) {
        m_actions.pages[static_cast<int>(page)]->setShortcuts(ownKeys({Qt::CTRL | key}));
    }
    menu->addSeparator();
    m_actions.exhibit =
        add(menu, tr("Start the e&xhibit…"), {}, [this] { emit exhibitRequested(); });

    m_actions.back = new QAction(tr("Back"), this);
    connect(m_actions.back, &QAction::triggered, m_actions.pages.first(), &QAction::trigger);
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    Settings& settings = m_workspace.settings;
    m_actions.map = add(menu, {}, {Qt::Key_M}, [this] {
        m_workspace.options.setShowsMap(!m_workspace.options.showsMap());
    });
    m_actions.score = addSwitch(menu, tr("Score and &curve"),
                                [this](bool on) { m_workspace.options.setShowsScore(on); });
    m_actions.score->setShortcut(Qt::Key_S);
    m_actions.score->setIconText(tr("Score"));
    m_actions.speeds = addChoices(menu->addMenu(tr("&Speed")), Names::speeds(), [this](int index) {
        m_workspace.playback.setSpeed(static_cast<Speed>(index));
    });
    for (int index = 0; index < m_actions.speeds.size(); ++index) {
        m_actions.speeds[index]->setShortcuts(
            ownKeys({Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)}));
    }
    m_actions.filters = addChoices(
        menu->addMenu(tr("&Boxes")),
        {tr("&All"), tr("Only those that were &used"), tr("Only those that have &changed")},
        [this](int index) {
            m_workspace.currentPlay()->options.setFilter(static_cast<BoxFilter>(index));
        });
    m_actions.marks = addSwitch(menu, tr("&Mark winning and losing beads"), [this](bool on) {
        m_workspace.currentPlay()->options.setMarksPerfectPlay(on);
    });
    menu->addSeparator();
    m_actions.mute = muteAction(m_workspace.audio, this);
    menu->addAction(m_actions.mute);
    addPreferences(menu);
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
    m_actions.fullScreen->setShortcuts(ownKeys(standard(QKeySequence::FullScreen, Qt::Key_F11)));
    m_actions.fullScreen->setChecked(m_window.isFullScreen());
}

void Menus::addPreferences(QMenu* menu) {
    for (const auto& [preference, text] :
         {std::pair(Preference::LessMotion, tr("L&ess motion")),
          std::pair(Preference::PlainView, tr("Plain &view, without the robot")),
          std::pair(Preference::SystemTypeface, tr("S&ystem font"))}) {
        m_actions.preferences << addSwitch(menu, text, [this, chosen = preference](bool on) {
            m_workspace.settings.setPrefers(chosen, on);
            for (PlayModel* play : m_workspace.plays()) {
                appearance::applyPreferences(m_workspace.settings, *play);
            }
            pages().current().arrange();
        });
        m_actions.preferences.last()->setChecked(m_workspace.settings.prefers(preference));
    }
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, tr("&How to play"), standard(QKeySequence::HelpContents, Qt::Key_F1),
        [this] { Help::showHowToPlay(m_workspace.history.brain().setup(), &m_window); });
    m_actions.guide =
        add(menu, tr("&Guided game"), {}, [this] { m_commands.machine.startGuide(); });
    add(menu, tr("&Lessons about AI"), {}, [this] { m_workspace.show(PageId::Lessons); });
    add(menu, tr("&About Hexapawn"), {}, [this] {
        Help::showAbout(&m_window);
    })->setMenuRole(QAction::AboutRole);
}

void Menus::dressForToolBars() {
    for (const auto& [action, icon] :
         std::initializer_list<std::pair<QAction*, Icon>>{{m_actions.newGame, Icon::NewGame},
                                                          {m_actions.undo, Icon::Undo},
                                                          {m_actions.redo, Icon::Redo},
                                                          {m_actions.hint, Icon::Hint},
                                                          {m_actions.train, Icon::Train},
                                                          {m_actions.save, Icon::Save},
                                                          {m_actions.share, Icon::Link},
                                                          {m_actions.score, Icon::Chart},
                                                          {m_actions.reset, Icon::Reset},
                                                          {m_actions.back, Icon::Previous}}) {
        action->setIcon(iconOf(icon));
        if (const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            !keys.isEmpty()) {
            action->setIconText(action->iconText().remove(u'…'));
            action->setToolTip(action->iconText() + " (" + keys + ')');
        }
    }
    m_actions.score->setIconVisibleInMenu(false); // It would hide the tick.
    m_actions.back->setToolTip(tr("Back to the machine"));
    for (QAction* action : {m_actions.newGame, m_actions.hint, m_actions.train, m_actions.map,
                            m_actions.mute, m_actions.save, m_actions.reset, m_actions.back}) {
        action->setPriority(QAction::HighPriority);
    }
}

} // namespace hexapawn
