#include "ui/look/paint/panel_layout.h"

#include "ui/look/paint/matchbox_painter.h"

#include <cmath>
#include <map>
#include <set>

namespace hexapawn {
namespace {

constexpr double sideRoom = PanelLayout::sideRoom;
constexpr double headRoom = PanelLayout::headRoom;

// In ems.
constexpr double groupGap = 0.6;
constexpr double groupPadding = 0.25;
constexpr double headingTop = 0;
constexpr double headingHeight = 1.15;

std::map<int, int> boxesByTurn(const BoxMap& map, const std::vector<BoxId>& boxes) {
    std::map<int, int> counts;
    for (const BoxId box : boxes) {
        ++counts[map.box(box).turn];
    }
    return counts;
}

/// Of the largest box that has its highlight's room in `cell`.
double boxWidthIn(QSizeF cell, double shape, double margin) {
    return std::min(cell.width() / (1 + margin), cell.height() / (shape + headRoom));
}

/// Adds a group whose boxes fill `rect` in rows.
void addGroup(PanelLayout& layout, int turn, int count, const QRectF& rect, int columns,
              QSizeF cell, QSizeF box, double em) {
    const double left = rect.center().x() - (columns * cell.width() / 2);
    const double inset = (cell.width() - box.width()) / 2;
    const QRectF heading(left + inset, rect.top() + (headingTop * em),
                         (columns * cell.width()) - inset, headingHeight * em);
    layout.groups.push_back({turn, rect, heading});
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const QPointF corner(left + inset + ((index % columns) * cell.width()),
                             heading.bottom() + (row * cell.height()) +
                                 ((cell.height() - box.height()) / 2));
        layout.boxRects.emplace_back(corner.toPoint(), box);
    }
}

/// The turns from left to right, with the number of rows that makes the boxes largest.
PanelLayout inColumns(const BoxMap& map, double shape, QSizeF room, double em, int leastRows,
                      int leastColumns, double margin) {
    const auto counts = boxesByTurn(map, map.boxIds());
    const double gap = groupGap * em;
    const double padding = groupPadding * em;
    const auto groups = static_cast<double>(counts.size());
    const QSizeF free(room.width() - ((groups - 1) * gap) - (groups * 2 * padding),
                      room.height() - ((headingTop + headingHeight + groupPadding) * em));

    int rows = 0;
    QSizeF cell;
    double width = -1;
    for (int tried = leastRows; tried <= 40; ++tried) {
        int columns = 0;
        for (const auto& [turn, count] : counts) {
            columns += std::max(leastColumns, piecesFor(count, tried));
        }
        const QSizeF triedCell(std::max(1.0, free.width() / columns),
                               std::max(1.0, free.height() / tried));
        const double triedWidth = boxWidthIn(triedCell, shape, margin);
        if (triedWidth > width) {
            std::tie(rows, cell, width) = std::tuple(tried, triedCell, triedWidth);
        }
    }
    width = std::max(1.0, std::floor(width));

    PanelLayout layout;
    layout.boxes = map.boxIds();
    layout.height = room.height();
    double left = 0;
    for (const auto& [turn, count] : counts) {
        const int columns = std::max(leastColumns, piecesFor(count, rows));
        const QRectF rect(left, 0, (columns * cell.width()) + (2 * padding), room.height());
        addGroup(layout, turn, count, rect, columns, cell, {width, width * shape}, em);
        left = rect.right() + gap;
    }
    return layout;
}

} // namespace

PanelLayout PanelLayout::sideBySide(const BoxMap& map, double shape, QSizeF room, double em) {
    // The first turn has one column, and the jar stands below its boxes.
    const int firstBoxes = boxesByTurn(map, map.boxIds()).begin()->second;
    PanelLayout layout = inColumns(map, shape, room, em, firstBoxes + 1, 1, sideRoom);
    const QRectF& last = layout.boxRects[firstBoxes - 1];
    layout.jar =
        layout.groups.front().rect.adjusted(groupPadding * em, 0, -groupPadding * em, -0.5 * em);
    layout.jar.setTop(
        std::max(last.bottom() + (groupGap * em), layout.jar.bottom() - (2.05 * last.height())));
    for (const Group& group : layout.groups) {
        std::set<double> rows;
        for (const QRectF& box : layout.boxRects) {
            if (group.rect.contains(box.center()) &&
                box.bottom() + (box.height() / 2) < group.rect.bottom()) {
                rows.insert(std::round(box.bottom()));
            }
        }
        for (const double bottom : rows) {
            layout.planks.emplace_back(QRectF(group.rect.left(), bottom - 1, group.rect.width(),
                                              std::max(2.0, 0.045 * last.width()))
                                           .toAlignedRect());
        }
    }
    return layout;
}

PanelLayout PanelLayout::wall(const BoxMap& map, QSizeF room, double em) {
    const double keyHeight = std::round(std::min({4.2 * em, room.width() / 11, room.height() / 4}));
    room.rheight() -= keyHeight;
    // Two columns are as wide as a heading.
    PanelLayout layout = inColumns(map, 1, room, em, 1, 2, headRoom);
    layout.kind = Kind::Wall;
    layout.key = {0, room.height() + 2, room.width(), keyHeight - 2};
    return layout;
}

PanelLayout PanelLayout::closeUp(const BoxMap& map, std::vector<BoxId> boxes, double shape,
                                 QSizeF room, double em) {
    const auto count = static_cast<int>(boxes.size());
    const auto cellFor = [&](int columns) {
        return QSizeF((room.width() - em) / columns,
                      (room.height() - (2 * em)) / std::max(1, piecesFor(count, columns)));
    };
    const auto widthFor = [&](int columns) {
        return boxWidthIn(cellFor(columns), shape, sideRoom);
    };
    int columns = 1;
    for (int tried = 2; tried <= count; ++tried) {
        columns = widthFor(tried) > widthFor(columns) ? tried : columns;
    }
    const double width = std::max(1.0, std::floor(widthFor(columns)));
    const auto turns = boxesByTurn(map, boxes);
    PanelLayout layout{Kind::CloseUp, std::move(boxes)};
    layout.height = room.height();
    addGroup(layout, turns.size() == 1 ? turns.begin()->first : 0, count, {{}, room}, columns,
             cellFor(columns), {width, shape * width}, em);
    return layout;
}

PanelLayout PanelLayout::rail(std::vector<BoxId> boxes, double shape, QSizeF room, double em) {
    PanelLayout layout{Kind::Rail, std::move(boxes)};
    layout.height = room.height();
    layout.jar = QRectF(0, 0, std::min(0.14 * room.width(), std::max(5 * em, 0.72 * room.height())),
                        room.height());
    const QRectF rect(layout.jar.right() + (0.4 * em), 0,
                      room.width() - layout.jar.right() - (0.4 * em), room.height());
    const QRectF heading(rect.left() + (0.7 * em), headingTop * em,
                         std::min(4.5 * em, 0.14 * rect.width()),
                         std::min(room.height(), 3.6 * em));
    layout.groups.push_back({0, rect, heading});

    const int most = std::max(4, static_cast<int>(layout.boxes.size()));
    const double width =
        std::max(1.0, std::floor(std::min((rect.right() - heading.right()) / most / (1 + sideRoom),
                                          room.height() / (shape + (2 * headRoom)))));
    const double pitch = std::min((rect.right() - heading.right()) / most, 1.4 * width);
    for (int index = 0; index < most; ++index) {
        (index < std::ssize(layout.boxes) ? layout.boxRects : layout.freePlaces)
            .emplace_back(QPointF(heading.right() + (index * pitch) + ((pitch - width) / 2),
                                  (room.height() - (shape * width)) / 2)
                              .toPoint(),
                          QSizeF(width, shape * width));
    }
    return layout;
}

PanelLayout PanelLayout::stacked(const BoxMap& map, std::vector<BoxId> boxes, const GameArt& art,
                                 QSizeF room, double em, bool hasJar) {
    const double gap = groupGap * em;
    const double jarWidth = std::min(7.5 * em, 0.2 * room.width());
    const double left = hasJar ? jarWidth + gap : 0;
    const double groupWidth = std::max(em, room.width() - left);
    // In a narrow window, more boxes in view matter more than large ones.
    const double wantedCell =
        (art.labelCells().width() + 0.6) * std::clamp(groupWidth / 22, 1.25 * em, 2.15 * em);
    const int columns = std::max(1, static_cast<int>(groupWidth / wantedCell));
    const double cellWidth = (groupWidth - gap) / columns;
    const double width = std::max(1.0, std::floor(cellWidth / (1 + sideRoom)));
    const QSizeF box(width, width * MatchboxShape::heightPerWidth(art));
    const QSizeF cell(cellWidth, box.height() + (1.3 * headRoom * width));

    PanelLayout layout;
    const double jarHeight = std::min(room.height(), 15 * em);
    layout.jar = hasJar ? QRectF(0, room.height() - jarHeight, jarWidth, jarHeight) : QRectF();
    double top = 0;
    for (const auto& [turn, count] : boxesByTurn(map, boxes)) {
        const QRectF rect(left, top, groupWidth,
                          (piecesFor(count, columns) * cell.height()) +
                              ((headingHeight + groupPadding) * em));
        addGroup(layout, turn, count, rect, columns, cell, box, em);
        layout.height = rect.bottom();
        top = std::round(rect.bottom() + (groupPadding * em));
    }
    layout.boxes = std::move(boxes);
    return layout;
}

std::vector<BoxId> PanelLayout::boxesNearest(QPointF point, int count) const {
    std::vector<BoxId> nearest = boxes;
    std::ranges::stable_sort(nearest, {}, [&](BoxId box) {
        return QLineF(point, boxRects[itemOf(box).value()].center()).length();
    });
    nearest.resize(std::min<std::size_t>(count, nearest.size()));
    std::ranges::sort(nearest);
    return nearest;
}

std::optional<int> PanelLayout::itemOf(BoxId box) const {
    // Only a rail is in the order of play.
    const auto found =
        kind == Kind::Rail ? std::ranges::find(boxes, box) : std::ranges::lower_bound(boxes, box);
    if (found == boxes.end() || *found != box) {
        return std::nullopt;
    }
    return static_cast<int>(found - boxes.begin());
}

} // namespace hexapawn
