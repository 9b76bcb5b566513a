#pragma once

#include "ui/model/playback/playback.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace hexapawn {

class BoardView;
class PillButton;

/// A board on which the moves of both sides are clicked, one game after another.
class EntryBoard : public QWidget {
    Q_OBJECT

public:
    EntryBoard(const Setup& setup, QWidget* parent);
    ~EntryBoard() override;
    Q_DISABLE_COPY_MOVE(EntryBoard)

    /// The moves on the board go if that is another game.
    void setSetup(const Setup& setup);
    [[nodiscard]] bool hasMoves() const { return m_game.turns() > 0; }
    /// A finished game comes without its end, so that it can be changed.
    void goOnFrom(const Game& game);

signals:
    /// The board is then clear again.
    void finished(const hexapawn::Game& game);
    /// Take back was pressed with no move on the board.
    void emptyTakenBack();
    void changed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void play(Move move);
    void takeBack();
    void finish();
    void display();
    void describe();
    [[nodiscard]] const GameGraph& graph() const { return m_setup.variant->graph(); }

    Setup m_setup;
    Game m_game;
    Playback m_playback;
    BoardView* m_board;
    QLabel* m_words;
    PillButton* m_onlyMove;
    QPushButton* m_takeBack;
    QPushButton* m_resign;
};

} // namespace hexapawn
