#pragma once

#include "tests/support/games.h"
#include "ui/main_window.h"
#include "ui/widgets/board_view.h"
#include "ui/widgets/box_panel.h"
#include "ui/widgets/caption_card.h"
#include "ui/widgets/score_card.h"
#include "ui/widgets/table_view.h"

#include <QAbstractButton>
#include <QTemporaryDir>

namespace hexapawn::test {

/// A real window with folders of its own, and the things that a user does with it.
class Desk {
public:
    /// Without `home`, it is the very first start. The speed is instant.
    explicit Desk(std::optional<std::uint64_t> seed = 0, const QString& home = {});

    [[nodiscard]] QString path(const QString& name) const { return m_home + '/' + name; }
    [[nodiscard]] const Brain& brain() const { return workspace.controller.brain(); }
    [[nodiscard]] const Scene& scene() const { return workspace.stage.scene(); }
    TableView& table() { return window.table(); }
    QString caption() { return table().caption->accessibleName(); }
    QString score() { return table().score->accessibleName(); }
    /// The finished or unfinished game that is on show.
    [[nodiscard]] QString game() const { return WrittenGame::write(scene().table(), scene().game); }

    /// Puts a brain on the desk without a word.
    void use(const Brain& brain, std::uint64_t seed = 0);
    QPoint pointOf(const QString& square);
    void clickSquare(const QString& square);
    /// Clicks the human's moves in `game`.
    void play(const QString& game);
    /// Plays the game on the board to its end by clicks: as the hints say, else the first move.
    void playOut();

    void trigger(const char* action) const;
    [[nodiscard]] QAction* action(const char* name) const {
        return window.findChild<QAction*>(name);
    }
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    /// Reads and closes the message box that is open.
    QString takeMessage();
    void activate();

    template <typename Dialog>
    Dialog& dialog() {
        for (auto* found : window.findChildren<Dialog*>()) {
            if (found->isVisible()) {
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

void clickPart(PartsWidget& widget, PartId id);
/// Clicks the visible button with that text, which is given without its `&`.
void clickButton(QWidget& parent, const QString& text);
/// Sends a key to whichever widget has the focus.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// Everything that a brain file would hold, and the game on the board.
QByteArray stateOf(const Session& session);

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
