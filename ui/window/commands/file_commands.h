#pragma once

#include "ui/window/commands/class_commands.h"
#include "ui/window/commands/machine_commands.h"

namespace hexapawn {

/// Open, Save and Import, with their dialogs and failures. None of them holds the window.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    FileCommands(Workspace& workspace, MachineCommands& machine, ClassCommands& classroom,
                 QWidget* window)
        : m_workspace(workspace), m_machine(machine), m_classroom(classroom), m_window(window) {}

    void chooseFile(const QString& folder = {});
    /// Opens the first document among the files on its page, and imports all written games.
    void open(const QStringList& paths, std::optional<std::uint64_t> seed = std::nullopt);
    // Of the document on show.
    void save();
    void saveAs();
    /// Opens the dialog for the user's own machine, with those texts in it.
    void importGames(const std::vector<Source>& sources = {});

    // One machine of the duel, as a brain.
    void openIntoDuel(Side side);
    void saveFromDuel(Side side);

private:
    [[nodiscard]] QString usualFolder() const;
    void putOnShow(const OpenedFile& file, std::optional<std::uint64_t> seed);
    void announceBrain(bool oldOneIsKept);
    void saveTo(Document& document, const QString& path);
    void reportSaved(DocumentKind kind, const QString& path, const Document::OldFile& old);

    Workspace& m_workspace;
    MachineCommands& m_machine;
    ClassCommands& m_classroom;
    QWidget* m_window;
};

} // namespace hexapawn
