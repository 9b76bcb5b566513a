#pragma once

#include "ui/window/commands/link_commands.h"

namespace hexapawn {

/// They outlive the pages and menus that call them, so a dialog may outlive those too.
struct Commands {
    Commands(Workspace& workspace, QWidget* window)
        : machine(workspace, window), classroom(workspace, window),
          files(workspace, machine, classroom, window), links(workspace, machine, files, window) {}

    MachineCommands machine;
    ClassCommands classroom;
    FileCommands files;
    LinkCommands links;
};

} // namespace hexapawn
