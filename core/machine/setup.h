#pragma once

#include "core/games/catalog.h"
#include "core/machine/learning_rule.h"

namespace hexapawn {

/// What kind of machine this is. The defaults are Gardner's boxes.
struct Setup {
    const Variant* variant = catalog::defaultVariant();
    Side side = Side::Second;
    BoxSet boxes = BoxSet::Classic;
    LearningRule rule{};

    /// On a side that can become unbeatable, and with the classic boxes where it has them.
    static Setup learnable(const Variant* variant, const LearningRule& rule) {
        const bool secondLoses = variant->graph().result(PositionId::Start) == Result::FirstWins;
        const Side side = secondLoses ? Side::First : Side::Second;
        return {variant, side, variant->hasClassicBoxes(side) ? BoxSet::Classic : BoxSet::Folded,
                rule};
    }

    [[nodiscard]] bool allowsClassicBoxes() const { return variant->hasClassicBoxes(side); }

    bool operator==(const Setup&) const = default;
};

} // namespace hexapawn
