#include "ui/table/map/map_painter.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/signs.h"
#include "ui/look/paint/style.h"
#include "ui/look/words/names.h"

namespace hexapawn {
namespace {

constexpr double cutOpacity = 0.24;
const QColor walkColor(0xFFD466);
const QColor wayColor(0xFF9F57);

} // namespace

MapPainter::MapPainter(const GameTree& tree, const Scene& scene, const QRectF& rect, double em)
    : m_tree(tree), m_scene(scene), m_art(artOf(scene.setup())), m_theme(Theme::current()),
      m_plot(shrunk(rect, 0.6 * em)), m_wasAllowed(tree.allowedBy(*scene.former->learner)),
      m_isAllowed(tree.allowedBy(*scene.analysis->learner)) {
    // In whole pixels, so that the next tree can use the pictures that were made for this one.
    m_unit = std::max(
        1.0, std::floor(std::min({m_plot.width() / tree.width(), m_plot.height() / 26, 1.7 * em})));
    const bool hasCounts = std::ranges::any_of(tree.places(), [&](const GameTree::Place& place) {
        return place.depth == tree.depth() && tree.boxMap().node(place.node).branches > 0;
    });
    m_plot.adjust(0, 3 * m_unit, 0, -(hasCounts ? 6.5 : 1.4) * m_unit);
    m_rowHeight = m_plot.height() / std::max(tree.depth(), 2);
}

QPointF MapPainter::pointOf(int place) const {
    const GameTree::Place& here = m_tree.places()[place];
    return (m_plot.topLeft() +
            QPointF(here.x / m_tree.width() * m_plot.width(), here.depth * m_rowHeight))
        .toPoint();
}

QRectF MapPainter::rectOf(int place) const {
    const bool isBoard = m_tree.places()[place].depth <= GameTree::boardDepth;
    return squareAround(pointOf(place),
                        isBoard ? std::min(2.3 * m_unit, 0.44 * m_rowHeight) : 0.85 * m_unit);
}

QRectF MapPainter::areaOf(int place) const {
    const int parent = std::max(0, m_tree.places()[place].parent);
    return shrunk(rectOf(place).united(rectOf(parent)), -1.2 * m_unit)
        .adjusted(0, 0, 0, m_tree.isFolded(place) ? 5 * m_unit : 0);
}

std::optional<int> MapPainter::placeNear(QPointF point) const {
    std::optional<int> nearest;
    double least = std::max(2.6 * m_unit, leastTargetWidth / 2.0);
    for (int place = 0; place < std::ssize(m_tree.places()); ++place) {
        if (const double distance = QLineF(point, pointOf(place)).length(); distance < least) {
            nearest = place;
            least = distance;
        }
    }
    return nearest;
}

bool MapPainter::hasFlag(int place) const {
    const Node& node = m_tree.nodeAt(place);
    return node.branches == 0 ? node.value == Value::Loss
                              : m_scene.analysis->learner->resignsAt(node);
}

QPainterPath MapPainter::edgeTo(int place) const {
    const QPointF from = pointOf(m_tree.places()[place].parent);
    const QPointF to = pointOf(place);
    QPainterPath edge(from);
    edge.cubicTo({std::lerp(from.x(), to.x(), 0.25), std::lerp(from.y(), to.y(), 0.45)},
                 {to.x(), std::lerp(from.y(), to.y(), 0.3)}, to);
    return edge;
}

double MapPainter::lifeOf(int place) const {
    // The cut runs down the tree.
    const double delay = 0.5 * m_tree.places()[place].depth / std::max(1, m_tree.depth());
    return std::lerp(m_wasAllowed[place] ? 1.0 : 0.0, m_isAllowed[place] ? 1.0 : 0.0,
                     eased((m_scene.cutProgress() - delay) / 0.5));
}

std::vector<int> MapPainter::walkedPath() const {
    const int turns = m_scene.game.turns() - (m_scene.phase == Phase::Pick ? 1 : 0);
    return m_tree.pathOf(m_scene.game.upTo(m_scene.boxMap().graph(), turns));
}

QRectF MapPainter::walkedArea() const {
    const std::vector<int> path = walkedPath();
    return path.empty() ? QRectF() : areaOf(path.back());
}

QRegion MapPainter::changingArea() const {
    // One rectangle for each branch, since a ragged region is slow to paint through.
    std::vector<QRect> branches(m_tree.places().size());
    QRegion area;
    for (auto place = static_cast<int>(branches.size()) - 1; place > 0; --place) {
        if (m_wasAllowed[place] == m_isAllowed[place]) {
            continue;
        }
        branches[place] |= areaOf(place).toAlignedRect();
        if (const int parent = m_tree.places()[place].parent;
            m_wasAllowed[parent] == m_isAllowed[parent]) {
            area += branches[place];
        } else {
            branches[parent] |= branches[place];
        }
    }
    return area;
}

void MapPainter::paintEdge(QPainter& painter, int place, const QColor& color, double width) const {
    const QPointF from = pointOf(m_tree.places()[place].parent);
    const QPointF to = pointOf(place);
    paintCached(painter, cacheKey("edge", to.x() < from.x(), color.rgb(), width * 8),
                shrunk(QRectF(from, to).normalized(), -std::ceil(width)), [&](QPainter& canvas) {
                    canvas.strokePath(edgeTo(place), roundPen(color, width));
                });
}

void MapPainter::paintBeadOnEdge(QPainter& painter, int place) const {
    const GameTree::Place& here = m_tree.places()[place];
    const Bead bead = m_tree.nodeAt(here.parent).beadOf(here.branch);
    const QPointF spot = edgeTo(place).pointAtPercent(0.72);
    const double radius = (here.depth <= 2 ? 0.62 : 0.38) * m_unit;
    if (m_scene.hasDials() ? m_scene.analysis->learner->weightOf(bead) > 0
                           : m_scene.count(bead) > 0) {
        if (!m_scene.hasDials()) {
            paintBead(painter, bead.marker, spot, radius);
        }
    } else {
        painter.setOpacity(std::lerp(cutOpacity, 1, lifeOf(here.parent)));
        paintCross(painter, spot, radius);
    }
}

void MapPainter::paintTag(QPainter& painter, QPointF center, BoxId box) const {
    if (m_scene.hasDials()) {
        const QRectF knob = squareAround(center, 0.62 * m_unit);
        fillRounded(painter, knob, m_unit, m_theme.group);
        paintIcon(painter, knob, Icon::Dial, m_theme.focus);
        return;
    }
    QRectF tag({}, QSizeF(m_tree.boxMap().numberOf(box) < 100 ? 1.62 : 2.85, 1.4) * m_unit);
    tag.moveCenter(center);
    tag.moveLeft(std::max(tag.left(), m_plot.left() - (0.3 * m_unit)));
    paintCached(painter, cacheKey("tag", m_tree.boxMap().numberOf(box), m_theme.id), tag,
                [&](QPainter& canvas) {
                    fillRounded(canvas, tag, 0.3 * m_unit, m_theme.strip);
                    paintText(canvas, tag, QString::number(m_tree.boxMap().numberOf(box)),
                              {m_unit, Qt::white, Qt::AlignCenter, true});
                });
}

void MapPainter::paintCount(QPainter& painter, int place) const {
    const std::int64_t ways =
        m_isAllowed[place] ? m_scene.analysis->ways.toBeatIt(m_tree.places()[place].node) : 0;
    const QPointF top = pointOf(place);
    paintFlag(painter, top + (QPointF(-0.25, 1.2) * m_unit), 1.2 * m_unit, ways > 0 ? 0 : 1,
              m_theme);
    // It runs downwards, since there is no room across.
    const QString number = Names::number(ways);
    const QRectF column(top + (QPointF(-0.7, 1.5) * m_unit), QSizeF(1.4, 5) * m_unit);
    paintCached(
        painter, cacheKey("count", m_theme.id) + ' ' + number, column, [&](QPainter& canvas) {
            canvas.translate(column.topRight());
            canvas.rotate(90);
            paintText(canvas, {{}, column.size().transposed()}, number, {m_unit, m_theme.text});
        });
}

void MapPainter::paintSign(QPainter& painter, int place) const {
    const GameTree::Place& here = m_tree.places()[place];
    const Node& node = m_tree.nodeAt(place);
    const QPointF point = pointOf(place);
    QPointF foot = point + (QPointF(-0.36, 1.1) * m_unit);
    if (here.depth <= GameTree::boardDepth) {
        const QRectF board = paintFramedDiagram(
            painter, rectOf(place), m_art,
            {m_tree.boxMap().position(here.node), m_scene.playerSide()}, m_theme);
        foot = board.topRight() + (QPointF(0.3, 1.4) * m_unit);
        if (node.opensBox()) {
            // Mostly above it, or it would hide a square.
            paintTag(painter, board.topLeft() - QPointF(0, 0.5 * m_unit), node.box);
        }
    } else if (m_tree.isFolded(place)) {
        paintCount(painter, place);
        return;
    } else if (node.opensBox()) {
        paintTag(painter, point, node.box);
        foot += QPointF(0.5, -1.8) * m_unit;
    } else if (node.branches == 0 && node.value == Value::Win) {
        paintDot(painter, point, 0.28 * m_unit, m_theme);
    } else if (node.branches == 0 && node.value == Value::Draw) {
        paintDrawSign(painter, point, 0.36 * m_unit, m_theme);
    }
    if (hasFlag(place)) {
        painter.setOpacity(1);
        paintFlag(painter, foot, 1.35 * m_unit,
                  std::lerp(m_wasAllowed[place] ? 0.0 : 1.0, m_isAllowed[place] ? 0.0 : 1.0,
                            m_scene.fallProgress()),
                  m_theme);
    }
}

void MapPainter::paintWalker(QPainter& painter) const {
    const std::vector<int> path = walkedPath();
    if (path.empty()) {
        return;
    }
    const auto ringAround = [&](int place) {
        return (rectOf(place).width() / 2) + (0.22 * m_unit);
    };
    const bool glides = m_scene.phase == Phase::Move && path.size() > 1 &&
                        m_tree.gameTo(path.back()).turns() == m_scene.game.turns();
    const double share = glides ? eased(m_scene.progress) : 1;
    const QPointF center =
        glides ? edgeTo(path.back()).pointAtPercent(share) : pointOf(path.back());
    const double radius =
        glides ? std::lerp(ringAround(path[path.size() - 2]), ringAround(path.back()), share)
               : ringAround(path.back());
    fillRounded(painter, squareAround(center, radius), 0.6 * m_unit, Qt::NoBrush,
                QPen(m_theme.focus, 0.28 * m_unit));
}

void MapPainter::paint(QPainter& painter, const QRegion& area,
                       const std::optional<Game>& way) const {
    const PainterScope scope(painter);
    const auto paintPath = [&](const std::vector<int>& path, const QColor& color) {
        for (std::size_t step = 1; step < path.size(); ++step) {
            paintEdge(painter, path[step], color, 0.95 * m_unit);
        }
    };
    painter.setOpacity(0.7);
    paintPath(walkedPath(), walkColor);
    paintPath(way ? m_tree.pathOf(*way) : std::vector<int>(), wayColor);

    std::vector<int> shown;
    for (int place = 0; place < std::ssize(m_tree.places()); ++place) {
        if (area.intersects(areaOf(place).toAlignedRect())) {
            shown.push_back(place);
        }
    }
    for (const int place : shown) {
        const GameTree::Place& here = m_tree.places()[place];
        if (here.parent >= 0) {
            const Node& from = m_tree.nodeAt(here.parent);
            painter.setOpacity(std::lerp(cutOpacity, 1, lifeOf(place)));
            const QColor machines =
                m_scene.hasDials() ? m_theme.focus : colorOf(from.beadOf(here.branch).marker);
            paintEdge(painter, place, from.opensBox() ? machines : m_theme.ghost,
                      std::max(1.3, (0.36 - (0.04 * here.depth)) * m_unit));
        }
    }
    for (const int place : shown) {
        const int parent = m_tree.places()[place].parent;
        const double opacity = std::lerp(1.5 * cutOpacity, 1, lifeOf(place));
        if (parent >= 0 && m_tree.nodeAt(parent).opensBox()) {
            painter.setOpacity(opacity);
            paintBeadOnEdge(painter, place);
        }
        painter.setOpacity(opacity);
        paintSign(painter, place);
    }
    painter.setOpacity(1);
    paintWalker(painter);
}

} // namespace hexapawn
