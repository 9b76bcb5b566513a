#pragma once

#include "core/analysis/outlook.h"
#include "ui/views/scene_view.h"

namespace hexapawn {

/// The score, the game's number, and the meter that shows whether the machine can be beaten.
class ScoreCard : public SceneView {
    Q_OBJECT

public:
    ScoreCard(const Playback& playback, QWidget* parent);

    void setTeaches(bool teaches);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followPlayback();
    [[nodiscard]] bool showsPause() const;
    [[nodiscard]] QString score() const;
    [[nodiscard]] QString gameNumber() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString detail() const;

    bool m_teaches = true;
    /// The brain that the odds and the outlook were worked out for.
    SharedBrain m_brain;
    Odds m_odds;
    Outlook m_outlook = Outlook::Learning;
};

} // namespace hexapawn
