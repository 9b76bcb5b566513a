#pragma once

#include "ui/look/paint/matchbox_painter.h"

#include <QCoreApplication>

namespace hexapawn {

/// Hundreds of boxes, too small for their labels. Each is a tile whose colour tells how sure of
/// its move the box is.
class WallPainter {
    Q_DECLARE_TR_FUNCTIONS(WallPainter)

public:
    enum class Shade : std::uint8_t { Unused, Unsure, Leaning, FairlySure, Sure, Empty };

    static Shade shadeOf(const LabelLook& look, bool isUsed);
    static QString nameOf(Shade shade);

    /// It shrinks as `shut` goes from 0 to 1.
    static void paintTile(QPainter& painter, const QRectF& rect, Shade shade, double shut,
                          const Theme& theme);
    /// One sentence on the wood, and below it what each colour means.
    static void paintKey(QPainter& painter, const QRectF& rect, int boxes, const Theme& theme);
};

} // namespace hexapawn
