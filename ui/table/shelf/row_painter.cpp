#include "ui/table/shelf/row_painter.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"

#include <QCoreApplication>
#include <QPolygonF>

#include <cmath>
#include <set>

namespace hexapawn {

namespace {

std::set<int> numbersToLeave(const GameGraph& graph, const GameArt& art) {
    std::set<int> numbers;
    for (int index = 0; index < graph.size(); ++index) {
        if (const auto position = static_cast<PositionId>(index);
            valueFor(graph.toMove(position), graph.result(position)) == Value::Loss) {
            numbers.insert(art.placeInRow(position));
        }
    }
    return numbers;
}

void paintLink(QPainter& painter, const PanelLayout& layout, int from, int to, int most,
               Marker marker) {
    const double width = layout.groups[from].rect.width();
    // Longer ones start further right and end further left, so that they cross least.
    const double spread = 0.36 * width * (from - to) / most;
    const QPointF start(layout.groups[from].rect.center().x() + spread,
                        layout.links.top() + (0.1 * width));
    const QPointF end(layout.groups[to].rect.center().x() - spread, start.y());
    const double depth =
        std::min(0.92 * layout.links.height(), 2.1 * width) * (from - to + 0.5) / (most + 0.5);
    const double line = 0.04 * width;
    paintCached(painter, cacheKey("link", indexOf(marker)),
                shrunk({end, QSizeF(start.x() - end.x(), depth)}, -3 * line),
                [&](QPainter& canvas) {
                    QPainterPath link(start);
                    link.cubicTo(start + QPointF(0, 1.25 * depth), end + QPointF(0, 1.25 * depth),
                                 end + QPointF(0, 2 * line));
                    canvas.strokePath(link, roundPen(colorOf(marker), line));
                    canvas.setPen(Qt::NoPen);
                    canvas.setBrush(colorOf(marker));
                    canvas.drawPolygon(QPolygonF{end - QPointF(0, 2 * line),
                                                 end + (QPointF(2.2, 2.6) * line),
                                                 end + (QPointF(-2.2, 2.6) * line)});
                    paintBeadShape(canvas, marker, start, 1.5 * line);
                });
}

void paintLinks(QPainter& painter, const PanelLayout& layout, const Scene& scene,
                const GameArt& art) {
    const PainterScope scope(painter);
    const BoxMap& map = scene.boxMap();
    for (const BoxId box : map.boxIds()) {
        const BeadCounts counts = countsOf(scene.standing->machine, box);
        for (const Bead bead : map.beadsOf(box)) {
            const double life =
                std::lerp(scene.former->machine.count(bead) > 0 ? 1.0 : 0.0,
                          counts[indexOf(bead.marker)] > 0 ? 1.0 : 0.0, scene.cutProgress());
            const double share = std::max(0.2, 1.0 * counts[indexOf(bead.marker)] /
                                                   std::max(1, std::ranges::max(counts)));
            painter.setOpacity(life * (scene.setup().rule.rewards() ? share : 1) *
                               (1 - scene.shutness(box)));
            paintLink(painter, layout, map.numberOf(box),
                      art.placeInRow(map.graph().after(map.box(box).label, map.arrow(bead))),
                      map.box(map.boxIds().back()).arrows.size(), bead.marker);
        }
    }
}

} // namespace

void paintRowOfNumbers(QPainter& painter, const PanelLayout& layout, const Scene& scene,
                       bool showsSecret) {
    const Theme& theme = Theme::current();
    const GameArt& art = artOf(scene.setup());
    const std::set<int> golden =
        showsSecret ? numbersToLeave(scene.boxMap().graph(), art) : std::set<int>();
    for (const auto& [number, rect, heading] : layout.groups) {
        const bool isGolden = golden.contains(number);
        if (isGolden) {
            fillRounded(painter, shrunk(rect, 1.5), 10, highlightColor, QPen(theme.gold, 3));
        }
        paintText(painter, heading, QString::number(number),
                  {std::min(0.62 * heading.height(), 0.5 * heading.width()),
                   isGolden ? theme.ink : theme.text, Qt::AlignCenter, true});
        if (number > 0 && std::ranges::count(layout.boxes, number, [&](BoxId box) {
                              return scene.boxMap().numberOf(box);
                          }) == 0) {
            paintText(painter,
                      shrunk({heading.bottomLeft(), rect.bottomRight()}, 0.1 * rect.width()),
                      QCoreApplication::translate("hexapawn::BoxShelf", "Never its turn"),
                      {0.17 * rect.width(), isGolden ? theme.ink : theme.mutedText,
                       Qt::AlignCenter | Qt::TextWordWrap});
        }
    }
    if (!layout.links.isNull()) {
        paintLinks(painter, layout, scene, art);
    }
}

} // namespace hexapawn
