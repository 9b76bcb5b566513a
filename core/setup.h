#pragma once

#include "core/board.h"

namespace hexapawn {

enum class Rule : std::uint8_t { KeepLast, Resign, Reward };

enum class BoxSet : std::uint8_t {
    Classic, ///< Gardner's 24, only for Black on 3×3.
    Folded,  ///< Mirror images share a box.
    All
};

/// The three numbers of `Rule::Reward`.
struct Rewards {
    static constexpr int max = 99;

    int start = 3; ///< Beads an arrow in a new machine; at least 1.
    int win = 3;   ///< Added to every box used in a win.
    int loss = 1;  ///< Taken from every box used in a loss.

    bool operator==(const Rewards&) const = default;
};

/// What kind of machine this is. The defaults are Gardner's boxes.
struct Setup {
    BoardSize board{};
    Side side = Side::Black;
    BoxSet boxes = BoxSet::Classic;
    Rule rule = Rule::KeepLast;
    Rewards rewards{};

    [[nodiscard]] bool allowsClassicBoxes() const {
        return board.isThreeByThree() && side == Side::Black;
    }
    [[nodiscard]] int startingBeads() const { return rule == Rule::Reward ? rewards.start : 1; }

    bool operator==(const Setup&) const = default;
};

} // namespace hexapawn
