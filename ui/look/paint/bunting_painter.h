#pragma once

#include "ui/look/paint/theme.h"

#include <QPainter>

namespace hexapawn {

/// Where that many pennants hang, on as many strings as make them largest.
class BuntingShape {
public:
    BuntingShape(const QRectF& room, int places);

    [[nodiscard]] QRectF pennant(int place) const;
    /// With a knot at each place.
    void paintStrings(QPainter& painter, const Theme& theme) const;

private:
    /// `share` runs along the string, from 0 to 1.
    [[nodiscard]] QPointF onString(int string, double share) const;

    QRectF m_room;
    int m_places;
    int m_strings = 1;
    int m_perString = 1;
};

/// It hangs from the upper edge of `rect`, in the colour of its place.
void paintPennant(QPainter& painter, const QRectF& rect, int place);

/// The same once it is cut loose: as `fallen` goes from 0 to 1 it flutters down by `depth`, and
/// fades.
void paintFallingPennant(QPainter& painter, const QRectF& rect, int place, double fallen,
                         double depth);

/// A pennant in a golden ring, as the one that is hunted.
void paintRingedPennant(QPainter& painter, const QRectF& rect, double radius, const Theme& theme);

/// A pennant on a piece of string, which fills the square `room`.
void paintOneFlag(QPainter& painter, const QRectF& room, bool isHunted, const Theme& theme);

} // namespace hexapawn
