#include "ui/table/robot/robot_view.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/icons.h"
#include "ui/look/words/names.h"
#include "ui/table/robot/acting.h"
#include "ui/table/shelf/scene_box_painter.h"

#include <QMouseEvent>

namespace hexapawn {

RobotView::RobotView(const Playback& playback, const ViewOptions& options, QWidget* parent)
    : SceneView(playback, QAccessible::Graphic, parent), m_options(options) {
    connect(&playback, &Playback::changed, this, &RobotView::follow);
    connect(&playback, &Playback::frameChanged, this, &RobotView::follow);
    connect(&options, &ViewOptions::changed, this, [this] { update(); });
    follow();
}

void RobotView::setCanBeNamed(bool can) {
    m_canBeNamed = can;
    setFocusPolicy(can ? Qt::TabFocus : Qt::NoFocus);
    setCursor(can ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void RobotView::follow() {
    const RobotPose pose = poseIn(playback());
    const QString& name = scene().brain->name();
    if (pose == m_pose && name == m_name && !accessibleName().isEmpty()) {
        return;
    }
    m_pose = pose;
    m_name = name;
    const QString robot = name.isEmpty() ? tr("The robot") : name;
    if (const QString words = pose.crown > 0 ? tr("%1, wearing a crown").arg(robot) : robot;
        words != accessibleName()) {
        setAccessibleName(words);
    }
    update(isPlain() ? rect() : shrunk(shape().head, -26 * shape().unit).toAlignedRect());
}

QRectF RobotView::boxPlace() const {
    const QRectF room = shape().boxRoom.translated(isPlain() ? -40 * shape().unit : 0, 0);
    const QRectF place = fitted({1, MatchboxShape::heightPerWidth(artOf(scene().setup()))}, room);
    return {place.topLeft().toPoint(), place.size() * (std::floor(place.width()) / place.width())};
}

QRectF RobotView::beadPlace() const {
    return shape().bead.translated(isPlain() ? QPointF(45, 6) * shape().unit : QPointF());
}

int RobotView::partCount(PartId parent) const {
    return parent.isWidget() && m_canBeNamed ? 1 : 0;
}

Part RobotView::part(PartId /*id*/) const {
    return {tr("Name the robot"), {}, shape().head | shape().plate};
}

void RobotView::activate(PartId /*id*/) {
    emit nameWanted();
}

void RobotView::mousePressEvent(QMouseEvent* event) {
    const SceneBoxPainter boxes(playback(), false);
    if (scene().waitsForChore && boxes.forwardness() > 0) {
        const MatchboxLook look = boxes.lookOf(boxes.activeBox());
        emit picked(look.id,
                    scene().waitsForBead()
                        ? MatchboxShape(*look.art, boxPlace()).beadAt(look, event->position())
                        : std::nullopt);
    } else if (m_canBeNamed && !isPlain() && !scene().waitsForChore && scene().mode == Mode::Play &&
               part({0}).rect.contains(event->position())) {
        emit nameWanted();
    }
}

void RobotView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(handlePartKey(*event));
}

void RobotView::paintName(QPainter& painter, const QRectF& plate) const {
    const QColor ink = Theme::light().ink;
    const QRectF room =
        plate.adjusted(0.2 * plate.height(), 0.14 * plate.height(), -0.2 * plate.height(), 0);
    if (!m_name.isEmpty()) {
        paintText(painter, room, m_name, {0.72 * room.height(), ink, Qt::AlignCenter, true});
    } else if (m_canBeNamed) {
        paintIcon(painter, shrunk(room, 0.08 * room.height()), Icon::Pencil,
                  Theme::light().mutedText);
    }
}

void RobotView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    if (isPlain() && scene().hasDials()) {
        paintText(painter, rect(), m_name.isEmpty() ? Names::of(LearnerKind::Dials) : m_name,
                  {1.5 * em(), theme.mutedText, Qt::AlignCenter, true});
    } else if (isPlain()) {
        paintFreePlace(painter, MatchboxShape(artOf(scene().setup()), boxPlace()), theme);
        const QRectF below(beadPlace().bottomLeft() + (QPointF(-25, 12) * shape().unit),
                           QSizeF(76, 22) * shape().unit);
        paintText(painter, below, m_name.isEmpty() ? tr("Box in play") : m_name,
                  {1.1 * em(), theme.mutedText, Qt::AlignCenter | Qt::TextWordWrap, true});
    } else {
        paintRobot(painter, shape(), m_pose, theme);
        paintName(painter, shape().plate);
    }
    if (showsFocus()) {
        paintFocusRing(painter, part({0}).rect, 8, theme);
    }
}

std::vector<SceneView::Sketch> RobotView::sketches() const {
    constexpr int mostBoxes = 24;
    std::vector<Sketch> all;
    for (int index = 0;
         index < std::min(mostBoxes, scene().boxMap().boxCount()) && !scene().hasDials(); ++index) {
        const MatchboxLook look(artOf(scene().setup()), scene().brain->machine(),
                                static_cast<BoxId>(index));
        all.emplace_back([look, place = boxPlace()](QPainter& painter) {
            paintMatchbox(painter, place, look, Theme::current());
        });
    }
    return all;
}

} // namespace hexapawn
