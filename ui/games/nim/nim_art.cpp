#include "ui/games/nim/nim_art.h"

#include "core/games/nim/nim.h"
#include "ui/games/nim/stick_painter.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/signs.h"

namespace hexapawn::nim {

namespace {

/// In rows that have `places` in all. The last `taken` are faint.
void paintSticks(QPainter& painter, const QRectF& room, int places, int sticks, int taken,
                 const Theme& theme) {
    const PainterScope scope(painter);
    const StickRows rows(places, room, 0.08);
    const double opacity = painter.opacity();
    for (int index = 0; index < sticks; ++index) {
        painter.setOpacity(index < sticks - taken ? opacity : 0.3 * opacity);
        paintStick(painter, rows.stick(index), Side::First, theme);
    }
}

/// A bead, and how many sticks it takes.
void paintTaking(QPainter& painter, const QRectF& row, int sticks, std::optional<Marker> marker,
                 bool isLost, const Theme& theme) {
    const double radius = std::min(0.4 * row.height(), 0.19 * row.width());
    const QPointF center(row.left() + (0.25 * row.width()), row.center().y());
    if (marker && isLost) {
        paintGhostBead(painter, *marker, center, radius, theme);
        paintCross(painter, center, 0.6 * radius, theme.onBoard().bad);
    } else if (marker) {
        paintBead(painter, *marker, center, radius, theme);
    }
    const QRectF place = row.adjusted(marker ? 0.46 * row.width() : 0, 0, 0, 0);
    paintCached(painter, cacheKey("taking", sticks, isLost, theme.id), place,
                [&](QPainter& canvas) {
                    paintText(canvas, place, u'−' + QString::number(sticks),
                              {2.3 * radius,
                               isLost && !theme.isLineArt ? faded(theme.ghost, 0.6) : theme.ink,
                               Qt::AlignCenter, true});
                });
}

} // namespace

void NimArt::paintLabel(QPainter& painter, const QRectF& rect, const LabelLook& look,
                        const Theme& theme) const {
    const PainterScope scope(painter);
    const QRectF top(rect.topLeft(), QSizeF(rect.width(), 0.36 * rect.height()));
    painter.fillRect(rect, theme.lightLabel);
    painter.fillRect(top, theme.darkLabel);
    const int sticks = sticksAt(m_variant, look.map->box(look.id).label);
    // In rows as long as those on the board, but only as many as they need.
    const int row = StickRows::columnsFor(optionsOf(m_variant).sticks);
    const int places = (sticks + row - 1) / row * row;
    paintCached(painter, cacheKey("sticks", places, sticks, theme.id), top, [&](QPainter& canvas) {
        paintSticks(canvas, shrunk(top, 0.04 * rect.width()), places, sticks, 0, theme);
    });
    if (look.comparedWith) {
        fillRounded(painter, shrunk(top, 0.02 * rect.width()), 0.04 * rect.width(), Qt::NoBrush,
                    QPen(Theme::light().bad, 0.04 * rect.width()));
    }

    // Every label has the same places, so that a pattern can be seen along the row.
    const auto most = static_cast<int>(optionsOf(m_variant).takes.upTo().size());
    const int columns = most > 4 ? 2 : 1;
    const int rows = (most + columns - 1) / columns;
    const QSizeF cell(rect.width() / columns, (rect.height() - top.height()) / rows);
    const double opacity = painter.opacity();
    for (const Bead bead : look.map->beadsOf(look.id)) {
        const int index = indexOf(bead.marker);
        const int column = index / rows;
        const bool isLost = look.counts[index] == 0;
        painter.setOpacity(look.chosen && look.chosen != bead.marker && !isLost ? 0.3 * opacity
                                                                                : opacity);
        paintTaking(
            painter,
            {top.bottomLeft() + QPointF(column * cell.width(), (index % rows) * cell.height()),
             cell},
            sticksTakenBy(look.map->arrow(bead)), bead.marker, isLost, theme);
    }
}

void NimArt::paintDiagram(QPainter& painter, const QRectF& rect, const Diagram& diagram,
                          const Theme& theme) const {
    const int sticks = sticksAt(m_variant, diagram.position);
    const int taken = diagram.move ? sticksTakenBy(*diagram.move) : 0;
    paintCached(
        painter,
        cacheKey("nim", sticks, taken, diagram.marker ? indexOf(*diagram.marker) : -1, theme.id),
        rect, [&](QPainter& canvas) {
            canvas.fillRect(rect, theme.lightLabel);
            const QRectF foot = rect.adjusted(0, 0.6 * rect.height(), 0, 0);
            paintSticks(canvas, shrunk({rect.topLeft(), foot.topRight()}, 0.06 * rect.width()),
                        sticks, sticks, taken, theme);
            if (diagram.move) {
                paintTaking(canvas, foot, taken, diagram.marker, false, theme);
            } else {
                paintText(canvas, foot, QString::number(sticks),
                          {0.8 * foot.height(), theme.ink, Qt::AlignCenter, true});
            }
        });
}

void NimArt::paintExample(QPainter& painter, const QRectF& rect, Topic topic, int index,
                          Side /*player*/, const Theme& theme) const {
    const QRectF cloth = shrunk(paintCloth(painter, rect, theme), 0.06 * rect.width());
    const Options options = optionsOf(m_variant);
    const int taken = topic == Topic::Moving && index == 1 ? options.takes.most() : 1;
    const int atTheEnd = options.lastWins ? 1 : 2;
    const int sticks =
        topic == Topic::Moving ? std::min(options.takes.most() + 2, maxTurns) : atTheEnd;
    const StickRows rows(sticks, cloth, 0.45);
    for (int stick = 0; stick < sticks; ++stick) {
        const double drop = stick < sticks - taken ? -0.1 : 0.22;
        paintStick(painter, rows.stick(stick).translated(0, drop * rows.cell(stick).height()),
                   Side::First, theme);
    }
    const QRectF first = rows.cell(sticks - taken);
    paintHintArrow(painter, {first.center().x(), first.top() + (0.4 * first.height())},
                   0.3 * first.height());
    if (topic == Topic::Winning) {
        paintFlag(painter,
                  {cloth.center() + (QPointF(0.24, -0.45) * cloth.width()), cloth.size() * 0.3},
                  theme.onBoard());
    }
}

void NimArt::paintClue(QPainter& painter, const QRectF& rect, Clue clue, Side /*machine*/,
                       const Theme& theme) const {
    // The clues are in the order of their numbers: no group, one stick, and then groups of that
    // size.
    const int size = indexOf(clue);
    const int groups = std::min(size, 2);
    const QRectF cloth = shrunk(paintCloth(painter, rect, theme), 0.04 * rect.width());
    for (int group = 0; group < groups; ++group) {
        QRectF tray(
            {}, QSizeF(cloth.width() * std::min(1.0, 0.1 + (0.2 * size)), 0.47 * cloth.height()));
        tray.moveCenter(cloth.center() +
                        QPointF(0, (group - ((groups - 1) / 2.0)) * 0.53 * cloth.height()));
        fillRounded(painter, tray, 0.15 * tray.height(), QColor(255, 255, 255, 70),
                    theme.isLineArt ? QPen(theme.ink, 0.015 * rect.width()) : QPen(Qt::NoPen));
        const StickRows rows(size, shrunk(tray, 0.03 * rect.width()), 0.02);
        for (int stick = 0; stick < size; ++stick) {
            paintStick(painter, rows.stick(stick), Side::First, theme);
        }
    }
}

QString NimArt::signOf(Clue clue) const {
    return QString::number(indexOf(clue));
}

void NimArt::paintPiece(QPainter& painter, const QRectF& rect, Side side,
                        const Theme& theme) const {
    const StickRows rows(side == Side::First ? 1 : 2, rect, 0.24);
    for (int index = 0; index <= indexOf(side); ++index) {
        paintStick(painter, rows.stick(index), side, theme);
    }
}

void NimArt::paintEmptyBoard(QPainter& painter, const QRectF& room, Side /*player*/,
                             const Theme& theme) const {
    const int sticks = optionsOf(m_variant).sticks;
    const StickRows rows(sticks, shrunk(paintCloth(painter, room, theme), 0.02 * room.height()),
                         0.3);
    for (int index = 0; index < sticks; ++index) {
        const QRectF place = rows.stick(index);
        fillRounded(painter, place.adjusted(0.25 * place.width(), 0, -0.25 * place.width(), 0),
                    0.2 * place.width(), theme.darkSquare,
                    theme.isLineArt ? QPen(theme.ink, 0.04 * place.width()) : QPen(Qt::NoPen));
        paintText(painter, {place.bottomLeft(), rows.cell(index).bottomRight()},
                  QString::number(index + 1),
                  {0.5 * place.width(), theme.text, Qt::AlignCenter, true});
    }
}

} // namespace hexapawn::nim
