#pragma once

#include "core/play/classroom.h"

#include <map>

namespace hexapawn {

/// One game of one group.
struct GroupsGame {
    /// An index into the class's groups.
    int group = 0;
    /// From 1.
    int number = 0;

    auto operator<=>(const GroupsGame&) const = default;
};

/// One machine that has learned from all groups by rounds: every group's first game, then every
/// group's second, and so on.
struct Pool {
    explicit Pool(const Classroom& classroom);

    /// The bead of a passed-over game that had gone, and the game that had taken it.
    struct AlreadyKnown {
        Bead bead;
        GroupsGame from;
    };

    SharedBrain brain;
    /// How many games the brain had after each round. The first entry is for no round.
    std::vector<int> gamesByRound{0};
    /// Games that it could not have played. One that ends by resigning may have no bead to blame,
    /// and dials have none.
    std::map<GroupsGame, std::optional<AlreadyKnown>> passedOver;
};

} // namespace hexapawn
