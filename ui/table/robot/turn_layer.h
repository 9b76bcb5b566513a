#pragma once

#include "ui/look/paint/robot_painter.h"
#include "ui/table/shelf/scene_box_painter.h"

#include <QWidget>

namespace hexapawn {

class BoardView;
class BoxPanel;
class RobotView;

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
    /// Where everything is in one frame. What is not there is null.
    struct Props {
        QRectF box;
        /// The board, on a card that says which box to look for.
        QRectF wanted;
        QRectF bead;
        Marker marker{};
        bool isPerched = false;
        std::optional<QPointF> mirror;
        std::optional<QPointF> pointer;
        std::vector<RobotArm> arms;
        QList<QLineF> threads;
    };

    [[nodiscard]] QPointF originOf(const QWidget& view) const {
        return view.mapTo(parentWidget(), QPoint());
    }
    [[nodiscard]] QRectF heldPlace() const;
    /// Unless the box is out of sight.
    [[nodiscard]] std::optional<QRectF> shelfPlace(BoxId box) const;
    [[nodiscard]] Props props() const;
    void addBead(Props& props, const SceneBoxPainter& boxes) const;
    [[nodiscard]] QRectF flyingBead(const QRectF& start) const;
    void addArms(Props& props, const SceneBoxPainter& boxes) const;
    [[nodiscard]] QPointF freeHand(Props& props, const SceneBoxPainter& boxes) const;
    [[nodiscard]] QList<QLineF> threads() const;
    [[nodiscard]] QRegion regionOf(const Props& props) const;
    void paintThreads(QPainter& painter) const;
    void paintWanted(QPainter& painter) const;
    void paintMirror(QPainter& painter, const SceneBoxPainter& boxes) const;

    const Playback& m_playback;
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
