#include "core/game/box_plan.h"

namespace hexapawn {

Symmetry BoxPlan::labelling(PositionId position, Symmetry reading) const {
    if (!m_folds) {
        return reading;
    }
    return std::ranges::min(m_graph.symmetries(), {}, [&](Symmetry symmetry) {
        return textOf(m_graph.image(position, symmetry));
    });
}

} // namespace hexapawn
