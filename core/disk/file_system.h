#pragma once

// What saving needs from the system. The build chooses a file_system_*.cpp.

#include <QFile>

namespace hexapawn::files {

enum class Outcome : std::uint8_t { Replaced, HeldOpen, Failed };

struct Replacement {
    Outcome outcome = Outcome::Replaced;
    /// Of a failure, in the system's words.
    QString cause{};
};

/// Gives the open draft the owner, group and permissions of `target`, as far as this user may.
/// False if the draft cannot take the target's place, or would then lock somebody out.
bool inheritAccess(QFile& draft, const QString& target);

/// A network drive may report a full disk only now.
bool reachesTheDisk(const QFile& file);

/// Renames the closed draft over `target` in one step.
Replacement replace(const QString& draft, const QString& target);

} // namespace hexapawn::files
