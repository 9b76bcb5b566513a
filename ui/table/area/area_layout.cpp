#include "ui/table/area/area_layout.h"

#include "ui/look/paint/style.h"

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
constexpr double largeButton = 3.3;

/// In pixels: gaps between columns are a little wider than those between rows.
constexpr int extraSideGap = 2;

int textSize(QSize area, double systemEm, TextGrowth growth) {
    const QSizeF usual = area.height() > area.width() ? tallArea : laptopArea;
    const double scale = std::min(area.width() / usual.width(), area.height() / usual.height());
    return qRound(std::max({growth.least, growth.usual * std::pow(scale, growth.power),
                            std::min(systemEm, largestSystemText * scale)}));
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
    whole = QRect({}, area);
    buttonHeight = std::max(forFingers ? fingerSize : leastTargetWidth, qRound(largeButton * em));
}

} // namespace hexapawn
