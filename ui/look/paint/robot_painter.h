#pragma once

#include "core/machine/setup.h"
#include "ui/look/paint/theme.h"

#include <QPainter>

namespace hexapawn {

enum class Mood : std::uint8_t { Friendly, Looking, Shaking, Glad, Worried, Surprised, Sheepish };

/// How the robot holds its head.
struct RobotPose {
    Mood mood = Mood::Friendly;
    /// Where the pupils are, from -1 to 1 each way.
    QPointF gaze{};
    /// In degrees, to the right.
    double tilt = 0;
    /// How far the crown has come down onto the head, from 0 for none to 1.
    double crown = 0;
    /// The robot with dials is made of tin, and the other of a matchbox.
    LearnerKind make = LearnerKind::Boxes;

    bool operator==(const RobotPose&) const = default;
};

/// The robot and what it holds, as large as they can be on the bottom edge of `stage`.
struct RobotShape {
    /// Of a stage that it fills.
    static constexpr double widthPerHeight = 2.3;

    explicit RobotShape(const QRectF& stage);

    /// A hundredth of its height.
    double unit;
    QRectF head;
    /// The tray below the head, which bears the name.
    QRectF plate;
    /// For the box in its hand.
    QRectF boxRoom;
    /// For the bead in its other hand.
    QRectF bead;

    // That which holds a box is on the right.
    QPointF freeShoulder, boxShoulder;
    QPointF freeHandAtRest, boxHandAtRest;
    QPointF freeHandUp, boxHandUp;
};

/// All but the arms and the name.
void paintRobot(QPainter& painter, const RobotShape& shape, const RobotPose& pose,
                const Theme& theme);

/// The robot's glad face, as a badge in the square `room`.
void paintRobotBadge(QPainter& painter, const QRectF& room, const Theme& theme,
                     LearnerKind make = LearnerKind::Boxes);

/// The outline of its crown, golden from the bottom up to that share.
void paintFillingCrown(QPainter& painter, const QRectF& room, double share, const Theme& theme);

/// Two matchsticks or tin rods, which grow as long as the way to the hand needs.
struct RobotArm {
    /// The elbow of the left arm points down to the left, and that of the right arm down to the
    /// right.
    RobotArm(QPointF from, QPointF to, double robotUnit, bool isLeft);

    void paint(QPainter& painter) const;
    /// Little more than it paints on, however it slants.
    [[nodiscard]] QRegion region() const;

    QPointF shoulder;
    QPointF elbow;
    QPointF hand;
    double unit;
    LearnerKind make = LearnerKind::Boxes;
};

/// A hand mirror, held at `grip`. Gives the square in its glass that a reflection can take.
QRectF paintHandMirror(QPainter& painter, QPointF grip, double radius);

} // namespace hexapawn
