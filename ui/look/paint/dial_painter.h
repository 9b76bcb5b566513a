#pragma once

#include "ui/look/paint/game_art.h"

namespace hexapawn {

/// The clue's sign on a disc of its colour, in the square `rect`.
void paintClueSign(QPainter& painter, const QRectF& rect, const GameArt& art, Clue clue,
                   const Theme& theme);

/// A knob that bears its clue's sign, in a scale with 0 at the top. Its number stands below,
/// between a minus and a plus.
struct DialShape {
    explicit DialShape(const QRectF& room);

    /// Where the knob would stand if it pointed at `point`; nothing near its middle or below it.
    [[nodiscard]] std::optional<int> valueToward(QPointF point) const;
    /// -1 on the side of the minus, 1 on that of the plus, and 0 on the knob.
    [[nodiscard]] int stepAt(QPointF point) const;

    QRectF square;
    QPointF center;
    double radius;
};

void paintDial(QPainter& painter, const DialShape& shape, const GameArt& art, Clue clue,
               double value, const Theme& theme);

/// For a number that is for a move, against it, or neither.
QColor colorOfScore(int score, const Theme& theme);

} // namespace hexapawn
