#pragma once

#include "ui/look/words/game_words.h"

#include <QCoreApplication>

namespace hexapawn {

/// Joins those that are not empty.
inline QString sentences(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(u' ');
}

/// What has happened in a scene's game, a sentence at a time.
class GameReport {
    Q_DECLARE_TR_FUNCTIONS(GameReport)

public:
    GameReport(const Scene& scene, const GameWords& words) : m_scene(scene), m_words(words) {}

    /// Who made it, and what it has left. Empty before the first.
    static QString lastMoveIn(const Game& game, const GameWords& words);
    /// The same, or the bead that chose it.
    [[nodiscard]] QString lastMove() const;
    /// That, if it was the machine's.
    [[nodiscard]] QString machinesMove() const;
    /// Empty unless the last box was read turned.
    [[nodiscard]] QString whyTurned() const;
    [[nodiscard]] QString ending() const;
    /// With the bead and its box, for someone who cannot see them.
    [[nodiscard]] QString lessonInFull() const;
    /// The one line under the result: the latest thing that has followed from it.
    [[nodiscard]] QString upshot() const;
    /// Whether the machine has won a game that it could have lost once it had opened a box.
    [[nodiscard]] bool wasLucky() const;

private:
    [[nodiscard]] QString lesson() const;
    /// Empty if the game has taught them nothing.
    [[nodiscard]] QString upshotForBoxes() const;

    const Scene& m_scene;
    const GameWords& m_words;
};

} // namespace hexapawn
