#pragma once

#include "ui/look/words/game_report.h"
#include "ui/model/playback/remark.h"

#include <QCoreApplication>

namespace hexapawn {

/// Gives each scene a caption that a child can follow.
class SceneCaptions {
    Q_DECLARE_TR_FUNCTIONS(SceneCaptions)

public:
    SceneCaptions(const Scene& scene, const GameWords& words) : m_scene(scene), m_words(words) {}

    [[nodiscard]] Caption caption() const;
    /// Makes an unbeatable machine's caption ask for its secret, in a game that has one.
    static void poseRiddle(Caption& caption, const GameWords& words);
    /// For a hint that lets the machine win at once.
    static QString gamble();
    static Caption cannotPlay(CannotPlay cannotPlay);
    static QString whyNeverUnbeatable(Unbeatability unbeatability);

private:
    [[nodiscard]] Caption captionOfEvent() const;
    [[nodiscard]] Caption guide(GuideStep step) const;
    [[nodiscard]] Caption ready() const;
    [[nodiscard]] Caption opening() const;
    [[nodiscard]] Caption machineTurn() const;
    [[nodiscard]] Caption chore() const;
    [[nodiscard]] Caption result() const;
    void offerWhatComesNext(Caption& caption) const;

    const Scene& m_scene;
    const GameWords& m_words;
    GameReport m_report{m_scene, m_words};
};

} // namespace hexapawn
