#include "ui/look/paint/dial_painter.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/words/names.h"

#include <QtMath>

namespace hexapawn {
namespace {

constexpr double degreesPerStep = 14;
/// Of the scale's radius.
constexpr double knobShare = 0.6;

/// All are dark enough for a white sign.
QColor colorOfClue(Clue clue, const Theme& theme) {
    static constexpr std::array<QRgb, maxClues> colors{0x1769C4, 0xC7511F, 0xB4236E, 0x1B7F4B,
                                                       0x7648BE, 0x8A6A00, 0x0A7F8C, 0x566270};
    return theme.isLineArt ? QColor(Qt::white) : QColor(colors.at(indexOf(clue)));
}

QPointF onScale(const DialShape& shape, double value, double share) {
    return shape.center +
           QLineF::fromPolar(share * shape.radius, 90 - (value * degreesPerStep)).p2();
}

void paintScale(QPainter& painter, const DialShape& shape, double value, const Theme& theme) {
    const QRectF ring = squareAround(shape.center, 0.88 * shape.radius);
    const auto paintArc = [&](double from, double to, const QColor& color) {
        painter.setPen(QPen(color, 0.2 * shape.radius, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(ring, qRound(16 * (90 - (from * degreesPerStep))),
                        qRound(16 * (from - to) * degreesPerStep));
    };
    if (!theme.isLineArt) {
        paintArc(-Dials::limit, Dials::limit, theme.line);
        paintArc(0, value, value > 0 ? QColor(0x22A85C) : QColor(0xE0483A));
    }
    for (int step = -Dials::limit; step <= Dials::limit; ++step) {
        painter.setPen(QPen(step == 0 || theme.isLineArt ? theme.text : theme.card,
                            (step == 0 ? 0.05 : 0.025) * shape.radius, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(onScale(shape, step, 0.775), onScale(shape, step, 0.985));
    }
}

void paintKnob(QPainter& painter, const DialShape& shape, double value, const QColor& color,
               const Theme& theme) {
    QPainterPath nose;
    nose.addPolygon({{onScale(shape, value - 2, 0.52), onScale(shape, value, 0.93),
                      onScale(shape, value + 2, 0.52)}});
    QPainterPath knob;
    knob.addEllipse(shape.center, knobShare * shape.radius, knobShare * shape.radius);
    painter.setPen(roundPen(theme.isLineArt ? theme.ink : color.darker(165), 0.04 * shape.radius));
    painter.setBrush(theme.isLineArt ? color : color.darker(122));
    painter.drawPath(knob | nose);
    painter.setPen(roundPen(theme.isLineArt ? theme.ink : QColor(Qt::white), 0.06 * shape.radius));
    painter.drawLine(onScale(shape, value, 0.56), onScale(shape, value, 0.72));
}

} // namespace

QColor colorOfScore(int score, const Theme& theme) {
    if (score == 0 || theme.isLineArt) {
        return theme.text;
    }
    return score > 0 ? theme.good : theme.bad;
}

void paintClueSign(QPainter& painter, const QRectF& rect, const GameArt& art, Clue clue,
                   const Theme& theme) {
    const QString sign = art.signOf(clue);
    const QColor ink = theme.isLineArt ? theme.ink : QColor(Qt::white);
    paintCached(painter, cacheKey("clue", clue, theme.id) + sign, rect, [&](QPainter& canvas) {
        fillRounded(canvas, shrunk(rect, 0.02 * rect.width()), rect.width(),
                    colorOfClue(clue, theme),
                    theme.isLineArt ? QPen(ink, 0.04 * rect.width()) : QPen(Qt::NoPen));
        if (sign.size() == 1) {
            paintText(canvas, rect, sign, {0.7 * rect.height(), ink, Qt::AlignCenter, true});
            return;
        }
        const QRectF inner = shrunk(rect, 0.19 * rect.width());
        canvas.translate(inner.topLeft());
        canvas.scale(inner.width() / 24, inner.height() / 24);
        canvas.strokePath(pathFrom(sign), roundPen(ink, 3));
    });
}

DialShape::DialShape(const QRectF& room)
    : square(fitted({1, 1}, room)), center(square.center() - QPointF(0, 0.05 * square.height())),
      radius(0.45 * square.width()) {}

std::optional<int> DialShape::valueToward(QPointF point) const {
    const QPointF away = point - center;
    const double steps = qRadiansToDegrees(std::atan2(away.x(), -away.y())) / degreesPerStep;
    if (QLineF(center, point).length() < 0.25 * radius || std::abs(steps) > Dials::limit + 2) {
        return std::nullopt;
    }
    return std::clamp(qRound(steps), -Dials::limit, Dials::limit);
}

int DialShape::stepAt(QPointF point) const {
    if (QLineF(center, point).length() < knobShare * radius) {
        return 0;
    }
    return point.x() < center.x() ? -1 : 1;
}

void paintDial(QPainter& painter, const DialShape& shape, const GameArt& art, Clue clue,
               double value, const Theme& theme) {
    const int number = qRound(value);
    const QString key = cacheKey("dial", clue, qRound(8 * value), theme.id) + art.signOf(clue);
    paintCached(painter, key, shape.square, [&](QPainter& canvas) {
        paintScale(canvas, shape, value, theme);
        paintKnob(canvas, shape, value, colorOfClue(clue, theme), theme);
        paintClueSign(canvas, squareAround(shape.center, 0.48 * shape.radius), art, clue, theme);
        const double side = shape.square.width();
        const QRectF foot = shape.square.adjusted(0, 0.75 * side, 0, 0);
        paintText(canvas, foot, Names::withSign(number),
                  {0.25 * side, colorOfScore(number, theme), Qt::AlignCenter, true});
        for (const int sign : {-1, 1}) {
            const QPointF middle = foot.center() + QPointF(sign * 0.38 * side, 0.01 * side);
            fillRounded(canvas, squareAround(middle, 0.105 * side), side, theme.card,
                        QPen(theme.mutedText, 0.012 * side));
            canvas.setPen(roundPen(theme.text, 0.025 * side));
            const QPointF arm(0.05 * side, 0);
            canvas.drawLine(middle - arm, middle + arm);
            if (sign > 0) {
                canvas.drawLine(middle - arm.transposed(), middle + arm.transposed());
            }
        }
    });
}

} // namespace hexapawn
