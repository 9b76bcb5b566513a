#pragma once

#include "core/machine/machine.h"

namespace hexapawn {

enum class Unbeatability : std::uint8_t {
    Learning,
    Unbeatable,
    LosingSide,       ///< Never unbeatable: perfect play beats its side.
    WinningBeadsLost, ///< Never unbeatable: it threw away a bead that it needs.
    NeverPunished,    ///< Never unbeatable: its rule takes nothing out.
    Uncertain         ///< Dials may get there, or go round for ever.
};

Unbeatability unbeatabilityOf(const Learner& machine);

inline bool isWorthTraining(Unbeatability unbeatability) {
    return unbeatability == Unbeatability::Learning || unbeatability == Unbeatability::Uncertain;
}

} // namespace hexapawn
