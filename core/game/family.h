#pragma once

#include "core/game/clues.h"
#include "core/game/side.h"

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

#include <vector>

namespace hexapawn {

class Variant;

/// Values by their option's key.
using Choices = QMap<QString, QString>;

/// Something to choose about a game, such as its board. Files, links, the command line and the
/// dialogs all go by this.
struct GameOption {
    QString key;
    /// Empty if they are too many to list.
    QStringList values;
    /// For the command line.
    QString help;
    /// Gives the value for what someone has typed, or throws a `Refusal`; null if it is the same.
    QString (*normalise)(const QString&) = nullptr;
    /// The key of an option that says less about the same thing, and cannot stand beside this one.
    QString replaces{};

    /// What a pupil calls an invented game. Any other game ignores it.
    static GameOption name();
    /// With that name, or with none if it is empty.
    static Choices named(Choices choices, const QString& name);
    static constexpr int longestName = 24;
    static QStringList offAndOn() { return {"off", "on"}; }

    /// Whether the values count up by one, as Nim's sticks do.
    [[nodiscard]] bool isNumber() const { return values.value(0).toInt() > 0; }
    [[nodiscard]] bool isSwitch() const { return values == offAndOn(); }
};

/// A game with all its variants.
struct Family {
    Q_DECLARE_TR_FUNCTIONS(Family)

public:
    QString keyword;
    /// Every combination of these is a variant that comes with the program.
    std::vector<GameOption> options;
    /// What is left out is as usual. Throws a `Refusal` for values that make no game.
    const Variant* (*variant)(const Choices&) = nullptr;
    /// The usual variant, and then larger ones for someone who has mastered it.
    std::vector<const Variant*> ladder;
    Side usualSide = Side::Second;
    /// Beads an arrow, by move, if the game's machine usually learns by rewards; else empty.
    std::vector<int> usualBeads{};
    /// The same for a historic machine, if there was one.
    std::vector<int> historicBeads{};
    /// With these, people invent further variants.
    std::vector<GameOption> inventions{};
    /// The names of its clues in files, at most `maxClues`. All its variants have the same.
    QStringList clueKeywords{};

    [[nodiscard]] std::vector<Clue> clues() const {
        std::vector<Clue> all;
        while (std::ssize(all) < clueKeywords.size()) {
            all.push_back(static_cast<Clue>(all.size()));
        }
        return all;
    }

    [[nodiscard]] const Variant* usual() const { return ladder.front(); }
    /// Those that come with the program.
    [[nodiscard]] std::vector<const Variant*> variants() const;
    [[nodiscard]] std::vector<GameOption> allOptions() const;
    /// `base` where `given` says nothing. Throws a `Refusal` if two of `given` exclude each other.
    [[nodiscard]] Choices changed(Choices base, const Choices& given) const;
};

using Families = std::vector<const Family*>;

} // namespace hexapawn
