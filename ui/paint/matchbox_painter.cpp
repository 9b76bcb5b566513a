#include "ui/paint/matchbox_painter.h"

#include "core/base/generator.h"
#include "ui/paint/bead_painter.h"

#include <QLocale>
#include <QtMath>

namespace hexapawn {
namespace {

// In widths of the box.
constexpr double stripWidth = 0.175;
constexpr double rimWidth = 0.028;
constexpr double labelWidth = 1 - stripWidth - (2 * rimWidth);
constexpr double trayHeight = 0.28;

int arrowCount(const MatchboxLook& look) {
    return look.map->box(look.id).arrows.size();
}

/// Up to three beads of a kind lie in a heap; more get a number.
bool showsNumbers(const MatchboxLook& look) {
    return std::ranges::max(look.counts) > (arrowCount(look) > 4 ? 1 : 3);
}

void paintSleeve(QPainter& painter, const MatchboxShape& shape, const Theme& theme) {
    const double width = shape.sleeve.width();
    const QString key = cacheKey("sleeve", theme.id);
    paintCached(painter, key, shape.sleeve.adjusted(0, 0, 0, 0.03 * width), [&](QPainter& canvas) {
        const double radius = 0.04 * width;
        fillRounded(canvas, shape.sleeve.translated(0, 0.025 * width), radius,
                    QColor(40, 20, 0, 60));
        fillRounded(canvas, shape.sleeve, radius, theme.sleeve);
        fillRounded(canvas, shape.strip, radius, theme.strip);
        canvas.fillRect(shape.strip.adjusted(radius, 0, 0, 0), theme.strip);
        // The grit that matches are struck on.
        Generator grit(1);
        const QRectF rough = shrunk(shape.strip, 0.015 * width);
        for (int grain = 0; grain < 170; ++grain) {
            canvas.setPen(
                roundPen(grain % 2 == 0 ? theme.strip.lighter(128) : theme.strip.darker(135),
                         0.011 * width));
            const double across = grit.below(100) / 99.0;
            const double down = grit.below(400) / 399.0;
            canvas.drawPoint(rough.topLeft() +
                             QPointF(across * rough.width(), down * rough.height()));
        }
    });
}

void paintTray(QPainter& painter, const MatchboxShape& shape, const Theme& theme) {
    paintCached(painter, cacheKey("tray", theme.id), shrunk(shape.tray, -2), [&](QPainter& canvas) {
        const double width = shape.sleeve.width();
        fillRounded(canvas, shape.tray, 0.04 * width, theme.tray,
                    QPen(theme.tray.darker(130), std::min(2.0, 0.01 * width)));
        fillRounded(canvas, shape.floor, 0.02 * width, theme.trayFloor);
    });
}

void paintVerdict(QPainter& painter, QPointF center, double radius, Value value) {
    static const std::array signs{pathFrom("M -.38 -.38 L .38 .38 M .38 -.38 L -.38 .38"),
                                  pathFrom("M -.45 -.25 L .45 -.25 M -.45 .25 L .45 .25"),
                                  pathFrom("M -.5 0 L -.15 .4 L .5 -.35")};
    paintCached(painter, cacheKey("verdict", value), squareAround(center, 1.2 * radius),
                [&](QPainter& canvas) {
                    canvas.translate(center);
                    canvas.scale(radius, radius);
                    canvas.setPen(QPen(Qt::white, 0.2));
                    canvas.setBrush(value == Value::Loss ? Theme::light().bad
                                                         : Theme::light().good);
                    canvas.drawEllipse(QPointF(), 1, 1);
                    canvas.strokePath(signs.at(static_cast<int>(value)), roundPen(Qt::white, 0.26));
                });
}

/// At most four characters; the inspector and a screen reader give the exact count.
QString shortNumber(int count) {
    if (count < 1000) {
        return QString::number(count);
    }
    const bool millions = count >= 1'000'000;
    const int tenths = count / (millions ? 100'000 : 100);
    const QString digits =
        tenths < 100 ? QLocale().toString(tenths / 10.0, 'f', 1) : QString::number(tenths / 10);
    return digits + (millions ? u'M' : u'k');
}

void paintSlot(QPainter& painter, const MatchboxShape& shape, const MatchboxLook& look,
               Marker marker, const Theme& theme) {
    const QRectF slot = shape.slot(look, marker);
    const int owned = look.counts[indexOf(marker)];
    const int inTray = owned - (look.drawn == marker ? 1 : 0);
    const bool numbered = showsNumbers(look);
    const double radius =
        std::min({shape.beadRadius, 0.4 * slot.height(), (numbered ? 0.15 : 0.42) * slot.width()});
    QPointF center =
        numbered ? QPointF(slot.left() + (1.3 * radius), slot.center().y()) : slot.center();
    if (look.rattle > 0) {
        const double phase = (look.rattle * 43) + (indexOf(marker) * 2.4);
        center += QPointF(std::sin(phase), 0.6 * std::cos(1.7 * phase)) * 0.35 * radius;
    }

    if (owned == 0) {
        paintGhostBead(painter, marker, center, radius, theme);
    } else if (numbered || inTray == 1) {
        paintBead(painter, marker, center, radius);
    } else {
        for (int bead = 0; bead < inTray; ++bead) {
            const QPointF offset =
                QLineF::fromPolar(0.66 * radius, 210 + (360.0 * bead / inTray)).p2();
            paintBead(painter, marker, center + offset + QPointF(0, 0.1 * radius), 0.58 * radius);
        }
    }
    if (numbered) {
        // One size for the whole tray: the one at which its largest count fits.
        const QRectF room = slot.adjusted(2.55 * radius, 0, -0.2 * radius, 0);
        TextStyle style{.size = std::min(slot.height() * 0.9, 1.5 * shape.beadRadius),
                        .color = theme.ink,
                        .bold = true};
        style.size = fittingFont(painter.font(), room.size(),
                                 shortNumber(std::ranges::max(look.counts)), style)
                         .pixelSize();
        paintText(painter, room, shortNumber(inTray), style);
    }
    if (look.marksPerfectPlay) {
        paintVerdict(painter, center + QPointF(0.7 * radius, 0.9 * radius), 0.68 * radius,
                     look.map->valueOf({look.id, marker}));
    }
}

void paintNumber(QPainter& painter, const MatchboxShape& shape, BoxId box) {
    const PainterScope scope(painter);
    const QString number = QString::number(numberOf(box));
    const double size = shape.strip.width();
    QRectF place = shape.strip.adjusted(0.04 * size, 0, -0.04 * size, 0);
    if (number.size() > 2) {
        // Long numbers run up the strip.
        painter.translate(place.center() + QPointF(0, 0.2 * size));
        painter.rotate(-90);
        place = QRectF(-1.3 * size, -size / 2, 2.6 * size, size);
    }
    paintText(painter, place, number, {0.66 * size, Qt::white, Qt::AlignCenter, true});
}

void paintTurnedSign(QPainter& painter, const MatchboxShape& shape) {
    static const QPainterPath sign =
        pathFrom("M -1 0 L 1 0 M -.45 -.55 L -1 0 L -.45 .55 M .45 -.55 L 1 0 L .45 .55");
    const PainterScope scope(painter);
    const double size = 0.33 * shape.strip.width();
    painter.translate(shape.strip.center().x(), shape.strip.bottom() - (2 * size));
    painter.scale(size, size);
    painter.strokePath(sign, roundPen(Qt::white, 0.3));
}

} // namespace

double MatchboxShape::heightPerWidth(const GameArt& art) {
    const QSize cells = art.labelCells();
    return (labelWidth * cells.height() / cells.width()) + (2 * rimWidth) + trayHeight;
}

MatchboxShape::MatchboxShape(const GameArt& art, const QRectF& rect)
    : beadRadius(0.082 * rect.width()) {
    const double width = rect.width();
    // Whole pixels keep the small squares crisp.
    const double cell = std::max(1.0, std::floor(labelWidth * width / art.labelCells().width()));
    const double rim = std::max(2.0, std::round(rimWidth * width));
    const QSizeF squares = QSizeF(art.labelCells()) * cell;
    sleeve = QRectF(rect.topLeft(), QSizeF(width, squares.height() + (2 * rim)));
    strip = sleeve.adjusted(0, 0, -squares.width() - (2 * rim), 0);
    label = QRectF(strip.topRight() + QPointF(rim, rim), squares);
    tray = QRectF(rect.left() + (0.035 * width), sleeve.bottom() - (0.05 * width), 0.93 * width,
                  (trayHeight + 0.05) * width);
    floor = shrunk(tray, 0.025 * width);
    perch = QPointF(strip.left() + (0.065 * width), strip.top() + (0.13 * width));
}

QRectF MatchboxShape::slot(const MatchboxLook& look, Marker marker) const {
    const QRectF room(QPointF(floor.left(), sleeve.bottom() + (0.02 * sleeve.width())),
                      floor.bottomRight());
    const int arrows = arrowCount(look);
    const bool numbered = showsNumbers(look);
    const int rows = arrows > (numbered ? 2 : 5) ? 2 : 1;
    const int columns = (arrows + rows - 1) / rows;
    const QSizeF size(std::min(room.width() / columns, (numbered ? 5.2 : 2.8) * beadRadius),
                      room.height() / rows);
    const int row = indexOf(marker) / columns;
    const int column = indexOf(marker) % columns;
    return {QPointF(room.center().x() + ((column - (columns / 2.0)) * size.width()),
                    room.top() + (row * size.height())),
            size};
}

void paintMatchbox(QPainter& painter, const QRectF& rect, const MatchboxLook& look,
                   const Theme& theme) {
    const MatchboxShape shape(*look.art, rect);
    {
        const PainterScope scope(painter);
        painter.translate(0, -look.closed * 0.8 * trayHeight * rect.width());
        paintTray(painter, shape, theme);
        for (const Bead bead : look.map->beadsOf(look.id)) {
            paintSlot(painter, shape, look, bead.marker, theme);
        }
    }
    paintSleeve(painter, shape, theme);
    look.art->paintLabel(painter, shape.label, look, theme);

    paintNumber(painter, shape, look.id);
    if (look.turned > 0.5) {
        paintTurnedSign(painter, shape);
    }
}

void paintPerchedBead(QPainter& painter, const MatchboxShape& shape, Marker marker,
                      const Theme& theme) {
    const double radius = 1.42 * shape.beadRadius;
    paintCached(painter, cacheKey("perch", indexOf(marker), theme.id),
                squareAround(shape.perch, 1.1 * radius), [&](QPainter& canvas) {
                    fillRounded(canvas, squareAround(shape.perch, radius), radius, theme.lightLabel,
                                QPen(theme.strip, 0.1 * radius));
                    paintBead(canvas, marker, shape.perch, 0.92 * shape.beadRadius);
                });
}

} // namespace hexapawn
