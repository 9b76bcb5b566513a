#pragma once

#include <QRectF>

#include <vector>

namespace hexapawn {

/// Where the dials and the moves below them go.
struct DialLayout {
    struct Cell {
        QRectF whole;
        QRectF name;
        /// Null where there is room only for the dial.
        QRectF picture;
        QRectF dial;
    };

    DialLayout() = default;
    DialLayout(const QRectF& room, int dials, double em);

    std::vector<Cell> cells;
    QRectF title;
    QRectF moves;
};

} // namespace hexapawn
