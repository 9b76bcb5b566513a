#pragma once

#include "ui/look/words/scene_captions.h"
#include "ui/model/playback/playback.h"

namespace hexapawn {

/// Captions that answer what the player did: a wrong attempt, a request, or a run of games.
class RemarkCaptions {
    Q_DECLARE_TR_FUNCTIONS(RemarkCaptions)

public:
    /// That of the playback's remark, or else the narrator's.
    static Caption captionOf(const Playback& playback, const GameWords& words);

private:
    RemarkCaptions(const Scene& scene, const GameWords& words) : m_scene(scene), m_words(words) {}

    static Caption of(const Caption& caption) { return caption; }
    static Caption of(CannotPlay cannotPlay) { return SceneCaptions::cannotPlay(cannotPlay); }
    static Caption of(HandsOnChosen chosen);
    [[nodiscard]] Caption of(RobotNamed named) const;

    [[nodiscard]] Caption of(const DialTurnedByHand& turn) const;
    [[nodiscard]] Caption of(Secret secret) const;
    [[nodiscard]] Caption of(const Hint& hint) const;
    [[nodiscard]] Caption of(const WrongPick& pick) const;
    [[nodiscard]] Caption of(const GamesImported& imported) const;
    [[nodiscard]] Caption of(const GamesTrained& trained) const;

    [[nodiscard]] QString whyNotThatBead(const WrongPick& pick) const;
    [[nodiscard]] Caption gamesLearned(const QString& title, const Score& score) const;

    const Scene& m_scene;
    const GameWords& m_words;
};

} // namespace hexapawn
