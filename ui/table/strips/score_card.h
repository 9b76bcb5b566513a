#pragma once

#include "ui/look/views/scene_view.h"

namespace hexapawn {

/// The player's own score.
class ScoreCard : public SceneView {
    Q_OBJECT

public:
    ScoreCard(const Playback& playback, QWidget* parent);

    /// None until a person has played.
    static QStringList linesFor(const Scene& scene);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace hexapawn
