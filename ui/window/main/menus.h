#pragma once

#include "ui/table/area/play_area.h"
#include "ui/window/main/actions.h"
#include "ui/window/main/file_commands.h"

class QMainWindow;
class QMenu;

namespace hexapawn {

class SideWindows;

/// The window's actions: where they stand, what they do, and when they are available.
/// They only mirror state that others own, so a new language simply gets new ones.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Workspace& workspace, FileCommands& files, SideWindows& sideWindows,
          PlayArea& area);

    [[nodiscard]] const Actions& actions() const { return m_actions; }

private:
    QMenu* addMenu(const QString& title);
    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& act);
    QAction* addSwitch(QMenu* menu, const QString& text, const std::function<void(bool)>& act);
    QList<QAction*> addChoices(QMenu* menu, const QStringList& texts,
                               const std::function<void(int)>& choose);

    void addFileMenu();
    void addEditMenu();
    void addGameMenu();
    void addViewMenu();
    void addHelpMenu();
    void fillToolBar();
    void fillRecentMenu(QMenu& menu);
    void fillRecoverMenu(QMenu& menu);

    void train();
    void updateActions();

    QMainWindow& m_window;
    Workspace& m_workspace;
    FileCommands& m_files;
    SideWindows& m_sideWindows;
    PlayArea& m_area;
    Actions m_actions;
};

} // namespace hexapawn
