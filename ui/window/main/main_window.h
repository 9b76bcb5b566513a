#pragma once

#include "ui/model/play/exhibit_options.h"
#include "ui/window/main/menus.h"
#include "ui/window/main/page_stack.h"

#include <QMainWindow>

namespace hexapawn {

class Notice;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts the workspace, and shows what it has to report.
    MainWindow(Workspace& workspace, std::optional<std::uint64_t> seed);

    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Commands& commands() { return m_commands; }
    PageStack& pages() { return *m_pages; }
    [[nodiscard]] Notice& notice() const { return *m_notice; }
    [[nodiscard]] const Actions& menuActions() const { return m_menus->actions(); }

    /// Unless there was a brain from last time, or the guide has been seen.
    void guideANewcomer();
    /// Files, as the page on show takes them.
    void drop(const QStringList& paths);

    /// Puts everything on disk for the end of the program. Gives a document that quitting would
    /// lose games of, or null.
    Document* saveForQuitting();

signals:
    /// Whoever made this window shows the exhibit in its place.
    void exhibitWanted(const hexapawn::ExhibitOptions& options);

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
    void placeNotice();
    void askBeforeLosingGames(const Document& document);

    Workspace& m_workspace;
    Commands m_commands;
    PageStack* m_pages = nullptr;
    Notice* m_notice = nullptr;
    Menus* m_menus = nullptr;
    bool m_needsBuilding = false;
    bool m_quitsAnyway = false;
};

} // namespace hexapawn
