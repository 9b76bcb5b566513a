#pragma once

#include "core/machine.h"

namespace hexapawn {

/// Decides whether no sequence of moves and draws ends in the machine's loss. That is so exactly
/// if no draw that can still happen leaves the positions that perfect play wins for it.
/// Once true it stays true: an unbeatable machine only wins, and no win brings a lost bead back.
class Prover {
public:
    bool isUnbeatable(const Machine& machine);

private:
    bool isSafe(const Machine& machine, const Node& node);

    std::vector<std::uint8_t> m_seenBoxes; ///< Kept between calls to save the allocation.
};

enum class Outlook : std::uint8_t {
    Learning,
    Unbeatable,
    LosingSide,       ///< Never unbeatable: perfect play beats its side.
    WinningBeadsLost, ///< Never unbeatable: it threw away a bead that it needs.
    NeverPunished     ///< Never unbeatable: its rule takes nothing out.
};

Outlook outlookOf(const Machine& machine);

/// Whether some game can still open this box.
bool isReachable(const Machine& machine, BoxId box);

} // namespace hexapawn
