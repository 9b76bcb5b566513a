#include "ui/look/paint/tray_layout.h"

#include <numeric>

namespace hexapawn {
namespace {

constexpr double innerWidth = 0.86;
constexpr double wall = 0.035;
constexpr int heapRows = 3;
constexpr int heapColumns = 10;
constexpr int columnsForNumber = 3;

/// About `places` beads in the same proportions, with at least one of each kind that is left.
BeadCounts sampleOf(const BeadCounts& counts, int places) {
    BeadCounts sample{};
    std::ranges::transform(counts, sample.begin(), [](int count) { return std::min(count, 1); });
    for (int placed = std::reduce(sample.begin(), sample.end()); placed < places; ++placed) {
        std::array<double, maxMoves> claims{};
        std::ranges::transform(counts, sample, claims.begin(),
                               [](int count, int shown) { return count / (shown + 0.5); });
        ++sample.at(std::ranges::max_element(claims) - claims.begin());
    }
    return sample;
}

} // namespace

TrayLayout::TrayLayout(const BeadCounts& counts, int arrows, bool isHeap) {
    const int total = std::reduce(counts.begin(), counts.end());
    const bool overflows = total > heapRows * heapColumns;
    const int shown = overflows ? heapRows * (heapColumns - columnsForNumber) : total;
    const int rows = isHeap ? std::clamp((shown + 10) / 7, 1, heapRows) : 1;
    const int columns = overflows ? heapColumns : (shown + rows - 1) / rows;
    const double step = isHeap ? innerWidth / heapColumns : std::min(0.215, innerWidth / arrows);
    const double rowHeight = std::min(step, (depth - (1.5 * wall)) / rows);
    beadRadius = (isHeap ? 0.46 : 0.385) * step;
    size = {(std::max(1, columns) * step) + (2 * wall), (rows * rowHeight) + (1.5 * wall)};

    const QPointF corner(-columns * step / 2, wall / 2);
    const BeadCounts sample = overflows ? sampleOf(counts, shown) : counts;
    int place = 0;
    for (int marker = 0; marker < maxMoves; ++marker) {
        for (int bead = 0; bead < sample[marker]; ++bead, ++place) {
            const int column = place / rows;
            beads[marker].push_back(
                corner + QPointF((column + 0.5) * step, ((place % rows) + 0.5) * rowHeight));
        }
    }
    if (overflows) {
        numberPlace = {corner + QPointF((heapColumns - columnsForNumber) * step, 0),
                       QSizeF(columnsForNumber * step, rows * rowHeight)};
    }
}

} // namespace hexapawn
