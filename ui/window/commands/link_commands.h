#pragma once

#include "core/formats/link.h"
#include "ui/pages/lessons/plan.h"
#include "ui/window/commands/file_commands.h"

namespace hexapawn {

/// Sharing a machine, and what a link or a pasted code does.
class LinkCommands {
    Q_DECLARE_TR_FUNCTIONS(LinkCommands)

public:
    LinkCommands(Workspace& workspace, MachineCommands& machine, FileCommands& files,
                 QWidget* window)
        : m_workspace(workspace), m_machine(machine), m_files(files), m_window(window) {}

    void share(const SharedBrain& brain);
    /// For that step of a plan, or else for whatever the teacher chooses.
    void makeLessonLink(const std::optional<Link>& step = {});
    void setUp(const PlanStep& step);
    /// Into the class if that is on show, and else to play against.
    void paste();
    /// The game, the machine and the page of a link. What they replace can be recovered.
    void follow(const Link& link);
    void reportBroken(const Refusal& refusal);

private:
    void playAgainst(const Group& group);
    /// All of a link but its machine.
    void goWhereItLeads(const Link& link);

    Workspace& m_workspace;
    MachineCommands& m_machine;
    FileCommands& m_files;
    QWidget* m_window;
    /// So that a group need not type its name for each link.
    QString m_groupName;
};

} // namespace hexapawn
