#include "ui/look/paint/heap_painter.h"

#include <cmath>

namespace hexapawn {
namespace {

constexpr double smallestWidth = 5;
constexpr double heightPerWidth = 0.66;

QPixmap smallBox(const QPainter& painter, QSizeF size, const Theme& theme) {
    return pixmapOf(
        size, painter.device()->devicePixelRatio(), [&](QPainter& canvas, const QRectF& rect) {
            const double line = std::max(0.6, 0.035 * rect.width());
            const QRectF sleeve = shrunk(rect, line / 2);
            fillRounded(canvas, sleeve, 2 * line, theme.sleeve);
            canvas.fillRect(sleeve.adjusted(0, 0, -0.8 * sleeve.width(), 0), theme.strip);
            if (rect.width() > 2 * smallestWidth) {
                fillRounded(
                    canvas,
                    shrunk(sleeve.adjusted(0.2 * sleeve.width(), 0, 0, 0), 0.11 * sleeve.width()),
                    line, theme.lightLabel);
            }
            fillRounded(canvas, sleeve, 2 * line, Qt::NoBrush, QPen(theme.strip, line));
        });
}

QSizeF sizeOfBox(double width) {
    return {std::floor(width), std::floor(heightPerWidth * width)};
}

/// A tile for a wall of boxes, each on the joint of two below.
QPixmap brickwork(const QPainter& painter, QSizeF size, const Theme& theme) {
    const QPixmap box = smallBox(painter, size, theme);
    return pixmapOf({size.width(), 2 * size.height()}, box.devicePixelRatio(),
                    [&](QPainter& canvas, const QRectF& /*rect*/) {
                        const double half = std::floor(size.width() / 2);
                        for (const QPointF corner : {QPointF(), QPointF(half, size.height()),
                                                     QPointF(half - size.width(), size.height())}) {
                            canvas.drawPixmap(corner, box);
                        }
                    });
}

/// Each row has one less than the row below, from `base` up.
void paintRows(QPainter& painter, QPointF foot, int base, int boxes, QSizeF size,
               const Theme& theme) {
    const QPixmap box = smallBox(painter, size, theme);
    for (int row = 0; row < base && boxes > 0; boxes -= base - row, ++row) {
        const int count = std::min(base - row, boxes);
        // What is left for the top row still stands on the joints of the row below.
        const int before = (base - row - count) / 2;
        const double left = foot.x() + ((before - ((base - row) / 2.0)) * size.width());
        painter.drawTiledPixmap(QRectF(std::round(left),
                                       std::round(foot.y() - ((row + 1) * size.height())),
                                       count * size.width(), size.height()),
                                box);
    }
}

} // namespace

void paintHeapOfBoxes(QPainter& painter, const QRectF& room, int boxes, const Theme& theme) {
    if (boxes <= 0) {
        return;
    }
    constexpr double mostBoxes = 30'000;
    const double span =
        std::min(room.width(), room.height() / heightPerWidth) *
        std::min(1.0, std::lerp(0.2, 1.0, std::sqrt(std::log(boxes) / std::log(mostBoxes))));
    const int base = static_cast<int>(std::ceil((std::sqrt((8.0 * boxes) + 1) - 1) / 2));
    const QSizeF size = sizeOfBox(std::max(smallestWidth, span / base));
    paintRows(painter, {room.center().x(), room.bottom()},
              std::min(base, static_cast<int>(span / size.width())), boxes, size, theme);
}

void paintBallOfBoxes(QPainter& painter, const QRectF& square, const Theme& theme) {
    QPainterPath ball;
    ball.addEllipse(square);
    const PainterScope scope(painter);
    painter.fillPath(ball, brickwork(painter, sizeOfBox(2.2 * smallestWidth), theme));
    QRadialGradient shade(square.center() - QPointF(0.15 * square.width(), 0.15 * square.height()),
                          0.75 * square.width());
    shade.setStops({{0.3, Qt::transparent}, {1, QColor(0, 0, 0, 120)}});
    painter.fillPath(ball, shade);
}

void paintRoomFullOfBoxes(QPainter& painter, const QRectF& room, const Theme& theme) {
    // In hundredths of the picture's height.
    static const QPainterPath house = pathFrom("M 35 100 L 35 36 L 80 3 L 125 36 L 125 100 Z");
    static const QPainterPath roof = pathFrom("M 26 42 L 80 3 L 134 42");
    QRectF picture = fitted({160, 100}, room);
    picture.moveBottom(room.bottom());
    const double unit = picture.height() / 100;
    const QTransform place =
        QTransform::fromTranslate(picture.left(), picture.top()).scale(unit, unit);
    const QSizeF size = sizeOfBox(std::max(smallestWidth, 6 * unit));
    const PainterScope scope(painter);
    painter.setClipPath(place.map(house));
    painter.drawTiledPixmap(picture, brickwork(painter, size, theme));
    painter.setClipping(false);
    painter.strokePath(place.map(house), roundPen(theme.accent, 2.5 * unit));
    painter.strokePath(place.map(roof), roundPen(theme.bad, 6 * unit));
    for (const auto& [x, base] : {std::pair(28.0, 9), std::pair(134.0, 8)}) {
        paintRows(painter, place.map(QPointF(x, 101)), base, base * base, size, theme);
    }
}

} // namespace hexapawn
