#pragma once

#include "core/game/variant.h"
#include "core/written/line_reader.h"

namespace hexapawn {

/// Where square 1 is, for someone who numbers the squares row by row from the left.
enum class Numbering : std::uint8_t { FromTheTop, FromTheBottom };

struct NumberedReading {
    LineReading line;
    std::optional<Numbering> numbering{};
    /// Another numbering gives as many legal moves: the game's mirror image.
    bool hasAnotherReading = false;
};

/// Reads a line in which `plain` found numbers but no move. Gives nothing if they are no moves
/// either. A game that is under way keeps its numbering.
std::optional<NumberedReading> readNumberedSquares(const Setup& setup, QStringView line,
                                                   const LineReading& plain,
                                                   std::optional<Numbering> numbering);

} // namespace hexapawn
