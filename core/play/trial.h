#pragma once

#include "core/play/training.h"

namespace hexapawn {

/// What would come of a plan, from a few runs with copies of a brain.
struct Trial {
    int runs = 0;
    /// Of those in which the first boxes ran empty, and of those that ended unbeatable: their
    /// numbers of games, in rising order.
    std::vector<int> emptiedAfter;
    std::vector<int> provedAfter;

    /// Always with the same seeds, and never with the brain's own generator.
    static Steps<Trial> of(Brain brain, TrainingPlan plan, int runs);
};

} // namespace hexapawn
