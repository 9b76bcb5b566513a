#pragma once

#include "ui/file_commands.h"

#include <QPointer>

class QAction;
class QDialog;
class QMainWindow;
class QMenu;

namespace hexapawn {

class TableView;

/// The window's actions: where they stand, what they do, and when they are available.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Workspace& workspace, FileCommands& files, TableView& table);

private:
    QMenu* addMenu(const QString& title);
    /// `name` is the action's object name, by which tests find it in any language.
    QAction* add(QMenu* menu, const char* name, const QString& text,
                 const QList<QKeySequence>& keys, const std::function<void()>& act);
    QAction* addSwitch(QMenu* menu, const char* name, const QString& text, bool on,
                       const std::function<void(bool)>& act);
    QList<QAction*> addChoices(QMenu* menu, const char* name, const QStringList& texts, int current,
                               const std::function<void(int)>& choose);
    [[nodiscard]] QAction* action(const char* name) const;

    void addFileMenu();
    void addEditMenu();
    void addGameMenu();
    void addViewMenu();
    void addHelpMenu();
    void fillToolBar();
    void fillRecentMenu(QMenu& menu);
    void fillRecoverMenu(QMenu& menu);

    void train();
    void showExperiments();
    void updateActions();

    QMainWindow& m_window;
    Workspace& m_workspace;
    FileCommands& m_files;
    TableView& m_table;
    TrainingPlan m_lastPlan;
    QPointer<QDialog> m_experiments;
};

} // namespace hexapawn
