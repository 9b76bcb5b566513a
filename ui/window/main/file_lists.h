#pragma once

#include "ui/window/commands/file_commands.h"

class QMenu;

namespace hexapawn {

/// The submenus that list files. They are filled whenever they open.
class FileLists {
    Q_DECLARE_TR_FUNCTIONS(FileLists)

public:
    static void addRecent(QMenu& parent, const Workspace& workspace, FileCommands& files);
    static void addRecoverable(QMenu& parent, Workspace& workspace, FileCommands& files);

private:
    static QString describe(const RecoveryStore::Entry& entry);
};

} // namespace hexapawn
