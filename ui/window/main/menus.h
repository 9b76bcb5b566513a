#pragma once

#include "ui/window/commands/commands.h"
#include "ui/window/main/actions.h"

#include <QKeySequence>

class QMainWindow;
class QMenu;

namespace hexapawn {

class PageStack;

/// The window's actions: where they stand and what they do. They only mirror state that others own,
/// so a new language simply gets new ones.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Workspace& workspace, Commands& commands);

    [[nodiscard]] const Actions& actions() const { return m_actions; }

signals:
    void exhibitRequested();

private:
    [[nodiscard]] PageStack& pages() const;
    QMenu* addMenu(const QString& title);
    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& act);
    QAction* addSwitch(QMenu* menu, const QString& text, const std::function<void(bool)>& act);
    QList<QAction*> addChoices(QMenu* menu, const QStringList& texts,
                               const std::function<void(int)>& choose);
    void addFileMenu();
    void addExportMenu(QMenu* menu);
    void addEditMenu();
    void addGameMenu();
    void addViewMenu();
    void addPreferences(QMenu* menu);
    void addHelpMenu();
    void dressForToolBars();

    QMainWindow& m_window;
    Workspace& m_workspace;
    Commands& m_commands;
    Actions m_actions;
};

} // namespace hexapawn
