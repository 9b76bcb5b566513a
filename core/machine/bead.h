#pragma once

#include "core/game/rules.h"
#include "core/machine/dials.h"

namespace hexapawn {

enum class BoxId : std::uint16_t { None = 0xFFFF };

/// The colour and shape that a bead shares with its arrow. A box's arrows take them in order.
enum class Marker : std::uint8_t {
    BlueCircle,
    RedSquare,
    GreenStar,
    YellowCross,
    PurpleDiamond,
    TurquoiseRing,
    PinkFlower,
    BrownBar,
    GreyHourglass
};

constexpr int indexOf(BoxId box) {
    return static_cast<int>(box);
}
constexpr int indexOf(Marker marker) {
    return static_cast<int>(marker);
}

static_assert(indexOf(Marker::GreyHourglass) == maxMoves - 1);

/// One arrow of one box, and so one kind of bead.
struct Bead {
    BoxId box{};
    Marker marker{};

    bool operator==(const Bead&) const = default;
};

inline constexpr int maxPickedBeads = (maxTurns + 1) / 2;
/// The beads that a machine picked in one game, in order.
using PickedBeads = ShortList<Bead, maxPickedBeads>;

struct BeadChange {
    Bead bead;
    int amount = 0; ///< Negative for beads taken out; never zero.

    bool operator==(const BeadChange&) const = default;
};

/// What one game did to a learner: a list of changes to its beads, or the turns of its dials.
struct Lesson : ShortList<BeadChange, maxPickedBeads> {
    Dials turns;

    [[nodiscard]] bool turnsDials() const { return !turns.areZero(); }
    [[nodiscard]] bool changesAnything() const { return !empty() || turnsDials(); }
    bool operator==(const Lesson&) const = default;
};

} // namespace hexapawn
