#include "ui/games/hexapawn/arrow_painter.h"

#include "ui/look/paint/signs.h"

namespace hexapawn::pawns {

namespace {

void paintLostShaft(QPainter& canvas, const QPainterPath& arrow, const ArrowLook& look, double line,
                    const Theme& theme) {
    canvas.fillPath(arrow, faded(theme.lightLabel, theme.isLineArt ? 1 : 0.7));
    if (!theme.isLineArt) {
        canvas.fillPath(arrow, faded(look.marker ? colorOf(*look.marker) : theme.ghost, 0.3));
    }
    canvas.strokePath(arrow, roundPen(theme.ghost, 1.25 * line));
}

void paintBeadAtTail(QPainter& canvas, Marker marker, QPointF center, double size, const QPen& halo,
                     const Theme& theme) {
    const double radius = (theme.isLineArt ? 0.16 : 0.188) * size;
    canvas.setPen(halo);
    canvas.setBrush(theme.lightLabel);
    canvas.drawPath(shapeOf(marker, center, radius));
    if (marker == Marker::TurquoiseRing) {
        canvas.drawEllipse(center, radius / 2, radius / 2);
    }
    paintBeadShape(canvas, marker, center, radius, theme);
}

} // namespace

bool isCrossed(Move move, std::span<const Move> moves) {
    const auto [from, to] = unpack(move);
    const PawnMove crossing{{to.file, from.rank}, {from.file, to.rank}};
    return crossing.isSlanted() && std::ranges::count(moves, crossing, unpack) > 0;
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const ArrowLook& look,
                const Theme& theme) {
    const QPointF step = to - from;
    const double cell = std::abs(step.y());
    const int sideways = qRound(step.x() / cell);
    const QString key =
        cacheKey("arrow", look.marker ? indexOf(*look.marker) : -1, look.isLost, look.crossed,
                 sideways, step.y() > 0, qRound(look.weight * 100), look.plainColor, theme.id);
    const QRectF bounds = shrunk(QRectF(from, to).normalized(), -0.3 * cell);
    paintCached(painter, key, bounds, [&](QPainter& canvas) {
        // Drawn along the x axis in squares. Tails start apart, so that three fit on one pawn.
        auto [tail, tip] = sideways == 0 ? std::pair(0.37, 1.14) : std::pair(0.46, 1.2);
        if (look.crossed) {
            std::tie(tail, tip) = std::pair(0.24, 1.32);
        }
        // Black on black, a bead must keep clear of its pawn and of the next bead.
        tail += theme.isLineArt && sideways == 0 ? 0.05 : 0;
        const double shaft = 0.062 * look.weight;
        const double head = 0.18 * look.weight;
        const double neck = tip - (1.6 * head);
        QTransform place;
        place.translate(from.x(), from.y())
            .rotateRadians(std::atan2(step.y(), step.x()))
            .scale(cell, cell);
        QPainterPath arrow;
        arrow.addPolygon(place.map(QPolygonF{{tail, -shaft},
                                             {neck, -shaft},
                                             {neck, -head},
                                             {tip, 0},
                                             {neck, head},
                                             {neck, shaft},
                                             {tail, shaft}}));
        arrow.closeSubpath();
        const double line = 0.024 * cell * look.weight;
        if (look.isLost) {
            paintLostShaft(canvas, arrow, look, line, theme);
            return;
        }
        QColor color = look.marker ? colorOf(*look.marker) : QColor(look.plainColor);
        color = theme.isLineArt ? theme.ink : color;
        const QPen halo = roundPen(theme.lightLabel, 3.2 * line);
        canvas.strokePath(arrow, halo);
        canvas.setBrush(color);
        canvas.setPen(look.marker ? roundPen(color.darker(190), line)
                                  : roundPen(theme.ink, 1.5 * line));
        canvas.drawPath(arrow);
        if (look.marker) {
            paintBeadAtTail(canvas, *look.marker, place.map(QPointF(tail, 0)), cell * look.weight,
                            halo, theme);
        }
    });
    if (look.isLost) {
        paintCross(painter, between(from, to, sideways == 0 ? 0.62 : 0.48),
                   0.13 * cell * look.weight, theme.onBoard().mutedText);
    }
}

} // namespace hexapawn::pawns
