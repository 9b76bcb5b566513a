#pragma once

#include "core/analysis/odds.h"
#include "core/analysis/ways.h"
#include "core/machine/any_learner.h"
#include "core/machine/brain.h"

namespace hexapawn {

/// What follows from a machine's beads or dials. It is worked out once, for all views.
struct Analysis {
    explicit Analysis(const AnyLearner& machine)
        : learner(machine), ways(*machine), bestPlay(*machine) {}

    AnyLearner learner;
    Ways ways;
    BestPlay bestPlay;
};

/// A box's beads by marker.
using BeadCounts = std::array<int, maxMoves>;

inline BeadCounts countsOf(const Machine& machine, BoxId box) {
    BeadCounts counts{};
    for (const Bead bead : machine.boxMap().beadsOf(box)) {
        counts[indexOf(bead.marker)] = machine.count(bead);
    }
    return counts;
}

/// A tray on its way from fitting round some beads to fitting round others.
struct TrayChange {
    BeadCounts from{};
    BeadCounts to{};
    double progress = 1;

    bool operator==(const TrayChange&) const = default;
};

} // namespace hexapawn
