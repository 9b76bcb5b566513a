#pragma once

#include "ui/state/workspace.h"

class QWidget;

namespace hexapawn {

struct FileKind;

/// The commands that involve a file or replace the brain, with their dialogs and failures.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    FileCommands(Workspace& workspace, QWidget* window)
        : m_workspace(workspace), m_window(window) {}

    void newMachine();
    void resetBrain();
    void playOnFromHere();

    void chooseBrain(const QString& folder = {});
    bool open(const QString& path, std::optional<std::uint64_t> seed = std::nullopt);
    void save();
    void saveAs();
    void chooseGames();
    void importGames(const QString& path);
    void exportGames();

private:
    [[nodiscard]] static FileKind brains();
    [[nodiscard]] QString usualFolder() const;
    void replaceBrain(const std::function<void()>& replace);

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace hexapawn
