#pragma once

#include "ui/pages/classroom/class_window.h"
#include "ui/pages/duel/duel_window.h"
#include "ui/pages/duel/two_people_window.h"
#include "ui/pages/experiments/laboratory.h"
#include "ui/window/main/file_commands.h"

namespace hexapawn {

/// The windows beside the main one, and the ways by which a brain gets from them into it.
class SideWindows {
    Q_DECLARE_TR_FUNCTIONS(SideWindows)

public:
    SideWindows(Workspace& workspace, FileCommands& files, QWidget* window)
        : m_workspace(workspace), m_files(files), m_window(window), m_laboratory(window) {}

    /// Opens the dialog, with those files in it.
    void importGames(const QStringList& paths = {});
    ClassWindow& showClass();
    /// The first time, and whenever it plays another game, the main window's machine takes part.
    DuelWindow& showDuel();
    void showTwoPeople();
    DuelWindow& showDuelAsItIs();
    /// Puts the machines of the duel on disk now.
    AutoSave::Failure keepDuel() { return m_duelCopy ? m_duelCopy->flush() : std::nullopt; }
    void showExperiments() { m_laboratory.show(); }
    /// Replaces the windows by ones in the current language.
    void retranslate();

private:
    Workspace& m_workspace;
    FileCommands& m_files;
    QWidget* m_window;
    Laboratory m_laboratory;
    std::unique_ptr<ClassWindow> m_class;
    std::unique_ptr<DuelModel> m_duelModel;
    std::unique_ptr<DuelCopy> m_duelCopy;
    std::unique_ptr<DuelWindow> m_duel;
    std::unique_ptr<TwoPeopleWindow> m_twoPeople;
};

} // namespace hexapawn
