#pragma once

#include "core/game/box_plan.h"

namespace hexapawn::pawns {

/// Martin Gardner's 24 boxes for Black on 3×3. White opens on the a- or b-file, or else the whole
/// game is read in the mirror, and Black answers the centre opening with the a-pawn only.
class GardnersBoxes : public BoxPlan {
public:
    GardnersBoxes(const GameGraph& graph, const Notation& notation)
        : BoxPlan(graph, notation, BoxSet::Classic) {}

    [[nodiscard]] Symmetry readingOf(Move opening) const override;
    [[nodiscard]] Moves arrowsOf(PositionId label) const override;
    [[nodiscard]] int rankOf(PositionId label, int earliestTurn) const override;
};

} // namespace hexapawn::pawns
