#include "ui/look/views/game_editor.h"

#include "ui/look/paint/lettering.h"

namespace hexapawn {

int GameEditor::gap() const {
    return qRound(0.5 * emOf(font()));
}

int GameEditor::rowHeight() const {
    return std::max(44, qRound(2.8 * emOf(font())));
}

void GameEditor::resizeEvent(QResizeEvent* /*event*/) {
    QRect board = rect();
    QRect rules = rect();
    if (height() >= heightWhenStacked(width())) {
        board.setHeight(width() + (2 * rowHeight()));
        rules.setTop(board.bottom() + (2 * gap()));
    } else {
        board.setWidth(width() / 2);
        rules.setLeft(board.right() + (3 * gap()));
    }
    place(board, rules);
}

} // namespace hexapawn
