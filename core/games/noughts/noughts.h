#pragma once

#include "core/game/variant.h"

namespace hexapawn::noughts {

/// Noughts and crosses, with X first. A position is written as its ranks from the top, such as
/// `X../.O./...`, and a move as its square, from `a1` to `c3`.
const Variant* variant();

} // namespace hexapawn::noughts
