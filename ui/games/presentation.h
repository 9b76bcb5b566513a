#pragma once

#include "ui/look/paint/game_art.h"
#include "ui/look/views/game_board.h"
#include "ui/look/views/game_editor.h"

namespace hexapawn {

// The one place that leads from a variant to how it is painted, spoken of and clicked.
const GameArt& artOf(const Setup& setup);
const GameWords& wordsOf(const Setup& setup);
const GameBoard& boardOf(const Variant* variant);

/// Null for a family in which nothing can be invented.
GameEditor* newEditorFor(const Family& family, QWidget* parent);

} // namespace hexapawn
