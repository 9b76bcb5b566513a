#include "ui/games/nim/nim_shelf.h"

#include "core/games/nim/nim.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/matchbox_painter.h"

#include <QCoreApplication>
#include <QPolygonF>

#include <cmath>

namespace hexapawn::nim {

namespace {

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

void paintLinks(QPainter& painter, const PanelLayout& layout, const Scene& scene) {
    const PainterScope scope(painter);
    const BoxMap& map = scene.boxMap();
    for (const BoxId box : map.boxIds()) {
        const BeadCounts counts = countsOf(scene.analysis->learner.boxes(), box);
        for (const Bead bead : map.beadsOf(box)) {
            const double life =
                std::lerp(scene.former->learner.boxes().count(bead) > 0 ? 1.0 : 0.0,
                          counts[indexOf(bead.marker)] > 0 ? 1.0 : 0.0, scene.cutProgress());
            const double share = std::max(0.2, 1.0 * counts[indexOf(bead.marker)] /
                                                   std::max(1, std::ranges::max(counts)));
            painter.setOpacity(life * (scene.setup().rule.changesEveryBox() ? share : 1) *
                               (1 - scene.shutness(box)));
            paintLink(
                painter, layout, map.numberOf(box),
                sticksAt(map.variant(), map.graph().after(map.box(box).label, map.arrow(bead))),
                sticksTakenBy(map.box(map.boxIds().back()).arrows.back()), bead.marker);
        }
    }
}

} // namespace

PanelLayout NimShelf::layoutFor(const Scene& scene, QSizeF room, double em) const {
    const BoxMap& map = scene.boxMap();
    // In a duel, both rows have the same numbers.
    const int highest =
        scene.isDuel() ? optionsOf(*scene.variant).sticks : map.numberOf(map.boxIds().back());
    const double shape = MatchboxShape::heightPerWidth(m_art);
    const int numbers = highest + 1;
    const double gap = 0.3 * em;
    const auto widthFor = [&](int columns) {
        return std::min(((room.width() + gap) / columns - gap) / (1 + PanelLayout::sideRoom),
                        ((room.height() + gap) / piecesFor(numbers, columns) - gap) /
                            (shape + 0.5));
    };
    // Lines as long as a whole number of rounds keep the pattern in columns. One line is best, if
    // its boxes can be read.
    const int round = map.box(map.boxIds().back()).arrows.size() + 1;
    int columns = numbers;
    for (int tried = round; tried < numbers && widthFor(numbers) < 4.2 * em; tried += round) {
        columns = widthFor(tried) > widthFor(columns) ? tried : columns;
    }
    const bool hasLinks = columns == numbers;
    const double width = std::max(
        1.0, std::floor(std::min(widthFor(columns),
                                 hasLinks ? 0.6 * room.height() / (shape + 0.5) : room.width())));
    const int lines = piecesFor(numbers, columns);
    const QSizeF cell((room.width() + gap) / columns,
                      std::min((width * (shape + 0.6)) + gap, (room.height() + gap) / lines));
    const double top = std::max(
        0.0,
        (room.height() + gap - (lines * cell.height()) - (hasLinks ? 2.2 * cell.width() : 0)) / 2);

    PanelLayout layout{PanelLayout::Kind::OfTheGame, map.boxIds()};
    layout.height = room.height();
    for (int number = 0; number < numbers; ++number) {
        const int line = number / columns;
        const QRectF rect((number % columns) * cell.width(), top + (line * cell.height()),
                          cell.width() - gap, cell.height() - gap);
        layout.groups.push_back(
            {number,
             rect,
             {rect.topLeft(), QSizeF(rect.width(), rect.height() - ((shape + 0.05) * width))}});
    }
    for (const BoxId box : layout.boxes) {
        const QRectF& heading = layout.groups[map.numberOf(box)].heading;
        layout.boxRects.emplace_back(
            QPointF(heading.center().x() - (width / 2), heading.bottom()).toPoint(),
            QSizeF(width, shape * width));
    }
    layout.jar = {layout.groups.front().heading.bottomLeft(),
                  layout.groups.front().rect.bottomRight()};
    layout.links =
        hasLinks ? QRectF(0, top + cell.height(), room.width(), room.height() - top - cell.height())
                 : QRectF();
    return layout;
}

void NimShelf::paint(QPainter& painter, const PanelLayout& layout, const Playback& playback) const {
    const Scene& scene = playback.scene();
    const Theme& theme = Theme::current();

    const QList<int> golden =
        playback.remarkOf<Secret>() != nullptr ? numbersToLeave(*scene.variant) : QList<int>();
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
                      tr("Never its turn"),
                      {0.17 * rect.width(), isGolden ? theme.ink : theme.mutedText,
                       Qt::AlignCenter | Qt::TextWordWrap});
        }
    }
    if (!layout.links.isNull()) {
        paintLinks(painter, layout, scene);
    }
}

} // namespace hexapawn::nim
