#pragma once

#include "ui/look/paint/robot_painter.h"
#include "ui/table/shelf/scene_box_painter.h"

#include <QWidget>

namespace hexapawn {

class BoardView;
class BoxPanel;
class RobotView;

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

/// Works out where the robot's hands and what they hold are just now, in the coordinates of `page`.
class Staging {
public:
    Staging(const Scene& scene, const RobotView& robot, const BoxPanel& boxes,
            const BoardView& board, const QWidget& page);

    [[nodiscard]] Props props() const;
    [[nodiscard]] const RobotShape& shape() const { return m_shape; }
    [[nodiscard]] QPointF originOf(const QWidget& view) const {
        return view.mapTo(&m_page, QPoint());
    }
    [[nodiscard]] QRectF heldPlace() const;

private:
    /// Unless the box is out of sight.
    [[nodiscard]] std::optional<QRectF> shelfPlace(BoxId box) const;
    void addBead(Props& props, const SceneBoxPainter& boxes) const;
    [[nodiscard]] QRectF flyingBead(const QRectF& start) const;
    void addArms(Props& props, const SceneBoxPainter& boxes) const;
    [[nodiscard]] QPointF freeHand(Props& props, const SceneBoxPainter& boxes) const;
    [[nodiscard]] QList<QLineF> threads() const;
    /// Of the robot with dials, which holds nothing.
    [[nodiscard]] std::vector<RobotArm> armsOfTin() const;

    const Scene& m_scene;
    const RobotView& m_robot;
    const BoxPanel& m_boxes;
    const BoardView& m_board;
    const QWidget& m_page;
    RobotShape m_shape;
};

} // namespace hexapawn
