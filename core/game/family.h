#pragma once

#include "core/game/side.h"

#include <QStringList>

#include <vector>

namespace hexapawn {

class Variant;

/// Something to choose about a game, such as its board. Files, the command line and the dialogs
/// all go by this.
struct GameOption {
    QString key;
    QStringList values;
    /// For the command line.
    QString help;
    /// Gives the value for what someone has typed, or throws a `Refusal`; null if it is the same.
    QString (*normalise)(const QString&) = nullptr;

    /// Whether the values count up by one, as Nim's sticks do.
    [[nodiscard]] bool isNumber() const { return values.first().toInt() > 0; }
};

/// For each option, the index of its value.
using Choices = std::vector<int>;

/// A game with all its variants.
struct Family {
    QString keyword;
    std::vector<GameOption> options;
    const Variant* (*variant)(const Choices&) = nullptr;
    /// The usual variant, and then larger ones for someone who has mastered it.
    std::vector<const Variant*> ladder;
    Side usualSide = Side::Second;
    /// Beads an arrow, by move, if the game's machine usually learns by rewards; else empty.
    std::vector<int> usualBeads{};
    /// The same for a historic machine, if there was one.
    std::vector<int> historicBeads{};

    [[nodiscard]] const Variant* usual() const { return ladder.front(); }
    [[nodiscard]] std::vector<const Variant*> variants() const;
};

using Families = std::vector<const Family*>;

} // namespace hexapawn
