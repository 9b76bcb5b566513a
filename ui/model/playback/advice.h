#pragma once

#include "ui/model/playback/scene.h"

namespace hexapawn {

// What to tell a player who plays one machine.

/// The player's first moves that can no longer win, while others still can.
Moves hopelessOpeningsIn(const Scene& scene);
/// The player's next move on the hunted way, if the game is on it.
std::optional<Move> huntedMoveIn(const Scene& scene);

/// Whether the machine has won so often running that it offers a hunt.
bool offersHunt(const Scene& scene);

/// The move to show unasked: for a hunt, in the guide, or beside hopeless openings.
std::optional<Move> suggestionIn(const Scene& scene);
/// Unless neither a win nor a draw is left.
std::optional<Move> bestMoveIn(const Scene& scene);
/// Whether the machine may pick a move that wins at once after that move of the player's.
bool isGambleIn(const Scene& scene, Move move);

} // namespace hexapawn
