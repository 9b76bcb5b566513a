#pragma once

#include "ui/look/words/game_words.h"

#include <QCoreApplication>

namespace hexapawn {

/// What a robot with dials says, where one with boxes would speak of beads.
class DialCaptions {
    Q_DECLARE_TR_FUNCTIONS(DialCaptions)

public:
    DialCaptions(const Scene& scene, const GameWords& words) : m_scene(scene), m_words(words) {}

    /// From the player's move to the next.
    [[nodiscard]] Caption turn() const;
    /// The latest thing that has followed from a finished game; empty after a win or a draw.
    [[nodiscard]] QString upshot() const;
    /// With every dial that turns, for someone who cannot see them.
    [[nodiscard]] QString lessonInFull() const;
    [[nodiscard]] Caption turnedByHand(const DialTurnedByHand& turn) const;

private:
    [[nodiscard]] QString turnOf(Clue clue) const;

    const Scene& m_scene;
    const GameWords& m_words;
};

} // namespace hexapawn
