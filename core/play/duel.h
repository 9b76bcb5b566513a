#pragma once

#include "core/play/session.h"

namespace hexapawn {

// A duel is a session with a machine in each seat. `Training` plays its games.

Session duelOf(const Brain& brain, const Brain& partner, Generator generator);
/// A new machine for the other side, with the same learner and rule.
Brain newPartnerFor(const Setup& setup);

/// Whether no game between the two machines can change a bead or a dial.
bool isSettled(const Brain& brain, const Brain& partner);
inline bool isSettled(const Session& duel) {
    return isSettled(*duel.brain(), *duel.atRest().partner.brain);
}
/// Of the games that the two have played against each other since either played anyone else.
Score scoreBetween(const Brain& brain, const Brain& partner);

} // namespace hexapawn
