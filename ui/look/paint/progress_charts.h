#pragma once

#include "core/analysis/then_and_now.h"
#include "ui/look/paint/game_art.h"

namespace hexapawn {

/// For the machine. A lost game has the colour of a flag.
QColor colorOfGame(Value value, const Theme& theme);

/// A square for each game, with the lost ones at the bottom, as large as `room` allows.
void paintGameSquares(QPainter& painter, const QRectF& room, const Score& score,
                      const Theme& theme);

/// The beads of the first box game by game, in a band for each move, beside that move's picture.
void paintFirstBeads(QPainter& painter, const QRectF& room, const std::vector<FirstBeads>& points,
                     const BoxMap& map, const GameArt& art, double em);

} // namespace hexapawn
