#include "ui/look/paint/matchbox_painter.h"

#include "core/base/generator.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/tray_layout.h"

#include <QLocale>
#include <QtMath>

namespace hexapawn {
namespace {

// In widths of the box.
constexpr double stripWidth = 0.175;
constexpr double rimWidth = 0.028;
constexpr double labelWidth = 1 - stripWidth - (2 * rimWidth);
/// The share of shutting in which the tray slides in.
constexpr double closingShare = 0.3;
constexpr double shutSize = 0.5;
constexpr double shutOpacity = 0.55;

TrayLayout layoutOf(const MatchboxLook& look, const BeadCounts& counts) {
    return {counts, look.map->box(look.id).arrows.size(), look.isHeap};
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

void paintEmptyTray(QPainter& painter, const MatchboxShape& shape, QSizeF size,
                    const Theme& theme) {
    const double width = shape.sleeve.width();
    QRectF tray(shape.inTray({-size.width() / 2, -0.05}),
                shape.inTray({size.width() / 2, size.height()}));
    tray.setSize(tray.size().toSize());
    paintCached(painter, cacheKey("tray", width, theme.id), shrunk(tray, -2),
                [&](QPainter& canvas) {
                    fillRounded(canvas, tray, 0.04 * width, theme.tray,
                                QPen(theme.tray.darker(130), std::min(2.0, 0.01 * width)));
                    fillRounded(canvas, shrunk(tray, 0.025 * width), 0.02 * width, theme.trayFloor);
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

void paintBeadsOf(QPainter& painter, const MatchboxShape& shape, const MatchboxLook& look,
                  Marker marker, const TrayLayout& from, const TrayLayout& to) {
    const double progress = eased(look.tray.progress);
    const double radius = to.beadRadius * shape.sleeve.width();
    const auto& before = from.beads[indexOf(marker)];
    const auto& places = to.beads[indexOf(marker)];
    const auto inTray = std::ssize(places) - (look.picked == marker ? 1 : 0);
    for (int bead = 0; bead < inTray; ++bead) {
        const bool isNew = bead >= std::ssize(before);
        QPointF center =
            shape.inTray(isNew ? places[bead] : between(before[bead], places[bead], progress));
        if (look.rattle > 0) {
            const double phase = (look.rattle * 43) + (indexOf(marker) * 2.4) + bead;
            center += QPointF(std::sin(phase), 0.6 * std::cos(1.7 * phase)) * 0.35 * radius;
        }
        if (const double grown = isNew ? eased((2 * progress) - 1) * radius : radius; grown >= 1) {
            paintBead(painter, marker, center, grown < radius ? std::round(grown) : radius);
        }
    }
    if (look.marksPerfectPlay && !places.empty()) {
        const double size = 0.68 * shape.beadRadius;
        paintVerdict(painter, shape.inTray(places[places.size() / 2]) + QPointF(size, 1.3 * size),
                     size, look.map->valueOf({look.id, marker}));
    }
}

void paintTray(QPainter& painter, const MatchboxShape& shape, const MatchboxLook& look,
               const Theme& theme) {
    const TrayLayout from = layoutOf(look, look.tray.from);
    const TrayLayout to = layoutOf(look, look.tray.to);
    const QSizeF size = from.size + ((to.size - from.size) * eased(look.tray.progress));
    const double closed = std::max(look.closed, eased(look.shut / closingShare));
    const PainterScope scope(painter);
    painter.translate(0, -closed * (size.height() + 0.02) * shape.sleeve.width());
    paintEmptyTray(painter, shape, size, theme);
    for (const Bead bead : look.map->beadsOf(look.id)) {
        paintBeadsOf(painter, shape, look, bead.marker, from, to);
    }
    if (!to.numberPlace.isNull() && !from.numberPlace.isNull()) {
        const QRectF place(shape.inTray(to.numberPlace.topLeft()),
                           shape.inTray(to.numberPlace.bottomRight()));
        paintText(painter, place, shortNumber(std::reduce(look.counts.begin(), look.counts.end())),
                  {0.55 * place.height(), theme.ink, Qt::AlignCenter, true});
    }
}

void paintNumber(QPainter& painter, const MatchboxShape& shape, const QString& number) {
    const PainterScope scope(painter);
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

void paintLabel(QPainter& painter, const QRectF& rect, MatchboxLook look, const Theme& theme) {
    if (look.turned <= 0 || look.turned >= 1) {
        look.art->paintLabel(painter, rect, look, theme);
        return;
    }
    // A finished picture turns like a card: first round, and then over.
    const auto [quarters, flips] = look.art->turningBack(look.labelling);
    const double turningShare = std::min(1, std::abs(quarters)) * (flips ? 0.5 : 1);
    const double angle = 90 * quarters * std::min(1.0, look.turned / std::max(turningShare, 0.01));
    const double flipped =
        flips ? std::max(0.0, (look.turned - turningShare) / (1 - turningShare)) : 0;
    const double size = 1 / (std::abs(std::sin(qDegreesToRadians(angle))) +
                             std::abs(std::cos(qDegreesToRadians(angle))));
    look.turned = 0;
    paintTurned(painter, "label " + look.key(theme), rect,
                QTransform().scale(size * std::cos(M_PI * flipped), size).rotate(angle),
                [&](QPainter& canvas) { look.art->paintLabel(canvas, rect, look, theme); });
}

void paintAtFullSize(QPainter& painter, const QRectF& rect, const MatchboxLook& look,
                     const Theme& theme) {
    const MatchboxShape shape(*look.art, rect);
    if (look.shut < closingShare) {
        paintTray(painter, shape, look, theme);
    }
    paintSleeve(painter, shape, theme);
    paintLabel(painter, shape.label, look, theme);
    paintNumber(painter, shape, QString::number(look.map->numberOf(look.id)));
    if (look.turned > 0.5) {
        paintTurnedSign(painter, shape);
    }
}

} // namespace

QString MatchboxLook::key(const Theme& theme) const {
    const auto numberFor = [](std::optional<Marker> marker) {
        return marker ? indexOf(*marker) : -1;
    };
    const auto keyWith = [&](auto... beads) {
        return cacheKey("box", reinterpret_cast<quintptr>(map), id, theme.id, turned, labelling,
                        bottom, isHeap, numberFor(picked), numberFor(chosen), marksPerfectPlay,
                        shut >= closingShare, comparedWith ? indexOf(*comparedWith) : -1, beads...);
    };
    return std::apply(keyWith, counts);
}

double MatchboxShape::heightPerWidth(const GameArt& art) {
    const QSize cells = art.labelCells();
    return (labelWidth * cells.height() / cells.width()) + (2 * rimWidth) + TrayLayout::depth;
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
    perch = QPointF(strip.left() + (0.065 * width), strip.top() + (0.13 * width));
}

QPointF MatchboxShape::inTray(QPointF point) const {
    return QPointF(sleeve.center().x(), sleeve.bottom()) + (point * sleeve.width());
}

QRectF MatchboxShape::slot(const MatchboxLook& look, Marker marker) const {
    const TrayLayout layout = layoutOf(look, look.tray.to);
    const auto& beads = layout.beads[indexOf(marker)];
    if (beads.empty()) {
        return {inTray({0, layout.size.height() / 2}), QSizeF()};
    }
    return squareAround(inTray(beads[beads.size() / 2]), 1.1 * layout.beadRadius * sleeve.width());
}

QRectF MatchboxShape::tray(const MatchboxLook& look) const {
    const QSizeF size =
        layoutOf(look, look.tray.from).size.expandedTo(layoutOf(look, look.tray.to).size);
    return {inTray({-size.width() / 2, 0}), inTray({size.width() / 2, size.height()})};
}

std::optional<Marker> MatchboxShape::beadAt(const MatchboxLook& look, QPointF point) const {
    const TrayLayout layout = layoutOf(look, look.tray.to);
    std::optional<Marker> nearest;
    double least = 1.4 * layout.beadRadius * sleeve.width();
    for (const Bead bead : look.map->beadsOf(look.id)) {
        for (const QPointF place : layout.beads[indexOf(bead.marker)]) {
            if (const double distance = QLineF(inTray(place), point).length(); distance < least) {
                std::tie(nearest, least) = std::pair(bead.marker, distance);
            }
        }
    }
    return nearest;
}

QRectF shrunkBox(const QRectF& rect, double shut) {
    // Towards the middle of the sleeve, which is all that is left of it.
    const QPointF middle = rect.center() - QPointF(0, TrayLayout::depth * rect.width() / 2);
    const double shrinkage = (1 - shutSize) * eased((shut - closingShare) / (1 - closingShare));
    return between(rect, {middle, middle}, shrinkage);
}

void paintMatchbox(QPainter& painter, const QRectF& rect, const MatchboxLook& look,
                   const Theme& theme) {
    if (look.shut <= closingShare) {
        paintAtFullSize(painter, rect, look, theme);
        return;
    }
    const PainterScope scope(painter);
    painter.setOpacity(
        std::lerp(1, shutOpacity, eased((look.shut - closingShare) / (1 - closingShare))));
    paintScaled(painter, look.key(theme), rect, shrunkBox(rect, look.shut),
                [&](QPainter& canvas) { paintAtFullSize(canvas, rect, look, theme); });
}

void paintEmptyPlace(QPainter& painter, const QRectF& rect, int number, const Theme& theme) {
    const double line = std::max(2.0, 0.04 * rect.width());
    paintCached(painter, cacheKey("empty", theme.id), rect, [&](QPainter& canvas) {
        QPen dashes = roundPen(QColor(0xD97706), line);
        dashes.setDashPattern({2, 2});
        fillRounded(canvas, shrunk(rect, line / 2), 0.1 * rect.width(), faded(highlightColor, 0.55),
                    dashes);
    });
    paintText(painter, shrunk(rect, line), QString::number(number),
              {0.36 * rect.width(), theme.text, Qt::AlignCenter, true});
}

void paintFreePlace(QPainter& painter, const MatchboxShape& shape, const Theme& theme) {
    const double width = shape.sleeve.width();
    paintCached(painter, cacheKey("free", theme.id), shape.sleeve, [&](QPainter& canvas) {
        fillRounded(canvas, shrunk(shape.sleeve, 0.02 * width), 0.04 * width, Qt::NoBrush,
                    QPen(faded(theme.mutedText, 0.45), 0.018 * width, Qt::DotLine));
    });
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
