#pragma once

#include "core/machine/trays.h"

#include <optional>

namespace hexapawn {

enum class Rule : std::uint8_t {
    KeepLast, ///< A loss costs the last bead drawn that is not alone in its box.
    Resign,   ///< A loss costs the last bead drawn.
    Reward    ///< Every box used gains or loses beads.
};

/// The numbers of a rule that rewards.
struct Rewards {
    static constexpr int max = 99;

    int start = 3; ///< Beads an arrow in a new machine; at least 1.
    int win = 3;   ///< Added to every box used in a win.
    int loss = 1;  ///< Taken from every box used in a loss.
    int draw = 1;  ///< Added to every box used in a drawn game.

    bool operator==(const Rewards&) const = default;
};

/// What a game does to the beads. Everything else asks here how a rule behaves.
class LearningRule {
public:
    /// `rewards` is ignored by a kind that has none.
    LearningRule(Rule kind = Rule::KeepLast, Rewards rewards = {});

    [[nodiscard]] Rule kind() const { return m_kind; }
    /// Only for a rule whose numbers can be chosen. The others blame one bead for a loss, and so
    /// never take one that wins by force.
    [[nodiscard]] std::optional<Rewards> rewards() const;
    [[nodiscard]] int startingBeads() const { return m_numbers.start; }
    /// The beads that a box gains for a game of that value; negative for those that it loses.
    [[nodiscard]] int amountFor(Value value) const {
        if (value == Value::Loss) {
            return -m_numbers.loss;
        }
        return value == Value::Win ? m_numbers.win : m_numbers.draw;
    }
    /// If so, the machine may have to resign.
    [[nodiscard]] bool canEmptyABox() const { return m_kind != Rule::KeepLast; }

    [[nodiscard]] Lesson lessonOf(const DrawnBeads& drawn, Value value, const Trays& trays) const;

    bool operator==(const LearningRule&) const = default;

private:
    Rule m_kind;
    Rewards m_numbers;
};

} // namespace hexapawn
