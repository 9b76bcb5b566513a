#pragma once

#include "ui/look/paint/film_strip.h"
#include "ui/pages/kit/handout.h"

namespace hexapawn {

// For the lessons' pages, painted as on the screen. Boxes and clues are those of Hexapawn.

Handout::Picture pictureOfBox(BoxId box);
Handout::Picture pictureOfBoard(const Setup& setup, const Diagram& diagram, const QString& caption);
Handout::Picture pictureOfDial(Clue clue, int value);
/// Each clue's picture, with `blank` and its name below.
std::vector<Handout::Block> picturesOfClues(const QString& blank, int rows);

} // namespace hexapawn
