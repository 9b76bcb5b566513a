#pragma once

#include "ui/window/main/menus.h"
#include "ui/window/main/side_windows.h"

#include <QMainWindow>

namespace hexapawn {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts the workspace, and shows what it has to report.
    MainWindow(Workspace& workspace, std::optional<std::uint64_t> seed);

    FileCommands& files() { return m_files; }
    PlayArea& area() { return *m_area; }
    [[nodiscard]] const Actions& commands() const { return m_menus->actions(); }
    /// Opens a brain or a class, or imports written games, as the first file's name suggests.
    void open(const QStringList& paths, std::optional<std::uint64_t> seed = std::nullopt);
    /// Unless there was a brain from last time, or the guide has been seen.
    void guideANewcomer();

    /// Work that could not be kept: why not, and how the user can save it.
    struct Loss {
        QString trouble;
        std::function<void()> save;
    };
    /// Puts everything on disk for the end of the program. Gives what quitting would lose.
    std::optional<Loss> putAway();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The widgets hold no state, so a new language simply gets new ones.
    void build();
    void updateTitle();
    void askBeforeLosingGames(const Loss& loss);

    Workspace& m_workspace;
    FileCommands m_files;
    SideWindows m_sideWindows;
    PlayArea* m_area = nullptr;
    Menus* m_menus = nullptr;
    bool m_needsBuilding = false;
    bool m_quitsAnyway = false;
};

} // namespace hexapawn
