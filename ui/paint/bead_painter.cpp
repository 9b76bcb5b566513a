#include "ui/paint/bead_painter.h"

#include <QPaintEngine>
#include <QtMath>

namespace hexapawn {
namespace {

QPainterPath starShape() {
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        corners << QLineF::fromPolar(corner % 2 == 0 ? 1.24 : 0.56, 90 + (36 * corner)).p2();
    }
    QPainterPath star;
    star.addPolygon(corners.translated(0, 0.1));
    star.closeSubpath();
    return star;
}

QPainterPath flowerShape() {
    constexpr int petals = 6;
    const auto polar = [](double radius, double petal) {
        return QLineF::fromPolar(radius, 360 * petal / petals).p2();
    };
    QPainterPath flower(polar(0.5, 0));
    for (int petal = 0; petal < petals; ++petal) {
        flower.cubicTo(polar(1.5, petal - 0.05), polar(1.5, petal + 1.05), polar(0.5, petal + 1));
    }
    return flower;
}

void paintBeadShape(QPainter& painter, Marker marker, QPointF center, double radius) {
    const QColor color = colorOf(marker);
    QRadialGradient shine(center - QPointF(0.35 * radius, 0.4 * radius), 1.5 * radius);
    shine.setStops({{0, color.lighter(145)}, {0.35, color}, {1, color.darker(118)}});
    // Paper gets flat colour, which every printer driver keeps as vectors.
    const bool onScreen = painter.paintEngine()->type() == QPaintEngine::Raster;
    painter.setBrush(onScreen ? QBrush(shine) : QBrush(color));
    painter.setPen(roundPen(color.darker(190), radius * 0.13));
    painter.drawPath(shapeOf(marker, center, radius));
}

} // namespace

QColor colorOf(Marker marker) {
    // The first four also differ in lightness, for grey print and for red-green blindness.
    static constexpr std::array<QRgb, maxMoves> colors{0x0B4FB3, 0xEB4F26, 0x22BD8A, 0xFFD523,
                                                       0x8447B8, 0x3CC8DC, 0xF58FBE, 0x80542F};
    return colors[indexOf(marker)];
}

QPainterPath shapeOf(Marker marker, QPointF center, double radius) {
    static const std::array<QPainterPath, maxMoves> shapes{
        pathFrom("O 0 0 0.95"),
        pathFrom("M -.84 -.84 L .84 -.84 L .84 .84 L -.84 .84 Z"),
        starShape(),
        pathFrom("M -.36 -1 L .36 -1 L .36 -.36 L 1 -.36 L 1 .36 L .36 .36 L .36 1 L -.36 1 "
                 "L -.36 .36 L -1 .36 L -1 -.36 L -.36 -.36 Z"),
        pathFrom("M 0 -1.12 L 1.12 0 L 0 1.12 L -1.12 0 Z"),
        pathFrom("O 0 0 1 O 0 0 0.48"),
        flowerShape(),
        pathFrom("M -.7 -.45 L .7 -.45 C 1.25 -.45 1.25 .45 .7 .45 L -.7 .45 "
                 "C -1.25 .45 -1.25 -.45 -.7 -.45 Z")};
    return QTransform(radius, 0, 0, radius, center.x(), center.y()).map(shapes[indexOf(marker)]);
}

void paintBead(QPainter& painter, Marker marker, QPointF center, double radius) {
    stamp(painter, stampKey("bead", indexOf(marker)), squareAround(center, 1.35 * radius),
          [&](QPainter& canvas) { paintBeadShape(canvas, marker, center, radius); });
}

void paintGhostBead(QPainter& painter, Marker marker, QPointF center, double radius,
                    const Theme& theme) {
    stamp(painter, stampKey("ghost", indexOf(marker), theme.id),
          squareAround(center, 1.35 * radius), [&](QPainter& canvas) {
              QPen dotted = roundPen(theme.ghost, radius * 0.17);
              dotted.setDashPattern({1.4, 2});
              canvas.strokePath(shapeOf(marker, center, radius), dotted);
          });
}

bool isCrossed(Move move, const Moves& moves) {
    return move.isCapture() &&
           moves.contains({{move.to.file, move.from.rank}, {move.from.file, move.to.rank}});
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const ArrowLook& look,
                const Theme& theme) {
    const QPointF step = to - from;
    const double cell = std::abs(step.y());
    const int sideways = qRound(step.x() / cell);
    const QString key =
        stampKey("arrow", look.marker ? indexOf(*look.marker) : -1, look.ghost, look.crossed,
                 sideways, step.y() > 0, qRound(look.weight * 100), theme.id);
    const QRectF bounds = shrunk(QRectF(from, to).normalized(), -0.3 * cell);
    stamp(painter, key, bounds, [&](QPainter& canvas) {
        // Drawn along the x axis in squares. Tails start apart, so that three fit on one pawn.
        auto [tail, tip] = sideways == 0 ? std::pair(0.37, 1.14) : std::pair(0.46, 1.2);
        if (look.crossed) {
            std::tie(tail, tip) = std::pair(0.24, 1.32);
        }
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
        if (look.ghost) {
            canvas.fillPath(arrow, faded(theme.lightLabel, 0.7));
            canvas.strokePath(arrow, roundPen(theme.ghost, 1.25 * line));
            return;
        }
        const QColor color = look.marker ? colorOf(*look.marker) : QColor(Qt::white);
        const QPen halo = roundPen(theme.lightLabel, 3.2 * line);
        canvas.strokePath(arrow, halo);
        canvas.setBrush(color);
        canvas.setPen(look.marker ? roundPen(color.darker(190), line)
                                  : roundPen(theme.ink, 1.5 * line));
        canvas.drawPath(arrow);
        if (look.marker) {
            const QPointF center = place.map(QPointF(tail, 0));
            const double radius = 0.188 * cell * look.weight;
            canvas.setPen(halo);
            canvas.setBrush(theme.lightLabel);
            canvas.drawPath(shapeOf(*look.marker, center, radius));
            if (look.marker == Marker::TurquoiseRing) {
                canvas.drawEllipse(center, radius / 2, radius / 2);
            }
            paintBeadShape(canvas, *look.marker, center, radius);
        }
    });
}

} // namespace hexapawn
