#pragma once

#include "ui/table/robot/staging.h"

#include <QWidget>

namespace hexapawn {

/// Paints what moves between the robot, the shelf and the board: arms, the box in play, its bead,
/// the threads from a lost bead to the boxes that shut, and the guide's pointing hand. It lies over
/// its whole parent and lets clicks through, but all that it paints passes behind the boxes and the
/// jar.
class TurnLayer : public QWidget {
    Q_OBJECT

public:
    /// The arms pass behind `words` too.
    TurnLayer(const Playback& playback, const RobotView& robot, const BoxPanel& boxes,
              const BoardView& board, const QWidget& words, QWidget* parent);

    /// Call when the views have moved.
    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] Staging staging() const {
        return {m_scene, m_robot, m_boxes, m_board, *parentWidget()};
    }
    [[nodiscard]] QRegion regionOf(const Props& props) const;
    void paintThreads(QPainter& painter) const;
    void paintWanted(QPainter& painter) const;
    void paintMirror(QPainter& painter, const SceneBoxPainter& boxes) const;

    const Scene& m_scene;
    const RobotView& m_robot;
    const BoxPanel& m_boxes;
    const BoardView& m_board;
    const QWidget& m_words;
    RobotShape m_shape{{}};
    Props m_props;
    QRegion m_region;
};

} // namespace hexapawn
