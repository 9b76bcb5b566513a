#pragma once

#include "ui/look/views/side_window.h"
#include "ui/table/board/board_view.h"
#include "ui/table/board/caption_card.h"

#include <QAction>

namespace hexapawn {

/// The board for two people and no machine, beside the rules in pictures.
class TwoPeopleWindow : public SideWindow {
    Q_OBJECT

public:
    /// Moves glide at the speed of `playback`.
    TwoPeopleWindow(const Variant* variant, const Playback& playback, QSize size);

    [[nodiscard]] const Variant* variant() const { return m_setup.variant; }
    [[nodiscard]] const Game& game() const { return m_games.back(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void play(Move move, double glideTime);
    void newGame();
    void undo();
    [[nodiscard]] Caption caption() const;
    void showBoard();
    void showAll();

    /// Only its variant matters.
    Setup m_setup;
    /// The last is on the board.
    std::vector<Game> m_games{Game()};
    double m_progress = 1;
    double m_glideTime = 0;
    Animator m_animator;
    BoardView* m_board;
    CaptionCard* m_caption;
    QAction* m_undo = nullptr;
};

} // namespace hexapawn
