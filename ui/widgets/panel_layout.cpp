#include "ui/widgets/panel_layout.h"

#include "ui/paint/matchbox_painter.h"

#include <cmath>
#include <map>

namespace hexapawn {
namespace {

/// The room that a box needs around it for its highlight, in widths of the box.
constexpr double sideRoom = 0.15;
constexpr double headRoom = 0.085;

std::map<int, int> boxesByTurn(const BoxMap& map, const std::vector<BoxId>& boxes) {
    std::map<int, int> counts;
    for (const BoxId box : boxes) {
        ++counts[map.box(box).turn];
    }
    return counts;
}

int piecesFor(int count, int perPiece) {
    return (count + perPiece - 1) / perPiece;
}

/// Adds a group whose boxes fill `rect` in rows.
void addGroup(PanelLayout& layout, int turn, int count, const QRectF& rect, int columns,
              QSizeF cell, QSizeF box, double em) {
    const double left = rect.center().x() - (columns * cell.width() / 2);
    const double inset = (cell.width() - box.width()) / 2;
    const QRectF heading(left + inset, rect.top() + (0.2 * em), (columns * cell.width()) - inset,
                         1.3 * em);
    layout.groups.push_back({turn, rect, heading});
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const QPointF corner(left + inset + ((index % columns) * cell.width()),
                             heading.bottom() + (row * cell.height()) +
                                 ((cell.height() - box.height()) / 2));
        layout.boxRects.emplace_back(corner.toPoint(), box);
    }
}

} // namespace

PanelLayout PanelLayout::sideBySide(const BoxMap& map, double shape, QSizeF room, double em) {
    const auto counts = boxesByTurn(map, map.boxIds());
    const double gap = 0.6 * em;
    const double padding = 0.25 * em;
    const auto groups = static_cast<double>(counts.size());
    const QSizeF free(room.width() - ((groups - 1) * gap) - (groups * 2 * padding),
                      room.height() - (1.75 * em));

    // The first turn has one column, and the jar stands below its boxes.
    const int firstBoxes = counts.begin()->second;
    int rows = 0;
    QSizeF cell;
    double width = -1;
    for (int tried = firstBoxes + 1; tried <= 12; ++tried) {
        int columns = 0;
        for (const auto& [turn, count] : counts) {
            columns += piecesFor(count, tried);
        }
        const QSizeF triedCell(std::max(1.0, free.width() / columns),
                               std::max(1.0, free.height() / tried));
        const double triedWidth =
            std::min(triedCell.width() / (1 + sideRoom), triedCell.height() / (shape + headRoom));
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
        const int columns = piecesFor(count, rows);
        const QRectF rect(left, 0, (columns * cell.width()) + (2 * padding), room.height());
        addGroup(layout, turn, count, rect, columns, cell, {width, width * shape}, em);
        left = rect.right() + gap;
    }
    layout.jar = layout.groups.front().rect.adjusted(padding, 0, -padding, -0.5 * em);
    layout.jar.setTop(std::max(layout.boxRects[firstBoxes - 1].bottom() + gap,
                               layout.jar.bottom() - (1.9 * cell.height())));
    return layout;
}

PanelLayout PanelLayout::stacked(const BoxMap& map, std::vector<BoxId> boxes, const GameArt& art,
                                 QSizeF room, double em) {
    const double gap = 0.6 * em;
    const double jarWidth = 7.5 * em;
    const double groupWidth = std::max(em, room.width() - jarWidth - gap);
    const double wantedCell = (art.labelCells().width() + 0.6) * 2.15 * em;
    const int columns = std::max(1, static_cast<int>(groupWidth / wantedCell));
    const double cellWidth = (groupWidth - gap) / columns;
    const double width = std::max(1.0, std::floor(cellWidth / (1 + sideRoom)));
    const QSizeF box(width, width * MatchboxShape::heightPerWidth(art));
    const QSizeF cell(cellWidth, box.height() + (1.3 * headRoom * width));

    PanelLayout layout;
    const double jarHeight = std::min(room.height(), 15 * em);
    layout.jar = QRectF(0, room.height() - jarHeight, jarWidth, jarHeight);
    double top = 0;
    for (const auto& [turn, count] : boxesByTurn(map, boxes)) {
        const QRectF rect(jarWidth + gap, top, groupWidth,
                          (piecesFor(count, columns) * cell.height()) + (2 * em));
        addGroup(layout, turn, count, rect, columns, cell, box, em);
        layout.height = rect.bottom();
        top = std::round(rect.bottom() + gap);
    }
    layout.boxes = std::move(boxes);
    return layout;
}

std::optional<int> PanelLayout::itemOf(BoxId box) const {
    const auto found = std::ranges::lower_bound(boxes, box);
    if (found == boxes.end() || *found != box) {
        return std::nullopt;
    }
    return static_cast<int>(found - boxes.begin());
}

} // namespace hexapawn
