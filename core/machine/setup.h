#pragma once

#include "core/games/catalog.h"
#include "core/machine/learning_rule.h"

namespace hexapawn {

enum class LearnerKind : std::uint8_t { Boxes, Dials };

/// What kind of machine this is. The defaults are Gardner's boxes.
struct Setup {
    const Variant* variant = catalog::defaultVariant();
    Side side = Side::Second;
    BoxSet boxes = BoxSet::Classic;
    LearningRule rule{};
    /// Set by `with`, since dials have no choice of boxes or rule.
    LearnerKind learner = LearnerKind::Boxes;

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

    /// The same game and side for that learner. Boxes in place of dials are the usual ones.
    [[nodiscard]] Setup with(LearnerKind kind) const {
        if (kind == LearnerKind::Dials) {
            return {variant, side, BoxSet::All, {}, kind};
        }
        return hasDials() ? of(variant, side, LearningRule::usualFor(variant->family())) : *this;
    }
    /// With dials if `that` has them, and with a box for every position if `that` has one.
    [[nodiscard]] Setup builtLike(const Setup& that) const {
        return Setup{variant, side, that.boxes == BoxSet::All ? BoxSet::All : boxes, rule}.with(
            that.learner);
    }
    [[nodiscard]] bool hasDials() const { return learner == LearnerKind::Dials; }

    /// Whether both have dials, for the same clues.
    [[nodiscard]] bool sharesDialsWith(const Setup& that) const {
        return hasDials() && that.hasDials() && &variant->family() == &that.variant->family();
    }
    [[nodiscard]] bool allowsClassicBoxes() const { return variant->hasClassicBoxes(side); }

    bool operator==(const Setup&) const = default;
};

} // namespace hexapawn
