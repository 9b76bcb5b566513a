#pragma once

#include "core/game/side.h"
#include "ui/look/paint/theme.h"

#include <QPainter>

namespace hexapawn::nim {

double thicknessOfStick(const QRectF& cell);
/// A match that stands in the middle of `cell`, as tall as that. Its head has a side's colour.
void paintStick(QPainter& painter, const QRectF& cell, Side side, const Theme& theme);

/// Where that many sticks lie, in rows from the top left.
struct StickRows {
    /// As large as they can be; `gapShare` of each row is kept free above and below the sticks.
    StickRows(int sticks, const QRectF& room, double gapShare);

    static int rowsFor(int sticks);
    static int columnsFor(int sticks);

    /// With its free room.
    [[nodiscard]] QRectF cell(int index) const;
    [[nodiscard]] QRectF stick(int index) const;

private:
    int m_columns = 1;
    double m_gapShare;
    QRectF m_first;
};

/// The framed cloth on which the sticks lie. Gives the room inside the frame.
QRectF paintCloth(QPainter& painter, const QRectF& room, const Theme& theme);
QRectF clothIn(const QRectF& room);

} // namespace hexapawn::nim
