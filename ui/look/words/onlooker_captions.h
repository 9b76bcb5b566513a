#pragma once

#include "core/play/duel.h"
#include "ui/look/words/game_words.h"
#include "ui/model/playback/remark.h"
#include "ui/model/playback/scene.h"

#include <QCoreApplication>

namespace hexapawn {

/// Gives the captions where both seats are alike: for two people, and for two machines. It names
/// the sides, where the `SceneCaptions` says "you" and "the machine".
class OnlookerCaptions {
    Q_DECLARE_TR_FUNCTIONS(OnlookerCaptions)

public:
    OnlookerCaptions(const Scene& scene, const GameWords& words) : m_scene(scene), m_words(words) {}

    [[nodiscard]] Caption caption() const { return m_scene.isDuel() ? onMachines() : onPeople(); }

    // Of a duel at rest.
    /// What the duel shows, and why.
    [[nodiscard]] QString lesson() const;
    [[nodiscard]] QString scoreInWords() const;

private:
    [[nodiscard]] Caption onPeople() const;
    [[nodiscard]] Caption onMachines() const;
    [[nodiscard]] Caption result() const;
    [[nodiscard]] Caption verdict() const;
    [[nodiscard]] Score score() const {
        return scoreBetween(*m_scene.brain, *m_scene.partner.brain);
    }
    [[nodiscard]] static QString drawsIn(const Score& score);

    const Scene& m_scene;
    const GameWords& m_words;
};

} // namespace hexapawn
