#pragma once

#include "tests/support/games.h"
#include "ui/table/area/teaching_area.h"
#include "ui/table/board/board_view.h"
#include "ui/table/board/caption_card.h"
#include "ui/table/robot/robot_view.h"
#include "ui/table/shelf/box_panel.h"
#include "ui/table/strips/bunting_view.h"
#include "ui/window/main/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTemporaryDir>

namespace hexapawn::test {

/// A real window with folders of its own, and the things that a user does with it.
class WindowFixture {
public:
    /// Without `home`, it is the very first start. The speed is instant.
    explicit WindowFixture(std::optional<std::uint64_t> seed = 0, const QString& home = {});

    ~WindowFixture();
    Q_DISABLE_COPY_MOVE(WindowFixture)

    [[nodiscard]] QString path(const QString& name) const { return m_home + '/' + name; }
    [[nodiscard]] const Brain& brain() const { return workspace.history.brain(); }
    [[nodiscard]] const Scene& scene() const { return workspace.playback.scene(); }
    TeachingArea& area() { return window.pages().teaching(); }
    BoxShelf& boxes() { return *area().boxes->shelf(); }
    JarView& jar() { return *area().boxes->jar(); }
    [[nodiscard]] const Actions& actions() const { return window.menuActions(); }
    /// On the page that is on show.
    QString caption() {
        return window.pages().current().findChild<CaptionCard*>()->accessibleName();
    }
    /// Without what only a screen reader gets.
    QString shownCaption();
    QString score() { return area().bunting->accessibleName(); }
    /// The finished or unfinished game that is on show.
    [[nodiscard]] QString game() const { return spelled(scene().game); }

    /// Lets time pass until the playback is that far into that phase.
    void runTo(Phase phase, double progress = 0);
    /// Puts a brain in the window without a word.
    void use(const Brain& brain, std::uint64_t seed = 0);
    QPoint pointOf(const QString& square);
    void clickSquare(const QString& square);
    /// Clicks the human's moves in a game of Hexapawn.
    void play(const QString& game);
    /// In any game: clicks the spots that make the move.
    void clickMove(Move move);
    /// Plays the game on the board to its end by clicks: as the hints say, else the first move.
    void playOut();

    void trigger(QAction* Actions::* action) const;
    /// By the menu.
    Page& show(PageId page);
    void open(const QString& path);
    void save(const QString& path);
    /// Newest first, once all is on disk.
    QList<RecoveryStore::Entry> recoverable();
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    /// Reads and closes the message box that is open.
    QString takeMessage();
    void activate();

    template <typename Dialog>
    Dialog& dialog() {
        for (QWidget* widget : QApplication::allWidgets()) {
            if (auto* found = dynamic_cast<Dialog*>(widget);
                found != nullptr && found->isVisible()) {
                return *found;
            }
        }
        throw std::runtime_error("no such dialog is open");
    }

private:
    QTemporaryDir m_temporary;
    QString m_home;

public:
    Workspace workspace;
    MainWindow window;
};

/// Waits for the files and figures that any window is working on. What a user does here ends with
/// it.
void settle();

/// An empty card has a few dozen, and a drawing with smooth edges has hundreds.
int colorsIn(const QImage& picture);

void clickPart(PartsWidget& widget, PartId id);
void drop(QWidget& target, const QStringList& paths);
/// Puts a finger down at the first point, draws it through the others and lifts it.
void touch(QWidget& widget, const QList<QPoint>& points);
/// Clicks the visible button with that text, which is given without its `&`.
void clickButton(QWidget& parent, const QString& text);
/// Sends a key to whichever widget has the focus.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

/// The field that a screen reader knows by that name.
template <typename Field>
Field& field(const QWidget& parent, const QString& name, int index = 0) {
    for (auto* found : parent.findChildren<Field*>()) {
        if (found->accessibleName() == name && index-- == 0) {
            return *found;
        }
    }
    throw std::runtime_error("no field is named " + name.toStdString());
}

/// Style, light theme and English, as the program starts.
void prepareApplication();

} // namespace hexapawn::test
