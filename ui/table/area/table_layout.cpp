#include "ui/table/area/table_layout.h"

#include "ui/look/paint/style.h"

#include <algorithm>

namespace hexapawn {

namespace {

/// From this width on, a window that is not upright has the shelf beside the board. So does a flat
/// one, in which a stack would leave no part legible.
constexpr int leastWideWidth = 1024;
constexpr double flatShape = 1.45;
constexpr int leastFlatWidth = 760;
/// Below this height, as on a phone on its side, nothing can be stacked.
constexpr int leastStackHeight = 420;
/// Below this width, the bubble needs a row of its own.
constexpr int leastRoomyWidth = 560;
/// In ems.
constexpr double drawerHeight = 6.9;
constexpr int toolsWidth = 28;

int partOf(int length, double share) {
    return qRound(share * length);
}

// Each cuts a piece off `room`, and a gap after it unless the piece is empty.

QRect takeTop(QRect& room, int height, int gap) {
    const QRect row(room.topLeft(), QSize(room.width(), height));
    room.setTop(room.top() + (height > 0 ? height + gap : 0));
    return row;
}

QRect takeBottom(QRect& room, int height, int gap) {
    const QRect row = room.adjusted(0, room.height() - height, 0, 0);
    room.setBottom(room.bottom() - (height > 0 ? height + gap : 0));
    return row;
}

QRect takeLeft(QRect& room, int width, int gap) {
    const QRect column(room.topLeft(), QSize(width, room.height()));
    room.setLeft(room.left() + width + gap);
    return column;
}

} // namespace

TableLayout::TableLayout(const AreaLayout& page, bool hasBar, bool hasDrawer) {
    QRect room = page.body;
    room.setTop((hasBar ? page.bar.height() : 0) + (page.gap / 2));
    const int toolsHeight = hasBar ? 0 : page.buttonHeight + (page.em / 3);
    const int width = page.whole.width();
    const int height = page.whole.height();
    if (width >= height && (width >= leastWideWidth || height < leastStackHeight ||
                            width >= std::max<double>(leastFlatWidth, flatShape * height))) {
        placeSideBySide(room, page, toolsHeight);
    } else if (width >= leastRoomyWidth) {
        stack(room, page, toolsHeight);
    } else {
        stackNarrowly(room, page, toolsHeight);
    }
    if (hasDrawer) {
        drawer = takeBottom(shelf,
                            std::min(qRound(drawerHeight * page.em), partOf(shelf.height(), 0.45)),
                            page.gap);
    }
}

void TableLayout::placeSideBySide(QRect room, const AreaLayout& page, int toolsHeight) {
    const int gap = page.gap;
    // A bar takes its room from the robot, so that the boxes keep their size.
    const int tableEdge =
        std::max(std::min(partOf(page.whole.height(), 0.275), partOf(page.whole.width(), 0.17)),
                 room.top() + partOf(page.whole.height(), 0.21));
    QRect band = takeTop(room, tableEdge - room.top(), gap);
    const int column = std::clamp(room.height() - page.buttonHeight - gap,
                                  partOf(room.width(), 0.28), partOf(room.width(), 0.35));
    board = takeLeft(room, column, gap + (gap / 2));
    shelf = room;
    offers = takeBottom(board, page.buttonHeight, gap);

    robot = takeLeft(band, column, 0);
    band.setBottom(band.bottom() - (gap / 2));
    const int right =
        std::clamp(toolsWidth * page.em, partOf(band.width(), 0.47), partOf(band.width(), 0.6));
    bubble = takeLeft(band, band.width() - right - gap, gap);
    tools = takeBottom(band, toolsHeight, gap / 4);
    bunting = band;
}

void TableLayout::stack(QRect room, const AreaLayout& page, int toolsHeight) {
    const int gap = page.gap;
    bubble = takeTop(room, std::min(partOf(room.width(), 0.19), partOf(room.height(), 0.19)), gap);
    robot = takeLeft(bubble, partOf(bubble.height(), 2.3), 0);
    bubble.setBottom(bubble.bottom() - (gap / 2));

    const int side = std::min(partOf(room.width(), 0.47), partOf(room.height(), 0.47));
    bunting = takeTop(room, side, gap);
    shelf = room;
    board = takeLeft(bunting, side, gap);
    tools = takeBottom(bunting, toolsHeight, gap / 2);
    offers = takeBottom(bunting, page.buttonHeight, gap / 2);
}

void TableLayout::stackNarrowly(QRect room, const AreaLayout& page, int toolsHeight) {
    const int gap = page.gap * 3 / 4;
    const int height = room.height();
    bunting = takeTop(room, std::min(partOf(room.width(), 0.25), partOf(height, 0.145)), 0);
    robot = takeLeft(bunting, std::min(partOf(bunting.height(), 2.3), partOf(room.width(), 0.57)),
                     gap / 2);
    bubble = takeTop(room, std::max(leastTargetWidth + 8, partOf(height, 0.115)), gap);
    isBubbleBelow = true;

    tools = takeBottom(room, toolsHeight, gap);
    const int side = std::min(partOf(room.width(), 0.64), partOf(room.height(), 0.55));
    offers = takeTop(room, side, gap);
    board = takeLeft(offers, side, gap);
    shelf = room;
}

} // namespace hexapawn
