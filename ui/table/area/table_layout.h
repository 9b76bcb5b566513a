#pragma once

#include "ui/table/area/area_layout.h"

namespace hexapawn {

/// Where the parts of the first screen go. No two overlap.
struct TableLayout {
    /// With `hasBar`, a bar runs along the top, and there are no `tools`.
    TableLayout(const AreaLayout& page, bool hasBar, bool hasDrawer);

    QRect robot;
    QRect bubble;
    /// Whether the bubble is below the robot, and not beside it.
    bool isBubbleBelow = false;
    QRect bunting;
    QRect tools;

    QRect board;
    QRect offers;
    QRect shelf;
    /// Below the shelf, for the curve and its like.
    QRect drawer;

private:
    void placeSideBySide(QRect room, const AreaLayout& page, int toolsHeight);
    void stack(QRect room, const AreaLayout& page, int toolsHeight);
    void stackNarrowly(QRect room, const AreaLayout& page, int toolsHeight);
};

} // namespace hexapawn
