#include "ui/look/paint/robot_painter.h"

#include "core/base/generator.h"
#include "ui/look/paint/drawing.h"

#include <QPainterPath>

#include <cmath>

namespace hexapawn {

namespace {

const QColor robotInk(0x2B2622);
const QColor matchWood(0xEBC784);
const QColor matchEdge(0xA67C35);
const QColor matchHead(0xD8382C);

// The head is drawn in units, from the middle of its lower edge.
constexpr QRectF headInUnits(-44, -63, 88, 63);
constexpr double stripInUnits = 11;
constexpr QPointF faceMiddle(5, -31.5);

const QColor tin(0x86BCCB);
const QColor tinEdge(0x3B6877);
const QColor tinKnob(0xF2B134);

void paintLimb(QPainter& painter, const QLineF& stick, double width, LearnerKind make) {
    const bool isTin = make == LearnerKind::Dials;
    for (const auto& [color, share] : {std::pair(isTin ? tinEdge : matchEdge, 1.0),
                                       std::pair(isTin ? tin.lighter(115) : matchWood, 0.68)}) {
        painter.setPen(roundPen(color, share * width));
        painter.drawLine(stick);
    }
}

void paintBall(QPainter& painter, QPointF center, double radius,
               LearnerKind make = LearnerKind::Boxes) {
    const QColor& color = make == LearnerKind::Dials ? tinKnob : matchHead;
    painter.setPen(QPen(color.darker(140), 0.16 * radius));
    painter.setBrush(color);
    painter.drawEllipse(center, radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 120));
    painter.drawEllipse(center - (QPointF(0.32, 0.36) * radius), 0.26 * radius, 0.26 * radius);
}

/// In degrees. The feelers stand up in surprise, and droop in worry.
int spreadOf(Mood mood) {
    if (mood == Mood::Surprised) {
        return 6;
    }
    return mood == Mood::Worried || mood == Mood::Sheepish ? 62 : 24;
}

/// In place of feelers: its needle swings as they would.
void paintGauge(QPainter& painter, int spread) {
    const QPointF pivot(3, -62);
    painter.setPen(QPen(tinEdge, 1.4));
    painter.setBrush(Qt::white);
    painter.drawChord(squareAround(pivot, 20), 0, 180 * 16);
    for (const auto& [start, color] :
         {std::pair(15, QColor(0x22A85C)), std::pair(93, QColor(0xE0483A))}) {
        painter.setPen(QPen(color, 4, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(squareAround(pivot, 14.5), start * 16, 72 * 16);
    }
    painter.setPen(roundPen(robotInk, 2));
    painter.drawLine(QLineF::fromPolar(17, 20 + (2 * spread)).translated(pivot));
}

void paintFeelers(QPainter& painter, int spread, LearnerKind make) {
    if (make == LearnerKind::Dials) {
        paintGauge(painter, spread);
        return;
    }
    for (const int side : {-1, 1}) {
        const QLineF feeler =
            QLineF::fromPolar(17, 90 - (side * spread)).translated(3 + (side * 16), -61);
        paintLimb(painter, feeler, 4.6, make);
        paintBall(painter, feeler.p2(), 4.8);
    }
}

const QPainterPath& crownPath() {
    static const QPainterPath crown =
        pathFrom("M -19 0 L -24 -17 L -11 -9 L 0 -20 L 11 -9 L 24 -17 L 19 0 Z");
    return crown;
}

void paintCrown(QPainter& painter, double lowered) {

    const PainterScope scope(painter);
    painter.setOpacity(eased(2 * lowered));
    painter.translate(3, -61 - (12 * (1 - lowered)));
    painter.setPen(roundPen(QColor(0xA87A12), 1.4));
    painter.setBrush(QColor(0xFFD640));
    painter.drawPath(crownPath());
    for (const QPointF jewel : {QPointF(-24, -17), QPointF(0, -19.5), QPointF(24, -17)}) {
        paintBall(painter, jewel, 2.8);
    }
}

void paintTinCase(QPainter& painter) {
    const QRectF head = headInUnits.adjusted(6, 0, -3, 0);
    for (const double left : {-44.5, 36.0}) {
        const QRectF ear(left, -44, 9.5, 24);
        fillRounded(painter, ear, 3, tinKnob, QPen(tinKnob.darker(150), 1.1));
        for (int groove = 1; groove < 5; ++groove) {
            painter.fillRect(QRectF(left + 1, ear.top() + (4.7 * groove), 7.5, 0.9),
                             tinKnob.darker(135));
        }
    }
    fillRounded(painter, head, 17, tin, QPen(tinEdge, 1.4));
    fillRounded(painter, shrunk(head, 5.5).adjusted(1, 0, 2, 0), 13, QColor(0xEFFAFB),
                QPen(tinEdge.lighter(140), 0.8));
}

void paintCase(QPainter& painter, const Theme& theme, LearnerKind make) {
    if (make == LearnerKind::Dials) {
        paintTinCase(painter);
        return;
    }
    const QColor sleeve = Theme::light().sleeve;
    fillRounded(painter, headInUnits, 7, sleeve, QPen(sleeve.darker(150), 1.2));
    const QRectF strip(headInUnits.topLeft(), QSizeF(stripInUnits, headInUnits.height()));
    fillRounded(painter, shrunk(strip, -0.6), 5, Theme::light().strip);
    Generator grit(1);
    for (int grain = 0; grain < 26; ++grain) {
        const double across = 2 + (grit.below(70) / 10.0);
        painter.fillRect(
            QRectF(strip.topLeft() + QPointF(across, 3 + (2.2 * grain)), QSizeF(0.9, 0.9)),
            Theme::light().strip.lighter(150));
    }
    fillRounded(painter, shrunk(headInUnits.adjusted(stripInUnits - 1, 0, 0, 0), 5), 6,
                theme.lightLabel);
}

void paintEye(QPainter& painter, int side, const RobotPose& pose) {
    const PainterScope scope(painter);
    painter.translate(side * 14, -6);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(robotInk, 2.2));
    if (pose.mood == Mood::Glad || pose.mood == Mood::Shaking) {
        static const QPainterPath arch = pathFrom("M -7 3 Q 0 -8 7 3");
        static const QPainterPath lid = pathFrom("M -7 0 Q 0 7 7 0");
        painter.drawPath(pose.mood == Mood::Glad ? arch : lid);
        return;
    }
    if (pose.mood == Mood::Worried || pose.mood == Mood::Sheepish) {
        painter.drawLine(
            QLineF(side * 7, -11.5, -side * 4, pose.mood == Mood::Worried ? -16 : -14));
    }
    const bool isWide = pose.mood == Mood::Surprised;
    const double radius = isWide ? 10.5 : 8.6;
    const double pupil = isWide ? 3 : 4.5;
    painter.setPen(QPen(robotInk, 1.3));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(), radius, radius);
    const QPointF look = pose.gaze * (0.72 * (radius - pupil));
    painter.setPen(Qt::NoPen);
    painter.setBrush(robotInk);
    painter.drawEllipse(look, pupil, pupil);
    painter.setBrush(Qt::white);
    painter.drawEllipse(look + (QPointF(-0.3, -0.35) * pupil), 0.3 * pupil, 0.3 * pupil);
}

void paintMouth(QPainter& painter, Mood mood) {
    static const std::array mouths{pathFrom("M -9 11 Q 0 21 9 11"),
                                   pathFrom("M -5 13 Q 1 17 6 12.5"),
                                   pathFrom("M -5 14 L 5 14"),
                                   pathFrom("M -11 8.5 L 11 8.5 C 9 24 -9 24 -11 8.5 Z"),
                                   pathFrom("M -9 17 Q -5 10 0 15 Q 4 19 9 13"),
                                   pathFrom("M 0 9 C 6 9 6 21 0 21 C -6 21 -6 9 0 9 Z"),
                                   pathFrom("M -7 14.5 Q 3 18.5 9 11")};
    painter.setPen(roundPen(robotInk, 2));
    painter.setBrush(mood == Mood::Glad || mood == Mood::Surprised ? QBrush(QColor(0x8E2A20))
                                                                   : QBrush());
    painter.drawPath(mouths.at(static_cast<int>(mood)));
}

} // namespace

RobotShape::RobotShape(const QRectF& stage)
    : unit(std::min(stage.width() / widthPerHeight, stage.height()) / 100) {
    const QPointF origin(stage.center().x() - (50 * widthPerHeight * unit),
                         stage.bottom() - (100 * unit));
    const auto at = [&](double x, double y) { return origin + (QPointF(x, y) * unit); };
    head = {at(44, 24), headInUnits.size() * unit};
    plate = {at(54, 85), at(124, 100)};
    boxRoom = {at(144, 3), at(228, 98)};
    bead = squareAround(at(17, 36), 13 * unit);
    freeShoulder = at(44, 66);
    boxShoulder = at(131, 66);
    freeHandAtRest = at(30, 94);
    boxHandAtRest = at(148, 94);
    freeHandUp = at(17, 52);
    boxHandUp = at(160, 46);
}

void paintRobot(QPainter& painter, const RobotShape& shape, const RobotPose& pose,
                const Theme& theme) {
    const PainterScope scope(painter);
    paintCached(painter, cacheKey("plate", theme.id), shape.plate, [&](QPainter& canvas) {
        fillRounded(canvas, shrunk(shape.plate, 0.5 * shape.unit), 3 * shape.unit, theme.trayFloor,
                    QPen(matchEdge, shape.unit));
    });
    const QPointF neck(shape.head.center().x(), shape.head.bottom());
    const auto enterUnits = [&](QPainter& canvas, double tilt) {
        canvas.translate(neck);
        canvas.scale(shape.unit, shape.unit);
        canvas.rotate(tilt);
    };
    // Only the face, and a crown that is still coming down, are drawn anew in each frame.
    const int spread = pose.crown < 0.5 ? spreadOf(pose.mood) : 0;
    const bool isCrowned = pose.crown >= 1;
    const auto drawCase = [&](QPainter& canvas) {
        enterUnits(canvas, 0);
        if (isCrowned) {
            paintCrown(canvas, 1);
        } else if (spread > 0) {
            paintFeelers(canvas, spread, pose.make);
        }
        paintCase(canvas, theme, pose.make);
    };
    const QString key = cacheKey("robot", spread, isCrowned, pose.make, theme.id);
    const QRectF bounds =
        shape.head.adjusted(-2 * shape.unit, -24 * shape.unit, 2 * shape.unit, 2 * shape.unit);
    if (std::abs(pose.tilt) < 0.05) {
        paintCached(painter, key, bounds, drawCase);
    } else {
        const double below = neck.y() - bounds.center().y();
        paintTurned(painter, key, bounds,
                    QTransform().translate(0, below).rotate(pose.tilt).translate(0, -below),
                    drawCase);
    }
    enterUnits(painter, pose.tilt);
    if (pose.crown > 0 && !isCrowned) {
        paintCrown(painter, pose.crown);
    }
    painter.translate(faceMiddle);
    const double cheek = pose.mood == Mood::Sheepish ? 6 : 4.4;
    for (const int side : {-1, 1}) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(pose.mood == Mood::Sheepish ? 0xF59A8A : 0xF8BDAD));
        painter.drawEllipse(QPointF(side * 23, 9), cheek, 0.85 * cheek);
        paintEye(painter, side, pose);
    }
    paintMouth(painter, pose.mood);
}

void paintRobotBadge(QPainter& painter, const QRectF& room, const Theme& theme, LearnerKind make) {
    paintCached(painter, cacheKey("badge", make, theme.id), room, [&](QPainter& canvas) {
        canvas.translate(room.center().x(), room.bottom() - (0.06 * room.height()));
        canvas.scale(room.width() / 92, room.width() / 92);
        paintFeelers(canvas, spreadOf(Mood::Glad), make);
        paintCase(canvas, theme, make);
        canvas.translate(faceMiddle);
        for (const int side : {-1, 1}) {
            paintEye(canvas, side, {Mood::Glad});
        }
        paintMouth(canvas, Mood::Glad);
    });
}

void paintFillingCrown(QPainter& painter, const QRectF& room, double share, const Theme& theme) {
    const PainterScope scope(painter);
    const QRectF place = fitted({52, 36}, room);
    painter.translate(place.center().x(), place.bottom() - (0.06 * place.height()));
    painter.scale(place.width() / 52, place.height() / 23);
    QLinearGradient gold(0, 0, 0, -20);
    gold.setStops(
        {{0, share > 0 ? QColor(0xFFD640) : theme.card},
         {std::clamp(share, 0.01, 0.98), share > 0 ? QColor(0xFFD640) : theme.card},
         {std::clamp(share, 0.01, 0.98) + 0.01, share < 1 ? theme.card : QColor(0xFFD640)}});
    painter.setBrush(gold);
    painter.setPen(roundPen(theme.gold, 2));
    painter.drawPath(crownPath());
}

RobotArm::RobotArm(QPointF from, QPointF to, double robotUnit, bool isLeft)
    : shoulder(from), hand(to), unit(robotUnit) {
    const QLineF way(from, to);
    const double stick = 20 * unit;
    const double bend =
        std::max(std::sqrt(std::max(0.0, (stick * stick) - (way.length() * way.length() / 4))),
                 std::min(0.12 * way.length(), 16 * unit));
    // Hanging down, elbows point outwards; raised, they point down.
    const QPointF outwards(isLeft ? -1 : 1, 0.6);
    const QPointF aside = QPointF(way.dy(), -way.dx()) / std::max(1.0, way.length());
    elbow = way.center() +
            (aside * bend * std::clamp(3 * QPointF::dotProduct(aside, outwards), -1.0, 1.0));
}

void RobotArm::paint(QPainter& painter) const {
    const PainterScope scope(painter);
    paintLimb(painter, {shoulder, elbow}, 6 * unit, make);
    paintLimb(painter, {elbow, hand}, 6 * unit, make);
    paintCached(painter, cacheKey("hand", make), squareAround(hand, 6.2 * unit),
                [&](QPainter& canvas) { paintBall(canvas, hand, 5.6 * unit, make); });
}

QRegion RobotArm::region() const {
    QRegion pieces;
    for (const QLineF& stick : {QLineF(shoulder, elbow), QLineF(elbow, hand)}) {
        const int count =
            1 +
            static_cast<int>(std::min(std::abs(stick.dx()), std::abs(stick.dy())) / (30 * unit));
        for (int piece = 0; piece < count; ++piece) {
            const QRectF span(stick.pointAt(1.0 * piece / count),
                              stick.pointAt((piece + 1.0) / count));
            pieces += shrunk(span.normalized(), (-6.5 * unit) - 1).toAlignedRect();
        }
    }
    return pieces;
}

QRectF paintHandMirror(QPainter& painter, QPointF grip, double radius) {
    const PainterScope scope(painter);
    const QPointF middle = grip - QPointF(0, 1.75 * radius);
    const QColor rim(0x7B5CC9);
    painter.setPen(roundPen(rim, 0.26 * radius));
    painter.drawLine(grip + QPointF(0, 0.3 * radius), middle);
    painter.setPen(QPen(rim, 0.16 * radius));
    painter.setBrush(QColor(0xCDEBF7));
    painter.drawEllipse(middle, 0.92 * radius, 1.16 * radius);
    painter.setPen(roundPen(Qt::white, 0.09 * radius));
    for (const QLineF& glint :
         {QLineF(-0.42, -0.68, -0.12, -0.94), QLineF(0.1, 0.95, 0.42, 0.68)}) {
        painter.drawLine(middle + (glint.p1() * radius), middle + (glint.p2() * radius));
    }
    return squareAround(middle, 0.58 * radius);
}

} // namespace hexapawn
