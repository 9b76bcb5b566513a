#pragma once

#include "ui/pages/kit/kit_dialog.h"
#include "ui/table/strips/challenge_strip.h"
#include "ui/window/main/workspace.h"

class QWidget;

namespace hexapawn {

/// The commands that involve a file or replace the brain, with their dialogs and failures.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    FileCommands(Workspace& workspace, QWidget* window)
        : m_workspace(workspace), m_window(window) {}

    void chooseMachine();
    /// False if the present brain could not be kept, and so stays.
    bool newMachine(const Setup& setup);
    void resetBrain();
    void playOnFromHere();
    /// With the present brain if that can still be beaten.
    void startGuide();
    void take(const Challenge& challenge);
    /// Takes a copy of a machine from another window.
    void playAgainst(const SharedBrain& brain, const QString& name);
    void showKit(const Machine& machine, KitDialog::Purpose purpose);

    void chooseBrain(const QString& folder = {});
    bool open(const QString& path, std::optional<std::uint64_t> seed = std::nullopt);
    void save();
    void saveAs();

    void exportGames();

private:
    [[nodiscard]] QString usualFolder() const;
    /// False if that was refused.
    bool replaceBrain(const Transition& transition);
    void saveTo(const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace hexapawn
