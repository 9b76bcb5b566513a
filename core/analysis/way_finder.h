#pragma once

#include "core/analysis/ways.h"
#include "core/game/game.h"

#include <optional>

namespace hexapawn {

// Single ways to beat a learner. They are numbered from 0 in the order of the nodes' branches, and
// `ways` must be the learner's own.

Game wayNumbered(const Learner& learner, const Ways& ways, std::int64_t number);

/// Of the first way that starts with the moves of `game`, which the learner must allow.
std::int64_t numberOfWay(const Learner& learner, const Ways& ways, const Game& game);

/// The way on from `game` that the learner is most likely to go along with, if one is left.
std::optional<Game> likeliestWay(const Learner& learner, Game game);

} // namespace hexapawn
