#pragma once

#include "ui/model/playback/analysis.h"

#include <QRectF>

namespace hexapawn {

/// A tray that fits round its beads. It is measured in widths of the box, from the middle of the
/// sleeve's lower edge.
struct TrayLayout {
    /// No tray is deeper.
    static constexpr double depth = 0.28;

    /// In a heap, beads are small enough for thirty to fit.
    TrayLayout(const BeadCounts& counts, int arrows, bool isHeap);

    QSizeF size;
    double beadRadius = 0;
    /// By marker.
    std::array<std::vector<QPointF>, maxMoves> beads;
    /// If there are too many to show, `beads` is a fair sample and their number goes here.
    QRectF numberPlace;
};

} // namespace hexapawn
