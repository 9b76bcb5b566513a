#pragma once

#include "core/base/generator.h"
#include "core/machine/box_map.h"

namespace hexapawn {

/// Something that plays one side and learns. Analysis and play ask only for the weight of each
/// branch, and tell it how a game ended. A `Bead` here names a branch: a box, and an arrow of it.
///
/// Hot loops take the learner's own, final type, so that they make no virtual call.
class Learner {
public:
    virtual ~Learner() = default;

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] const BoxMap& boxMap() const { return *m_boxMap; }

    /// A branch's chance is its share of the weight of its box. Never negative.
    [[nodiscard]] virtual double weightOf(Bead branch) const = 0;
    /// From a finished game that it could have played. Gives what has changed.
    virtual Lesson learn(const Game& game) = 0;
    /// False if a game of that value would certainly change nothing; most are of that kind.
    [[nodiscard]] virtual bool learnsFrom(Value value) const = 0;

    // These follow from the weights, and a learner may know a quicker way.
    [[nodiscard]] virtual double weightOf(BoxId box) const;
    /// The branch that it takes where it opens that box, which must have some weight.
    [[nodiscard]] virtual int pick(BoxId box, Generator& generator) const;

    [[nodiscard]] bool allows(const Node& node, int branch) const {
        return !node.opensBox() || weightOf(node.beadOf(branch)) > 0;
    }
    [[nodiscard]] bool resignsAt(const Node& node) const {
        return node.opensBox() && weightOf(node.box) == 0;
    }
    /// Its move in a game in which it is to move; nothing if it resigns.
    [[nodiscard]] std::optional<Move> moveIn(const Game& game, Generator& generator) const;
    /// Whether the weights allow a game that these boxes have played.
    [[nodiscard]] bool canPlay(const Game& game) const;
    /// Whether the lesson just learned may have changed which branches it takes. Only that can
    /// change a proof, or the ways to beat it.
    [[nodiscard]] bool changedItsBranches(const Lesson& lesson) const {
        return std::ranges::any_of(lesson,
                                   [&](const BeadChange& change) {
                                       return change.amount < 0 && weightOf(change.bead) == 0;
                                   }) ||
               lesson.turnsDials();
    }
    /// Whether none of its first boxes has any weight, so that it could only resign.
    [[nodiscard]] bool hasGivenUp() const;

    bool operator==(const Learner&) const = default;

protected:
    explicit Learner(const Setup& setup) : m_setup(setup), m_boxMap(&BoxMap::of(setup)) {}
    Learner(const Learner&) = default;
    Learner& operator=(const Learner&) = default;

private:
    Setup m_setup;
    const BoxMap* m_boxMap;
};

} // namespace hexapawn
