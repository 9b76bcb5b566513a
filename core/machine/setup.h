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

    [[nodiscard]] bool allowsClassicBoxes() const { return variant->hasClassicBoxes(side); }

    bool operator==(const Setup&) const = default;
};

} // namespace hexapawn
