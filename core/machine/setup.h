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

    /// With the classic boxes where that side has them.
    static Setup of(const Variant* variant, Side side, const LearningRule& rule) {
        return {variant, side, variant->hasClassicBoxes(side) ? BoxSet::Classic : BoxSet::Folded,
                rule};
    }
    static Setup usualFor(const Family& family) {
        return of(family.usual(), family.usualSide, LearningRule::usualFor(family));
    }
    /// The side that can become unbeatable, if perfect play ends like that.
    static Side sideThatCanLearn(const Family& family, Result perfect) {
        return perfect == winFor(other(family.usualSide)) ? other(family.usualSide)
                                                          : family.usualSide;
    }

    /// On a side that can become unbeatable.
    static Setup learnable(const Variant* variant, const LearningRule& rule) {
        return of(variant,
                  sideThatCanLearn(variant->family(), variant->graph().result(PositionId::Start)),
                  rule);
    }

    /// With a box for every position if `that` has one.
    [[nodiscard]] Setup foldedLike(const Setup& that) const {
        return {variant, side, that.boxes == BoxSet::All ? BoxSet::All : boxes, rule};
    }

    [[nodiscard]] bool allowsClassicBoxes() const { return variant->hasClassicBoxes(side); }

    bool operator==(const Setup&) const = default;
};

} // namespace hexapawn
