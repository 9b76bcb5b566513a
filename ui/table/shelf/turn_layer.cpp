#include "ui/table/shelf/turn_layer.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/signs.h"

namespace hexapawn {
namespace {

/// How far a thread hangs down in its middle, for its width.
constexpr double sag = 0.2;

/// The centres of the little crosses that make up a thread.
QList<QPointF> crossesAlong(const QLineF& thread, double spacing, double grown) {
    QList<QPointF> crosses;
    for (int cross = 0; cross * spacing < grown * thread.length(); ++cross) {
        const double share = cross * spacing / thread.length();
        crosses << thread.pointAt(share) +
                       QPointF(0, 4 * share * (1 - share) * sag * std::abs(thread.dx()));
    }
    return crosses;
}

} // namespace

TurnLayer::TurnLayer(const Playback& playback, const BoxShelf& shelf, const BoxShelf& rail,
                     const JarView& jar, QWidget* parent)
    : QWidget(parent), m_scene(playback.scene()), m_shelf(shelf), m_rail(rail), m_jar(jar) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&playback, &Playback::changed, this, &TurnLayer::follow);
    connect(&playback, &Playback::frameChanged, this, [this] {
        if (m_scene.phase != Phase::Move) { // The box in front holds still then.
            follow();
        }
    });
    connect(&playback, &Playback::speedChanged, this, &TurnLayer::follow);
    connect(&shelf, &BoxShelf::arranged, this, &TurnLayer::follow, Qt::QueuedConnection);
}

std::optional<QRectF> TurnLayer::placeOn(const BoxShelf& shelf, BoxId box) const {
    const auto item = shelf.arrangement().itemOf(box);
    return item ? std::optional(shelf.arrangement().boxRects[*item].translated(
                      shelf.mapTo(parentWidget(), QPoint())))
                : std::nullopt;
}

std::optional<QRectF> TurnLayer::placeOf(BoxId box) const {
    const auto onRail = m_scene.phase == Phase::FindBox ? std::nullopt : placeOn(m_rail, box);
    return onRail ? onRail : placeOn(m_shelf, box);
}

QList<QLineF> TurnLayer::threads() const {
    QList<QLineF> lines;
    if (m_scene.phase != Phase::Cut) {
        return lines;
    }
    const auto* const lost = std::ranges::find(
        m_scene.lesson, 0, [&](const BeadChange& change) { return m_scene.count(change.bead); });
    const auto origin = placeOf(lost->bead.box);
    const auto middleOf = [&](const QRectF& box) {
        return MatchboxShape(artOf(m_scene.setup()), box).sleeve.center();
    };
    constexpr int mostThreads = 12;
    for (const BoxId box : m_shelf.arrangement().boxes) {
        if (lines.size() < mostThreads && m_scene.former->ways.reaches(box) &&
            !m_scene.analysis->ways.reaches(box) && origin && placeOf(box)->intersects(rect())) {
            lines << QLineF(middleOf(*origin), middleOf(*placeOf(box)));
        }
    }
    return lines;
}

QRectF TurnLayer::flyingBead(const QRectF& place) const {
    const SceneBoxPainter boxes = m_shelf.boxPainter();
    return boxes.flyingBead(between(place, front(), boxes.forwardness()),
                            m_jar.mouth() + m_jar.pos(), m_jar.nextPlace().translated(m_jar.pos()));
}

QRegion TurnLayer::paintedArea() const {
    const SceneBoxPainter boxes = m_shelf.boxPainter();
    QRectF area;
    for (const QLineF& thread : threads()) {
        area |= shrunk(QRectF(thread.p1(), thread.p2()).normalized(), -emOf(font()))
                    .adjusted(0, 0, 0, sag * std::abs(thread.dx()));
    }
    const auto box = placeOf(boxes.activeBox());
    if (box && boxes.forwardness() > 0) {
        const QRectF shown = between(*box, front(), boxes.forwardness());
        area = shrunk(shown, (-SceneBoxPainter::cardMargin * shown.width()) - 2);
    }
    if (box && m_scene.guide) {
        const QRectF shown = between(*box, front(), boxes.forwardness());
        area |= shrunk(shown, -0.3 * shown.width()); // With the pointing hand.
    }
    const QRectF bead = box ? flyingBead(*box) : QRectF();
    // With its outline and shadow.
    return QRegion(area.toAlignedRect()) + shrunk(bead, -0.3 * bead.width()).toAlignedRect();
}

void TurnLayer::follow() {
    const QRegion area = paintedArea();
    update(area + std::exchange(m_area, area));
}

void TurnLayer::paintThreads(QPainter& painter) const {
    const double em = emOf(font());
    const PainterScope scope(painter);
    painter.setOpacity(eased((1 - m_scene.progress) / 0.3));
    for (const QLineF& thread : threads()) {
        for (const QPointF cross : crossesAlong(thread, 1.3 * em, eased(m_scene.progress / 0.3))) {
            paintCross(painter, cross, 0.28 * em);
        }
    }
}

void TurnLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintThreads(painter);
    const SceneBoxPainter boxes = m_shelf.boxPainter();
    const auto place = placeOf(boxes.activeBox());
    if (!place) {
        return;
    }
    if (boxes.forwardness() > 0) {
        boxes.paintForward(painter, *place, front());
    }
    if (const QRectF bead = flyingBead(*place); !bead.isNull()) {
        paintBead(painter, m_scene.flying().value().bead.marker, bead.center(), bead.width() / 2);
    }
    const QRectF shown = between(*place, front(), boxes.forwardness());

    const MatchboxShape shape(artOf(m_scene.setup()), shown);
    if (m_scene.guideStep() == GuideStep::TheBox) {
        paintPointer(painter,
                     shape.sleeve.bottomRight() - (QPointF(0.12, 0.02) * shape.sleeve.width()),
                     0.25 * shape.sleeve.width());
    } else if (m_scene.guideStep() == GuideStep::LostBead) {
        paintPointer(painter, shape.perch + QPointF(shape.beadRadius / 2, shape.beadRadius),
                     0.25 * shape.sleeve.width());
    }
}

} // namespace hexapawn
