#include "ui/table/robot/staging.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/table/board/board_view.h"
#include "ui/table/robot/acting.h"
#include "ui/table/robot/robot_view.h"
#include "ui/table/shelf/box_panel.h"

#include <numbers>

namespace hexapawn {

Staging::Staging(const Scene& scene, const RobotView& robot, const BoxPanel& boxes,
                 const BoardView& board, const QWidget& page)
    : m_scene(scene), m_robot(robot), m_boxes(boxes), m_board(board), m_page(page),
      m_shape(QRectF(originOf(robot), robot.size())) {}

QRectF Staging::heldPlace() const {
    return m_robot.boxPlace().translated(originOf(m_robot));
}

std::optional<QRectF> Staging::shelfPlace(BoxId box) const {
    const auto place = m_boxes.isHidden() ? std::nullopt : m_boxes.placeOf(box);
    return place && place->intersects(m_boxes.rect())
               ? std::optional(place->translated(originOf(m_boxes)))
               : std::nullopt;
}

std::vector<RobotArm> Staging::armsOfTin() const {
    const double progress = m_scene.progress;
    const double there = eased(progress / 0.25) * eased((1 - progress) / 0.25);
    QPointF free = between(m_shape.freeHandAtRest, m_shape.freeHandUp, cheerIn(m_scene));
    QPointF other = between(m_shape.boxHandAtRest, m_shape.boxHandUp, cheerIn(m_scene));
    if (m_scene.phase == Phase::TurnDial) {
        // It twiddles its own ear.
        const QPointF ear(m_shape.head.right() + (3 * m_shape.unit),
                          m_shape.head.center().y() +
                              (6 * m_shape.unit * std::sin(6 * std::numbers::pi * progress)));
        other = between(other, ear, there);
    } else if (m_scene.nodeOfTurn() != nullptr && m_scene.phase == Phase::Move) {
        free =
            between(free, m_board.grip() + originOf(m_board), eased(progress / Scene::reachShare));
    } else if (m_scene.phase == Phase::PutBack) {
        free = between(m_board.grip() + originOf(m_board), free, eased(progress));
    } else if (m_scene.phase == Phase::Pick) {
        other = between(other, m_shape.boxHandUp, there);
    }
    std::vector<RobotArm> arms{{m_shape.freeShoulder, free, m_shape.unit, true},
                               {m_shape.boxShoulder, other, m_shape.unit, false}};
    for (RobotArm& arm : arms) {
        arm.make = LearnerKind::Dials;
    }
    return arms;
}

Props Staging::props() const {
    if (m_scene.hasDials()) {
        Props props;
        props.arms = m_robot.isPlain() ? std::vector<RobotArm>() : armsOfTin();
        return props;
    }
    const SceneBoxPainter boxes = m_boxes.shelf()->boxPainter();
    const QRectF held = heldPlace();
    Props props;
    props.threads = threads();
    const auto place = shelfPlace(boxes.activeBox());
    if (boxes.forwardness() > 0) {
        const double rattle = boxes.lookOf(boxes.activeBox()).rattle;
        const double toItsEar =
            m_robot.isPlain() ? 0 : -7 * m_shape.unit * std::sin(std::numbers::pi * rattle);
        props.box = shaken(between(place.value_or(squareAround(held.center(), 1)), held,
                                   boxes.forwardness()),
                           rattle)
                        .translated(std::round(toItsEar), 0);
    } else if (m_scene.waitsForBox()) {
        props.wanted = held;
        if (m_scene.guide && !place && !m_boxes.isHidden()) {
            // It leads to the shelf, and gives nothing away.
            const QPointF corner = originOf(m_boxes) + (QPointF(0.8, 1.4) * emOf(m_boxes.font()));
            props.threads = {{held.center(), corner}};
        }
    }
    addBead(props, boxes);
    if (!m_robot.isPlain()) {
        addArms(props, boxes);
    }
    if (m_scene.guideStep() == GuideStep::TheBox && place) {
        props.pointer =
            MatchboxShape(artOf(m_scene.setup()), *place).sleeve.bottomRight() + QPointF(1, -2);
    } else if (m_scene.guideStep() == GuideStep::LostBead && m_scene.waitsForChore &&
               !props.bead.isNull()) {
        props.pointer = props.bead.center() + (QPointF(0.3, 0.4) * props.bead.width());
    }
    return props;
}

void Staging::addBead(Props& props, const SceneBoxPainter& boxes) const {
    const BoxId box = boxes.activeBox();
    const QRectF rect = props.box.isNull() ? shelfPlace(box).value_or(QRectF()) : props.box;
    if (rect.isNull()) {
        return;
    }
    const MatchboxLook look = boxes.lookOf(box);
    const MatchboxShape shape(*look.art, rect);
    const QRectF perch = squareAround(shape.perch, shape.beadRadius);
    const QRectF palm = m_robot.beadPlace().translated(originOf(m_robot));
    const double progress = m_scene.progress;
    if (const auto lost = m_scene.flying(); lost && lost->amount < 0) {
        props.marker = lost->bead.marker;
        props.bead = flyingBead(boxes.forwardness() > 0 ? palm : perch);
    } else if (look.picked && !props.box.isNull() && m_scene.phase == Phase::Pick) {
        const QRectF slot = squareAround(shape.slot(look, *look.picked).center(), shape.beadRadius);
        const double flown = eased((progress - 0.15) / 0.65);
        props.marker = *look.picked;
        props.bead =
            flown > 0 ? between(slot, palm, flown)
                            .translated(0, -38 * m_shape.unit * std::sin(std::numbers::pi * flown))
                      : QRectF();
    } else if (look.picked && !props.box.isNull()) {
        // It waits on its box while the hand moves a piece, and is shown again if it is to blame.
        double shown = m_scene.phase == Phase::Move ? 1 - eased(progress / Scene::reachShare) : 0;
        shown = m_scene.isLearning() ? eased((2 * boxes.forwardness()) - 1) : shown;
        props.marker = *look.picked;
        props.bead = between(perch, palm, shown);
        props.isPerched = shown == 0 && boxes.forwardness() == 1;
    }
}

QRectF Staging::flyingBead(const QRectF& start) const {
    if (m_boxes.isHidden()) {
        return {};
    }
    constexpr double arrival = 0.8 * Scene::flightShare;
    const JarView& jar = *m_boxes.jar();
    const QRectF rest = jar.nextPlace().translated(originOf(jar));
    const QRectF mouth = squareAround(jar.mouth() + originOf(jar),
                                      std::max(0.43 * rest.width(), 0.3 * start.width()));
    const double fallen =
        std::clamp((m_scene.progress - arrival) / (Scene::flightShare - arrival), 0.0, 1.0);
    const double flown = eased((m_scene.progress - 0.08) / (arrival - 0.08));
    return fallen > 0
               ? between(mouth, squareAround(rest.center(), 0.43 * rest.width()), fallen * fallen)
               : between(start, mouth, flown)
                     .translated(0, -20 * m_shape.unit * std::sin(std::numbers::pi * flown));
}

QPointF Staging::freeHand(Props& props, const SceneBoxPainter& boxes) const {
    const QPointF rest = m_shape.freeHandAtRest;
    const QPointF up = m_shape.freeHandUp;
    const double progress = m_scene.progress;
    const Node* open = boxes.fetching().first > 0 ? m_scene.openNode() : nullptr;
    if (open == nullptr) {
        const double shown = m_scene.phase == Phase::Learn ? 1 - eased((progress - 0.2) / 0.3) : 1;
        return between(rest, up, std::max(cheerIn(m_scene), shown * boxes.forwardness()));
    }
    const bool needsMirror = open->labelling != Symmetry::Identity &&
                             artOf(m_scene.setup()).turningBack(open->labelling).flips;
    const QPointF mirrorUp = between(rest, up, 0.5) - QPointF(4 * m_shape.unit, 0);
    switch (m_scene.phase) {
    case Phase::TurnOver:
    case Phase::Shake:
        if (needsMirror) {
            props.mirror =
                between(rest, mirrorUp, m_scene.phase == Phase::Shake ? 1 : eased(4 * progress));
        }
        return props.mirror.value_or(rest);
    case Phase::Pick:
        return between(needsMirror ? mirrorUp : rest, up, eased(2 * progress));
    case Phase::Move:
        return between(up, m_board.grip() + originOf(m_board), eased(progress / Scene::reachShare));
    case Phase::PutBack:
        return m_scene.game.resigned()
                   ? rest
                   : between(m_board.grip() + originOf(m_board), rest, eased(progress));
    default:
        return rest;
    }
}

void Staging::addArms(Props& props, const SceneBoxPainter& boxes) const {
    const auto gripOn = [&](const QRectF& box) {
        return box.topLeft() + QPointF(0, 0.72 * box.height());
    };
    QPointF boxHand = between(m_shape.boxHandAtRest, m_shape.boxHandUp, cheerIn(m_scene));
    if (const QRectF held = props.box | props.wanted; !held.isNull()) {
        boxHand = gripOn(held);
    } else if (const double reach = boxes.fetching().first; reach > 0) {
        boxHand =
            between(boxHand, gripOn(shelfPlace(boxes.activeBox()).value_or(heldPlace())), reach);
    }
    const QPointF hand = freeHand(props, boxes);
    props.arms = {{m_shape.freeShoulder, hand, m_shape.unit, true},
                  {m_shape.boxShoulder, boxHand, m_shape.unit, false}};
}

QList<QLineF> Staging::threads() const {
    QList<QLineF> lines;
    if (!m_scene.showsConsequences()) {
        return lines;
    }
    const auto* const lost = std::ranges::find(
        m_scene.lesson, 0, [&](const BeadChange& change) { return m_scene.count(change.bead); });
    const auto origin = shelfPlace(lost->bead.box);
    constexpr int mostThreads = 12;
    for (const BoxId box : m_boxes.shelf()->arrangement().boxes) {
        if (!origin || lines.size() == mostThreads || !m_scene.former->ways.reaches(box) ||
            m_scene.analysis->ways.reaches(box)) {
            continue;
        }
        if (const auto place = shelfPlace(box)) {
            lines << QLineF(origin->center(), place->center());
        }
    }
    return lines;
}

} // namespace hexapawn
