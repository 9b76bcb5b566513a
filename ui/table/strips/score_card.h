#pragma once

#include "ui/look/views/scene_view.h"
#include "ui/look/words/meter.h"

namespace hexapawn {

/// The flags that are left to knock down, and the player's own score.
class ScoreCard : public SceneView {
    Q_OBJECT

public:
    ScoreCard(const Playback& playback, QWidget* parent);

    void setTeaches(bool teaches);
    /// As the player sees it: the old one until its flags begin to fall.
    [[nodiscard]] const Meter& meter() const;

signals:
    void flagsClicked();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followPlayback();
    [[nodiscard]] bool showsPause() const;
    /// Empty until a person has played.
    [[nodiscard]] QStringList score() const;
    void paintFlags(QPainter& painter, const QRectF& room) const;

    bool m_teaches = true;
    /// The standing that the meters were worked out for.
    std::shared_ptr<const BeadAnalysis> m_analysis;
    Meter m_meter;
    Meter m_former;
    double m_paintedFall = 1;
};

} // namespace hexapawn
