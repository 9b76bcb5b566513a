#include "ui/table/robot/turn_layer.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/signs.h"
#include "ui/table/robot/robot_view.h"
#include "ui/table/shelf/box_panel.h"

#include <QPaintEvent>

namespace hexapawn {

namespace {

// In the robot's units.
constexpr double mirrorRadius = 18;
constexpr double pointerSize = 26;

QRectF dotOn(const QLineF& thread, double share, double radius) {
    constexpr double sag = 0.2;
    return squareAround(thread.pointAt(share) +
                            QPointF(0, 4 * share * (1 - share) * sag * std::abs(thread.dx())),
                        radius);
}

QList<QRectF> dotsAlong(const QList<QLineF>& threads, double em, double grown) {
    QList<QRectF> dots;
    for (const QLineF& thread : threads) {
        for (int dot = 0; dot * 0.7 * em < grown * thread.length(); ++dot) {
            dots << dotOn(thread, dot * 0.7 * em / thread.length(), 0.2 * em);
        }
    }
    return dots;
}

} // namespace

TurnLayer::TurnLayer(const Playback& playback, const RobotView& robot, const BoxPanel& boxes,
                     const BoardView& board, const QWidget& words, QWidget* parent)
    : QWidget(parent), m_scene(playback.scene()), m_robot(robot), m_boxes(boxes), m_board(board),
      m_words(words) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&playback, &Playback::changed, this, &TurnLayer::follow);
    connect(&playback, &Playback::frameChanged, this, &TurnLayer::follow);
    connect(&playback, &Playback::speedChanged, this, &TurnLayer::follow);
    connect(boxes.shelf(), &BoxShelf::arranged, this, &TurnLayer::follow, Qt::QueuedConnection);
}

QRegion TurnLayer::regionOf(const Props& props) const {
    const double unit = m_shape.unit;
    QRegion region;
    QRectF dots;
    for (const QRectF& dot : dotsAlong(props.threads, emOf(font()), 1)) {
        dots |= dot;
    }
    // With outlines, shadows and the dish of a perched bead.
    for (const QRectF& rect : {props.box, props.wanted, props.bead, dots}) {
        region += rect.isNull() ? QRect() : shrunk(rect, -6 * unit).toAlignedRect();
    }
    if (props.mirror) {
        region += squareAround(*props.mirror - QPointF(0, 1.3 * mirrorRadius * unit),
                               1.8 * mirrorRadius * unit)
                      .toAlignedRect();
    }
    if (props.pointer) {
        region += squareAround(*props.pointer, 1.2 * pointerSize * unit).toAlignedRect();
    }
    for (const RobotArm& arm : props.arms) {
        region += arm.region();
    }
    return region;
}

void TurnLayer::follow() {
    const Staging now = staging();
    m_shape = now.shape();
    m_props = now.props();
    const QRegion region = regionOf(m_props);
    update(region + std::exchange(m_region, region));
}

void TurnLayer::paintThreads(QPainter& painter) const {
    const PainterScope scope(painter);
    painter.setOpacity(m_scene.phase == Phase::WaysFall ? eased((1 - m_scene.progress) / 0.5) : 1);
    for (const QRectF& dot :
         dotsAlong(m_props.threads, emOf(font()),
                   m_scene.phase == Phase::Cut ? eased(m_scene.progress / 0.3) : 1)) {
        paintCached(painter, cacheKey("thread"), dot, [&](QPainter& canvas) {
            fillRounded(canvas, dot, dot.width(), flagColor.darker(115));
        });
    }
}

void TurnLayer::paintWanted(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const GameArt& art = artOf(m_scene.setup());
    const MatchboxShape shape(art, m_props.wanted);
    fillRounded(painter, shape.sleeve, 0.05 * shape.sleeve.width(), theme.sleeve,
                QPen(theme.strip, 0.012 * shape.sleeve.width()));
    // As the label is printed, which may be the board's mirror image.
    art.paintDiagram(painter, shape.label,
                     {m_scene.boxMap().box(m_scene.node().box).label, m_scene.playerSide()}, theme);
    paintText(painter, shape.strip, QStringLiteral("?"),
              {1.6 * shape.strip.width(), theme.ink, Qt::AlignCenter, true});
}

void TurnLayer::paintMirror(QPainter& painter, const SceneBoxPainter& boxes) const {
    const GameArt& art = artOf(m_scene.setup());
    const QRectF glass =
        paintHandMirror(painter, m_props.mirror.value(), mirrorRadius * m_shape.unit);
    art.paintDiagram(painter, fitted(art.labelCells(), glass),
                     {m_scene.boxMap().box(boxes.activeBox()).label, m_scene.bottomSide()},
                     Theme::current());
}

void TurnLayer::paintEvent(QPaintEvent* event) {
    QRegion free = event->region() & m_region;
    if (free.isEmpty()) {
        return;
    }
    const QPoint offset = staging().originOf(m_boxes).toPoint();

    if (!m_boxes.isHidden()) {
        free -= m_boxes.regionOfBoxes(free.boundingRect().translated(-offset)).translated(offset);
    }
    const JarView& jar = *m_boxes.jar();
    const SceneBoxPainter boxes = m_boxes.shelf()->boxPainter();
    QPainter painter(this);
    const QRegion besideJar =
        m_boxes.isHidden() ? free : free - QRect(staging().originOf(jar).toPoint(), jar.size());
    const QRegion head =
        m_robot.isPlain()
            ? QRegion()
            : QRegion(shrunk(m_shape.head, 2 * m_shape.unit).toRect()) + m_shape.plate.toRect();
    painter.setClipRegion(besideJar - m_words.geometry() - head);
    paintThreads(painter);
    if (m_props.mirror) {
        paintMirror(painter, boxes);
    }
    for (const RobotArm& arm : m_props.arms) {
        if (arm.region().intersects(free)) {
            arm.paint(painter);
        }
    }
    painter.setClipRegion(besideJar);
    if (!m_props.box.isNull()) {
        boxes.paintForward(painter, m_props.box, staging().heldPlace());
    }
    if (!m_props.wanted.isNull()) {
        paintWanted(painter);
    }
    if (m_scene.flying()) {
        painter.setClipRegion(free); // That bead belongs in the jar.
    }
    if (m_props.isPerched) {
        paintPerchedBead(painter, MatchboxShape(artOf(m_scene.setup()), m_props.box),
                         m_props.marker, Theme::current());
    } else if (!m_props.bead.isNull()) {
        paintBead(painter, m_props.marker, m_props.bead.center(),
                  std::round(m_props.bead.width() / 2));
    }
    if (m_props.pointer) {
        paintPointer(painter, *m_props.pointer, pointerSize * m_shape.unit);
    }
}

} // namespace hexapawn
