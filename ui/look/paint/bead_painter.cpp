#include "ui/look/paint/bead_painter.h"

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

} // namespace

void paintBeadShape(QPainter& painter, Marker marker, QPointF center, double radius,
                    const Theme& theme) {
    if (theme.isLineArt) {
        painter.fillPath(shapeOf(marker, center, radius), theme.ink);
        return;
    }
    const QColor color = colorOf(marker);
    QRadialGradient shine(center - QPointF(0.35 * radius, 0.4 * radius), 1.5 * radius);
    shine.setStops({{0, color.lighter(145)}, {0.35, color}, {1, color.darker(118)}});
    // Paper gets flat colour, which every printer driver keeps as vectors.
    const bool onScreen = painter.paintEngine()->type() == QPaintEngine::Raster;
    painter.setBrush(onScreen ? QBrush(shine) : QBrush(color));
    painter.setPen(roundPen(color.darker(190), radius * 0.13));
    painter.drawPath(shapeOf(marker, center, radius));
}

QColor colorOf(Marker marker) {
    // The first four also differ in lightness, for grey print and for red-green blindness.
    static constexpr std::array<QRgb, maxMoves> colors{
        0x0B4FB3, 0xEB4F26, 0x22BD8A, 0xFFD523, 0x8447B8, 0x3CC8DC, 0xF58FBE, 0x80542F, 0x8A9199};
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
                 "C -1.25 .45 -1.25 -.45 -.7 -.45 Z"),
        pathFrom("M -.85 -1 L .85 -1 L .2 0 L .85 1 L -.85 1 L -.2 0 Z")};
    return QTransform(radius, 0, 0, radius, center.x(), center.y()).map(shapes[indexOf(marker)]);
}

void paintBead(QPainter& painter, Marker marker, QPointF center, double radius,
               const Theme& theme) {
    paintCached(painter, cacheKey("bead", indexOf(marker), theme.isLineArt),
                squareAround(center, 1.35 * radius),
                [&](QPainter& canvas) { paintBeadShape(canvas, marker, center, radius, theme); });
}

void paintGhostBead(QPainter& painter, Marker marker, QPointF center, double radius,
                    const Theme& theme) {
    paintCached(painter, cacheKey("ghost", indexOf(marker), theme.id),
                squareAround(center, 1.35 * radius), [&](QPainter& canvas) {
                    QPen dotted = roundPen(theme.ghost, radius * 0.17);
                    dotted.setDashPattern({1.4, 2});
                    canvas.strokePath(shapeOf(marker, center, radius), dotted);
                });
}

} // namespace hexapawn
