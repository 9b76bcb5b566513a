#include "ui/games/presentation.h"

#include "core/base/kept.h"
#include "ui/games/hexapawn/pawn_art.h"
#include "ui/games/hexapawn/pawn_board.h"
#include "ui/games/hexapawn/pawn_words.h"

namespace hexapawn {

const GameArt& artOf(const Setup& setup) {
    return kept<pawns::PawnArt>(setup.variant);
}

const GameWords& wordsOf(const Setup& setup) {
    return kept<pawns::PawnWords>(setup.variant);
}

BoardView* createBoard(const Playback& playback, QWidget* parent) {
    return new pawns::PawnBoard(playback, parent);
}

} // namespace hexapawn
