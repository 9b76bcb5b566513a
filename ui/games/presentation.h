#pragma once

#include "ui/paint/game_art.h"
#include "ui/text/game_words.h"
#include "ui/views/board_view.h"

/// The one place that leads from a variant to how it is painted, spoken of and clicked.
namespace hexapawn {

const GameArt& artOf(const Setup& setup);
const GameWords& wordsOf(const Setup& setup);
/// It follows the playback through all the variants that the catalog offers.
BoardView* createBoard(const Playback& playback, QWidget* parent);

} // namespace hexapawn
