#pragma once

#include "core/game/family.h"
#include "core/machine/trays.h"

#include <optional>

namespace hexapawn {

enum class Rule : std::uint8_t {
    KeepLast, ///< A loss costs the last bead picked that is not alone in its box.
    Resign,   ///< A loss costs the last bead picked.
    Reward    ///< Every box used gains or loses beads.
};

/// Beads an arrow in a new machine, by the machine's move. The last number holds for all later
/// moves. Each is at least 1.
class StartingBeads {
public:
    StartingBeads(int always) { m_byMove.fill(static_cast<std::uint8_t>(always)); }
    /// From 1 to `maxPickedBeads` numbers.
    explicit StartingBeads(const std::vector<int>& byMove);

    /// For a box whose earliest turn that is.
    [[nodiscard]] int onTurn(int turn) const { return m_byMove[(turn - 1) / 2]; }
    /// As short as it can be.
    [[nodiscard]] std::vector<int> list() const;

    bool operator==(const StartingBeads&) const = default;

private:
    std::array<std::uint8_t, maxPickedBeads> m_byMove{};
};

/// The numbers of a rule that rewards.
struct Rewards {
    static constexpr int max = 99;

    StartingBeads start = 3;
    int win = 3;  ///< Added to every box used in a win.
    int loss = 1; ///< Taken from every box used in a loss.
    int draw = 1; ///< Added to every box used in a drawn game.

    static Rewards usualFor(const Family& family) {
        return family.usualBeads.empty() ? Rewards() : Rewards{StartingBeads(family.usualBeads)};
    }

    bool operator==(const Rewards&) const = default;
};

/// What a game does to the beads. Everything else asks here how a rule behaves.
class LearningRule {
public:
    /// `rewards` is ignored by a kind that has none.
    LearningRule(Rule kind = Rule::KeepLast, Rewards rewards = {});

    static LearningRule usualFor(const Family& family);
    static LearningRule rewarding(const Rewards& rewards);

    [[nodiscard]] Rule kind() const { return m_kind; }
    /// If so, only a loss teaches, and a bead that wins by force is never taken.
    [[nodiscard]] bool blamesOneBead() const { return !changesEveryBox(); }
    /// Whether every box that was used gains or loses beads. Beads then come in heaps, and ways to
    /// win grow rare instead of going.
    [[nodiscard]] bool changesEveryBox() const { return m_kind == Rule::Reward; }
    /// Only for a rule whose numbers can be chosen: for files, fields and instructions.
    [[nodiscard]] std::optional<Rewards> rewards() const;
    [[nodiscard]] int startingBeads(int turn) const { return m_numbers.start.onTurn(turn); }
    /// The beads that a box gains for a game of that value; negative for those that it loses.
    [[nodiscard]] int amountFor(Value value) const {
        if (value == Value::Loss) {
            return -m_numbers.loss;
        }
        return value == Value::Win ? m_numbers.win : m_numbers.draw;
    }
    /// If so, the machine may have to resign.
    [[nodiscard]] bool canEmptyABox() const { return m_kind != Rule::KeepLast; }

    [[nodiscard]] Lesson lessonOf(const PickedBeads& picked, Value value, const Trays& trays) const;

    bool operator==(const LearningRule&) const = default;

private:
    Rule m_kind;
    Rewards m_numbers;
};

} // namespace hexapawn
