#include "ui/table/area/area_layout.h"

#include <algorithm>
#include <cmath>

namespace hexapawn {
namespace {

/// Grows from `least` pixels to `usual` in a laptop's window, and on by that power of the scale.
struct TextGrowth {
    double least;
    double usual;
    double power;
};
constexpr QSizeF laptopArea(1366, 676);
/// What needs text of the same size, if it is taller than wide.
constexpr QSizeF tallArea(800, 1200);
constexpr TextGrowth inAWindow{13, 14, 0.7};
constexpr TextGrowth onAProjector{16, 16.5, 1};
/// On a laptop; a larger system font would crowd out the boxes.
constexpr double largestSystemText = 21;

// In ems.
constexpr double barHeight = 2.75;
constexpr double gapWidth = 0.6;
constexpr double stripHeight = 6.9;
constexpr double leastCaptionHeight = 6.6;
constexpr int mostCaptionHeight = 10;
constexpr double captionWidth = 28;

// Shares of the room.
constexpr double mostStripHeight = 0.18;
constexpr double leastColumnWidth = 0.29;
constexpr double mostColumnWidth = 0.33;

/// In pixels: gaps between columns are a little wider than those between rows.
constexpr int extraSideGap = 2;

int textSize(QSize area, double systemEm, TextGrowth growth) {
    const QSizeF usual = area.height() > area.width() ? tallArea : laptopArea;
    const double scale = std::min(area.width() / usual.width(), area.height() / usual.height());
    return qRound(std::max({growth.least, growth.usual * std::pow(scale, growth.power),
                            std::min(systemEm, largestSystemText * scale)}));
}

/// Cuts a row off the bottom of `room`, with a gap above it.
QRect takeBottom(QRect& room, int height, int gap) {
    const QRect row = room.adjusted(0, room.height() - height, 0, 0);
    room.setBottom(room.bottom() - height - gap);
    return row;
}

} // namespace

AreaLayout::AreaLayout(QSize area, double systemEm, bool isFullScreen, Audience audience)
    : em(textSize(area, systemEm, isFullScreen ? onAProjector : inAWindow)) {
    const bool forFingers = audience == Audience::Visitors;
    bar = QRect(0, 0, area.width(),
                forFingers ? std::max(fingerSize + 16, 4 * em) : qRound(barHeight * em));
    gap = qRound(gapWidth * em);
    body =
        QRect({}, area).adjusted(gap + extraSideGap, bar.height() + gap, -gap - extraSideGap, -gap);
    if (area.height() > area.width()) {
        stack(body);
    } else {
        placeSideBySide(body, std::max(qRound(leastCaptionHeight * em),
                                       forFingers ? fingerSize + (4 * em) : 0));
    }
    captionEm = std::max(em, qRound(std::min(caption.height() / leastCaptionHeight,
                                             caption.width() / captionWidth)));
}

void AreaLayout::stack(QRect room) {
    curve = takeBottom(room, qRound(stripHeight * em), gap);
    const int side = std::min(room.width() / 2, 2 * room.height() / 5);
    boxes = takeBottom(room, room.height() - side - gap, gap);
    board = QRect(room.topLeft(), QSize(side, side));
    caption = room.adjusted(side + gap, 0, 0, 0);
    score = takeBottom(caption, 2 * side / 5, gap);
}

void AreaLayout::placeSideBySide(const QRect& room, int leastCaption) {
    const int strip = qRound(std::min(stripHeight * em, mostStripHeight * room.height()));

    // The board is square if that leaves the caption its least height.
    const int boardAndCaption = room.height() - strip - (2 * gap);
    const int column =
        std::clamp(boardAndCaption - leastCaption, qRound(leastColumnWidth * room.width()),
                   qRound(mostColumnWidth * room.width()));

    board = QRect(room.topLeft(), QSize(column, room.height()));
    score = takeBottom(board, strip, gap);
    caption = takeBottom(
        board, std::clamp(boardAndCaption - column, leastCaption, mostCaptionHeight * em), gap);

    boxes = room.adjusted(column + gap + extraSideGap, 0, 0, 0);
    curve = takeBottom(boxes, strip, gap);
}

} // namespace hexapawn
