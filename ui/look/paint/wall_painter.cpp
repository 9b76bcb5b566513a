#include "ui/look/paint/wall_painter.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"

#include <numeric>

namespace hexapawn {

WallPainter::Shade WallPainter::shadeOf(const LabelLook& look, bool isUsed) {
    const int total = std::reduce(look.counts.begin(), look.counts.end());
    if (!isUsed || total == 0) {
        return isUsed ? Shade::Empty : Shade::Unused;
    }
    // From 0 while all moves are as likely, to 1 when only one is left.
    const double even = 1.0 / look.map->box(look.id).arrows.size();
    const double sureness =
        even < 1 ? ((1.0 * std::ranges::max(look.counts) / total) - even) / (1 - even) : 1;
    constexpr int shades = 4;
    return static_cast<Shade>(1 + std::clamp(static_cast<int>(sureness * shades), 0, shades - 1));
}

QString WallPainter::nameOf(Shade shade) {
    return QStringList{tr("never used"),  tr("still guessing"),   tr("leaning to one move"),
                       tr("fairly sure"), tr("sure of its move"), tr("empty")}
        .at(static_cast<int>(shade));
}

void WallPainter::paintTile(QPainter& painter, const QRectF& rect, Shade shade, double shut,
                            const Theme& theme) {
    // They differ in lightness too, and the surest stands out most.
    static constexpr std::array<QRgb, 6> onLight{0xCDB78E, 0xFFFBD6, 0xB9E08A,
                                                 0x45A862, 0x0B5137, 0xC62D1F};
    static constexpr std::array<QRgb, 6> onDark{0x3B342C, 0x7A7444, 0x5E9B4E,
                                                0x4FD07F, 0xC9FFD9, 0xF0574A};
    const QColor color((&theme == &Theme::dark() ? onDark : onLight).at(static_cast<int>(shade)));
    const QRectF tile = shrunk(rect, std::round(0.3 * eased(shut) * rect.width()));
    paintCached(painter, cacheKey("tile", shade, theme.id), tile, [&](QPainter& canvas) {
        fillRounded(canvas, tile, 0.14 * tile.width(), color);
        if (shade == Shade::Unused) {
            // With a sleeve's outline and strip, so that a new wall is still one of matchboxes.
            const QColor line = faded(theme.mutedText, 0.4);
            fillRounded(canvas, shrunk(tile, 0.5), 0.14 * tile.width(), Qt::NoBrush, QPen(line));
            canvas.fillRect(tile.adjusted(1, 1, -0.78 * tile.width(), -1), line);
        } else if (shade == Shade::Empty) {
            const QRectF cross = shrunk(tile, 0.3 * tile.width());
            canvas.setPen(roundPen(Qt::white, 0.11 * tile.width()));
            canvas.drawLine(cross.topLeft(), cross.bottomRight());
            canvas.drawLine(cross.topRight(), cross.bottomLeft());
        }
    });
}

void WallPainter::paintKey(QPainter& painter, const QRectF& rect, int boxes, const Theme& theme) {
    const QRectF line = rect.adjusted(0, 0.6 * rect.height(), 0, 0);
    paintText(painter, {rect.topLeft() + QPointF(0.4 * line.height(), 0), line.topRight()},
              tr("My %1 matchboxes turn green as they learn.").arg(boxes),
              {.size = 0.46 * rect.height(), .color = theme.onFrame, .bold = true});
    const double side = std::floor(std::min(0.8 * line.height(), line.width() / 36));
    double left = line.left() + (side / 2);
    for (int index = 0; index <= static_cast<int>(Shade::Empty); ++index) {
        const auto shade = static_cast<Shade>(index);
        paintTile(painter,
                  {std::round(left), std::round(line.center().y() - (side / 2)), side, side}, shade,
                  0, theme);
        left += 1.3 * side;
        if (shade != Shade::Leaning && shade != Shade::FairlySure) {
            left = paintText(painter, {left, line.top(), 7 * side, line.height()}, nameOf(shade),
                             {.size = 0.9 * side, .color = theme.onFrame, .bold = true})
                       .right() +
                   (shade == Shade::Unsure ? 0.4 : 1.2) * side;
        }
    }
}

} // namespace hexapawn
