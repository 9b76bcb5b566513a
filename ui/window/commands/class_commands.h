#pragma once

#include "core/disk/documents_on_disk.h"
#include "ui/model/workspace/workspace.h"

class QWidget;

namespace hexapawn {

/// The commands that change the class. Each applies to the class as it is when its dialog closes.
class ClassCommands {
    Q_DECLARE_TR_FUNCTIONS(ClassCommands)

public:
    ClassCommands(Workspace& workspace, QWidget* window)
        : m_workspace(workspace), m_window(window) {}

    /// Opens the import dialog with those texts, or else for typing that group's games.
    void addGames(const std::vector<Source>& sources, const QString& group = {});
    /// Opens the import dialog with the games that the group has learned, at the one with that
    /// number.
    void correct(const Group& group, int game);
    /// Names the class, or changes to another.
    void chooseClass();
    void chooseFiles();
    /// Machines join at once, and written games go to the import dialog.
    void addFiles(const QStringList& paths);
    void addOwnMachine();
    void rename(const Group& group);
    void remove(const Group& group);

private:
    /// Has `edit` change a copy of the class, and reports a refusal.
    void change(const QString& failure, const std::function<void(Classroom&)>& edit);
    void replace(const Classroom& classroom);
    static std::vector<Group>::iterator find(Classroom& classroom, const Group& group);
    void askForName(const QString& suggestion, const std::function<void(const QString&)>& use);

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace hexapawn
