#pragma once

#include "ui/look/views/scene_view.h"

namespace hexapawn {

/// Each machine's wins in a duel, added up game by game. The line of a side that gets no better
/// goes flat.
class DuelChart : public SceneView {
    Q_OBJECT

public:
    DuelChart(const Playback& playback, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    void paintSide(QPainter& painter, const QRectF& plot, Side side, double unit) const;

    SharedBrain m_brain;
    /// For the first side, from no game to all, at no more than some hundred points.
    std::vector<Score> m_scores;
};

} // namespace hexapawn
