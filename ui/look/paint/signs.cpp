#include "ui/look/paint/signs.h"

namespace hexapawn {
namespace {

/// One unit high, with the foot of the pole at the origin.
void paintUnitFlag(QPainter& painter, bool isOutline, const Theme& theme) {
    static const QPainterPath cloth = pathFrom("M 0 -1 Q .3 -.98 .68 -.74 Q .3 -.56 0 -.46 Z");
    const QColor outline = faded(theme.mutedText, 0.5);
    const QColor edge = theme.isLineArt ? theme.ink : QColor(0xB23A0A);
    const QColor fill = theme.isLineArt ? theme.lightLabel : flagColor;
    painter.setPen(roundPen(isOutline ? outline : edge, 0.06));
    painter.setBrush(isOutline ? QBrush() : QBrush(fill));
    painter.drawPath(cloth);
    painter.setPen(roundPen(isOutline ? outline : theme.accent, isOutline ? 0.06 : 0.085));
    painter.drawLine(QLineF(0, 0, 0, isOutline ? -0.42 : -1));
}

} // namespace

void paintFlag(QPainter& painter, QPointF foot, double height, double fallen, const Theme& theme) {
    const auto paintTipped = [&](QPainter& canvas, double tipped, bool isOutline) {
        canvas.translate(foot - QPointF(0, 0.22 * tipped * height));
        canvas.rotate(72 * tipped);
        const double size = (1 - (0.22 * tipped)) * height;
        canvas.scale(size, size);
        paintUnitFlag(canvas, isOutline, theme);
    };
    const bool isDown = fallen > 0;
    paintCached(painter, cacheKey("flag", isDown, theme.id),
                {foot - (QPointF(0.1, 1.08) * height), QSizeF(0.96, 1.3) * height},
                [&](QPainter& canvas) { paintTipped(canvas, isDown ? 1 : 0, isDown); });
    if (isDown && fallen < 1) {
        const PainterScope scope(painter);
        painter.setOpacity(painter.opacity() * eased((1 - fallen) / 0.3));
        paintTipped(painter, std::min(1.0, std::pow(fallen / 0.7, 2)), false);
    }
}

void paintFlag(QPainter& painter, const QRectF& room, const Theme& theme) {
    const QRectF flag = fitted({0.7, 1}, room);
    paintFlag(painter, flag.bottomLeft(), flag.height(), 0, theme);
}

void paintDot(QPainter& painter, QPointF center, double radius, const Theme& theme) {
    paintCached(painter, cacheKey("dot", theme.id), squareAround(center, 1.2 * radius),
                [&](QPainter& canvas) {
                    fillRounded(canvas, squareAround(center, radius), radius, theme.ink,
                                QPen(theme.mutedText, 0.3 * radius));
                });
}

void paintDrawSign(QPainter& painter, QPointF center, double radius, const Theme& theme) {
    for (const double offset : {-0.7, 0.25}) {
        painter.fillRect(QRectF(center + (QPointF(-1, offset) * radius), QSizeF(2, 0.45) * radius),
                         theme.text);
    }
}

void paintHintArrow(QPainter& painter, QPointF tip, double length) {
    paintCached(painter, cacheKey("hint"),
                {tip - (QPointF(0.45, 1.06) * length), QSizeF(0.9, 1.12) * length},
                [&](QPainter& canvas) {
                    canvas.translate(tip);
                    canvas.scale(length, length);
                    canvas.setPen(roundPen(Qt::black, 0.05));
                    canvas.setBrush(Qt::white);
                    canvas.drawPath(pathFrom(
                        "M 0 0 L -.36 -.5 L -.13 -.5 L -.13 -1 L .13 -1 L .13 -.5 L .36 -.5 Z"));
                });
}

void paintFrame(QPainter& painter, const QRectF& frame, double width, const Theme& theme) {
    const QPen edge(theme.isLineArt ? theme.ink : theme.frame.darker(170), width / 20);
    fillRounded(painter, shrunk(frame, width / 40), 0.55 * width, theme.frame, edge);
    fillRounded(painter, shrunk(frame, width - (width / 40)), 0, Qt::NoBrush, edge);
}

void paintGridLines(QPainter& painter, const QRectF& board, QSize squares, const Theme& theme) {
    const PainterScope scope(painter);
    const double cell = board.width() / squares.width();
    // In step with the root of the size, so that small labels keep their lines and large boards
    // stay light.
    painter.setPen(QPen(theme.ink, 0.28 * std::sqrt(cell)));
    for (int line = 0; line <= squares.width(); ++line) {
        painter.drawLine(QLineF(board.topLeft(), board.bottomLeft()).translated(line * cell, 0));
    }
    for (int line = 0; line <= squares.height(); ++line) {
        painter.drawLine(QLineF(board.topLeft(), board.topRight()).translated(0, line * cell));
    }
}

void paintCross(QPainter& painter, QPointF center, double radius, const QColor& color) {
    paintCached(painter, cacheKey("cross", color.rgb()), squareAround(center, 1.5 * radius),
                [&](QPainter& canvas) {
                    const QPainterPath cross = pathFrom("M -1 -1 L 1 1 M 1 -1 L -1 1");
                    canvas.translate(center);
                    canvas.scale(radius, radius);
                    canvas.strokePath(cross, roundPen(Qt::white, 0.85));
                    canvas.strokePath(cross, roundPen(color, 0.5));
                });
}

void paintSleepSign(QPainter& painter, const QRectF& square, const Theme& theme) {
    paintCached(painter, cacheKey("sleep", theme.id), square, [&](QPainter& canvas) {
        canvas.translate(square.topLeft());
        canvas.scale(square.width() / 10, square.height() / 10);
        canvas.strokePath(pathFrom("M 1 6 L 3.6 6 L 1 9 L 3.6 9 M 5 1 L 9 1 L 5 5.5 L 9 5.5"),
                          roundPen(theme.mutedText, 0.8));
    });
}

void paintPointer(QPainter& painter, QPointF tip, double size) {
    paintCached(painter, cacheKey("pointer"),
                {tip - (QPointF(0.35, 0.06) * size), QSizeF(0.95, 1.12) * size},
                [&](QPainter& canvas) {
                    canvas.translate(tip);
                    canvas.scale(size / 20, size / 20);
                    canvas.setPen(roundPen(Theme::light().ink, 1));
                    canvas.setBrush(Qt::white);
                    canvas.drawPath(pathFrom(
                        "M -1.7 12 L -1.7 2 C -1.7 -.6 1.7 -.6 1.7 2 L 1.7 7.5 Q 4 6.2 4.7 8.2 "
                        "Q 7 7.2 7.6 9.2 Q 10.4 8.4 10.3 11.5 Q 10.2 16 8 19.5 L .2 19.5 "
                        "L -5.4 12.4 Q -4.6 9.2 -1.7 12 Z"));
                });
}

void paintChevron(QPainter& painter, QPointF center, double radius, const Theme& theme) {
    paintCached(painter, cacheKey("chevron", theme.id), squareAround(center, 1.3 * radius),
                [&](QPainter& canvas) {
                    canvas.translate(center);
                    canvas.scale(radius, radius);
                    canvas.strokePath(pathFrom("M -.45 -1 L .45 0 L -.45 1"),
                                      roundPen(theme.mutedText, 0.36));
                });
}

void paintJar(QPainter& painter, const QRectF& rect, const Theme& theme) {
    paintCached(painter, cacheKey("jar", theme.id), rect, [&](QPainter& canvas) {
        canvas.translate(rect.topLeft());
        canvas.scale(rect.width() / 100, rect.width() / 100);
        const QColor edge(0x86A9B8);
        canvas.setPen(roundPen(edge, 2.4));
        canvas.setBrush(QColor(225, 242, 250, &theme == &Theme::dark() ? 34 : 120));
        canvas.drawPath(pathFrom("M 20 10 L 20 17 Q 2 22 2 38 L 2 122 Q 2 138 18 138 L 82 138 "
                                 "Q 98 138 98 122 L 98 38 Q 98 22 80 17 L 80 10 Z"));
        canvas.setBrush(faded(edge, 0.55));
        canvas.drawRoundedRect(QRectF(14, 2, 72, 9), 4, 4);
        canvas.strokePath(pathFrom("M 22 28 Q 11 32 11 44 L 11 66"),
                          roundPen(QColor(255, 255, 255, 170), 3.5));
    });
}

} // namespace hexapawn
