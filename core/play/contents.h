#pragma once

#include "core/play/classroom.h"
#include "core/play/session.h"

namespace hexapawn {

/// What a document holds. A session with one machine is a brain, and one with two is a duel.
using Contents = std::variant<Session, Classroom>;

enum class DocumentKind : std::uint8_t { Brain, Duel, Class };

DocumentKind kindOf(const Contents& contents);
/// A class has names for its machines, and the others get `name`.
std::vector<Group> machinesIn(const Contents& contents, const QString& name = {});
/// How many of the games in `before` no machine in `after` has in its past. Dials that
/// were turned by hand are work too, and count as one.
int gamesLost(const Contents& before, const Contents& after);
/// Whether both have the same machines with the same names and games, and as classes the same name
/// and date.
bool haveSameGames(const Contents& one, const Contents& another);
inline bool hasGames(const Contents& contents) {
    return gamesLost(contents, Classroom()) > 0;
}

} // namespace hexapawn
