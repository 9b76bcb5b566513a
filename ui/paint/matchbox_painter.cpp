#include "ui/paint/matchbox_painter.h"

#include "core/generator.h"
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
    return look.table->box(look.id).arrows.size();
}

/// Up to three beads of a kind lie in a heap; more get a number.
bool showsNumbers(const MatchboxLook& look) {
    return std::ranges::max(look.counts) > (arrowCount(look) > 4 ? 1 : 3);
}

void paintSleeve(QPainter& painter, const MatchboxShape& shape, const Theme& theme) {
    const double width = shape.sleeve.width();
    const QString key = stampKey("sleeve", theme.id);
    stamp(painter, key, shape.sleeve.adjusted(0, 0, 0, 0.03 * width), [&](QPainter& canvas) {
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
    stamp(painter, stampKey("tray", theme.id), shrunk(shape.tray, -2), [&](QPainter& canvas) {
        const double width = shape.sleeve.width();
        fillRounded(canvas, shape.tray, 0.04 * width, theme.tray,
                    QPen(theme.tray.darker(130), std::min(2.0, 0.01 * width)));
        fillRounded(canvas, shape.floor, 0.02 * width, theme.trayFloor);
    });
}

void paintVerdict(QPainter& painter, QPointF center, double radius, bool wins) {
    stamp(painter, stampKey("verdict", wins), squareAround(center, 1.2 * radius),
          [&](QPainter& canvas) {
              canvas.translate(center);
              canvas.scale(radius, radius);
              canvas.setPen(QPen(Qt::white, 0.2));
              canvas.setBrush(wins ? Theme::light().good : Theme::light().bad);
              canvas.drawEllipse(QPointF(), 1, 1);
              canvas.strokePath(pathFrom(wins ? "M -.5 0 L -.15 .4 L .5 -.35"
                                              : "M -.38 -.38 L .38 .38 M .38 -.38 L -.38 .38"),
                                roundPen(Qt::white, 0.26));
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
                     look.table->winsByForce({look.id, marker}));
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

void paintMirrorSign(QPainter& painter, const MatchboxShape& shape) {
    static const QPainterPath sign =
        pathFrom("M -1 0 L 1 0 M -.45 -.55 L -1 0 L -.45 .55 M .45 -.55 L 1 0 L .45 .55");
    const PainterScope scope(painter);
    const double size = 0.33 * shape.strip.width();
    painter.translate(shape.strip.center().x(), shape.strip.bottom() - (2 * size));
    painter.scale(size, size);
    painter.strokePath(sign, roundPen(Qt::white, 0.3));
}

} // namespace

MatchboxLook::MatchboxLook(const Machine& machine, BoxId box) : table(&machine.table()), id(box) {
    for (const Bead bead : table->beadsOf(box)) {
        counts[indexOf(bead.marker)] = machine.count(bead);
    }
}

double MatchboxShape::heightPerWidth(BoardSize board) {
    return (labelWidth * board.ranks / board.files) + (2 * rimWidth) + trayHeight;
}

MatchboxShape::MatchboxShape(const PlayTable& table, const QRectF& rect)
    : beadRadius(0.082 * rect.width()) {
    const double width = rect.width();
    const BoardSize board = table.board();
    // Whole pixels keep the small squares crisp.
    const double cell = std::max(1.0, std::floor(labelWidth * width / board.files));
    const double rim = std::max(2.0, std::round(rimWidth * width));
    const QSizeF squares(cell * board.files, cell * board.ranks);
    sleeve = QRectF(rect.topLeft(), QSizeF(width, squares.height() + (2 * rim)));
    strip = sleeve.adjusted(0, 0, -squares.width() - (2 * rim), 0);
    label = {board, QRectF(strip.topRight() + QPointF(rim, rim), squares),
             other(table.machineSide())};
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

void paintLabel(QPainter& painter, const Grid& grid, const MatchboxLook& look, const Theme& theme) {
    const Box& box = look.table->box(look.id);
    const auto center = [&](Square square) {
        return grid.center(look.facing < 0 ? grid.board.mirrored(square) : square);
    };
    const PainterScope scope(painter);
    if (const double width = std::abs(look.facing); width < 1) {
        painter.translate(grid.rect.center().x() * (1 - width), 0);
        painter.scale(std::max(width, 0.01), 1);
    }
    stamp(painter, stampKey("squares", grid.board.files, grid.bottom, theme.id), grid.rect,
          [&](QPainter& canvas) { paintSquares(canvas, grid, theme.lightLabel, theme.darkLabel); });

    const double cell = grid.cellSize();
    for (int index = 0; index < grid.board.squares(); ++index) {
        const Square square = grid.board.squareAt(index);
        if (const auto pawn = box.position.at(square)) {
            stamp(painter, stampKey("disc", *pawn, theme.id),
                  squareAround(center(square), cell / 2), [&](QPainter& canvas) {
                      canvas.setPen(QPen(theme.ink, 0.05 * cell));
                      canvas.setBrush(pawn == Side::White ? QColor(Qt::white) : theme.ink);
                      canvas.drawEllipse(center(square), 0.3 * cell, 0.3 * cell);
                  });
        }
    }
    for (const bool ghosts : {true, false}) {
        for (const Bead bead : look.table->beadsOf(look.id)) {
            if ((look.counts[indexOf(bead.marker)] == 0) == ghosts) {
                const Move move = look.table->arrow(bead);
                paintArrow(painter, center(move.from), center(move.to),
                           {bead.marker, ghosts, isCrossed(move, box.arrows)}, theme);
            }
        }
    }
    for (const Square square : look.circled) {
        fillRounded(painter, squareAround(center(square), 0.45 * cell), 0.15 * cell, Qt::NoBrush,
                    QPen(Theme::light().bad, 0.09 * cell));
    }
}

void paintMatchbox(QPainter& painter, const QRectF& rect, const MatchboxLook& look,
                   const Theme& theme) {
    const MatchboxShape shape(*look.table, rect);
    {
        const PainterScope scope(painter);
        painter.translate(0, -look.closed * 0.8 * trayHeight * rect.width());
        paintTray(painter, shape, theme);
        for (const Bead bead : look.table->beadsOf(look.id)) {
            paintSlot(painter, shape, look, bead.marker, theme);
        }
    }
    paintSleeve(painter, shape, theme);
    paintLabel(painter, shape.label, look, theme);

    paintNumber(painter, shape, look.id);
    if (look.facing < 0) {
        paintMirrorSign(painter, shape);
    }
}

void paintPerchedBead(QPainter& painter, const MatchboxShape& shape, Marker marker,
                      const Theme& theme) {
    const double radius = 1.42 * shape.beadRadius;
    stamp(painter, stampKey("perch", indexOf(marker), theme.id),
          squareAround(shape.perch, 1.1 * radius), [&](QPainter& canvas) {
              fillRounded(canvas, squareAround(shape.perch, radius), radius, theme.lightLabel,
                          QPen(theme.strip, 0.1 * radius));
              paintBead(canvas, marker, shape.perch, 0.92 * shape.beadRadius);
          });
}

} // namespace hexapawn
