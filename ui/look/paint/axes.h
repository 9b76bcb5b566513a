#pragma once

#include "ui/look/paint/drawing.h"

namespace hexapawn {

/// Places game numbers from 0 to `last` along a chart's width.
struct GameAxis {
    QRectF plot;
    int last = 1;

    /// A long one gives the early games, in which nearly all learning happens, more room.
    [[nodiscard]] bool isLogarithmic() const { return last > 1000; }
    [[nodiscard]] double xOf(double game) const;
    [[nodiscard]] double gameAt(double x) const;
    /// Writes round game numbers into the line of text that starts at `top`.
    void paintNumbers(QPainter& painter, double top, const TextStyle& style) const;
};

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
double roundStep(double least);

/// Lines across `plot`, with percentages on their left, from 0 at its bottom to `top` at its top.
void paintShareAxis(QPainter& painter, const QRectF& plot, double top, int steps,
                    const TextStyle& style, const Theme& theme);

} // namespace hexapawn
