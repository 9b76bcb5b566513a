#pragma once

#include "ui/file_commands.h"

#include <QMainWindow>

namespace hexapawn {

class TableView;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts the workspace, and shows what it has to report.
    MainWindow(Workspace& workspace, std::optional<std::uint64_t> seed);

    FileCommands& files() { return m_files; }
    TableView& table() { return *m_table; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The widgets hold no state of the game, so a new language simply gets new ones.
    void build();
    void updateTitle();
    void askBeforeLosingGames(const QString& trouble);

    Workspace& m_workspace;
    FileCommands m_files;
    TableView* m_table = nullptr;
    bool m_needsBuilding = false;
    bool m_quitsAnyway = false;
};

} // namespace hexapawn
