#include "ui/look/paint/progress_charts.h"

#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/words/names.h"

#include <numeric>

namespace hexapawn {
namespace {

int beadsUpTo(const FirstBeads& point, std::size_t kinds) {
    return std::reduce(point.counts.begin(), point.counts.begin() + static_cast<int>(kinds));
}

/// The highest is at the top, as the bands are.
void paintFirstMoves(QPainter& painter, const QRectF& column, const FirstBeads& last,
                     const BoxMap& map, const GameArt& art) {
    const Theme& theme = Theme::current();
    const auto kinds = static_cast<int>(last.counts.size());
    const double pitch = std::min(column.height() / kinds, 1.2 * column.width());
    for (int kind = 0; kind < kinds; ++kind) {
        const Bead bead{BoxId{0}, static_cast<Marker>(kind)};
        const QRectF place = fitted({1, 1}, {column.left(), column.bottom() - ((kind + 1) * pitch),
                                             column.width(), 0.9 * pitch});
        fillRounded(painter, place, 0.1 * place.width(), colorOf(bead.marker));
        paintFramedDiagram(
            painter, shrunk(place, 0.09 * place.width()), art,
            {map.box(bead.box).label, other(map.machineSide()), map.arrow(bead), bead.marker},
            theme);
    }
}

} // namespace

QColor colorOfGame(Value value, const Theme& theme) {
    return std::array{flagColor, theme.line, theme.go}.at(static_cast<int>(value));
}

void paintGameSquares(QPainter& painter, const QRectF& room, const Score& score,
                      const Theme& theme) {
    const int columns = std::max(1, qCeil(std::sqrt(score.games())));
    const QRectF grid = fitted({1, 1}, room);
    const double pitch = std::floor(grid.width() / columns);
    const double gap = std::ceil(0.07 * pitch);
    for (int index = 0; index < score.games(); ++index) {
        const Value notLost = index < score.losses + score.draws ? Value::Draw : Value::Win;
        const int row = 1 + (index / columns);
        const QPointF corner(grid.center().x() + (((index % columns) - (columns / 2.0)) * pitch),
                             grid.bottom() - (row * pitch));
        painter.fillRect(QRectF(corner.toPoint(), QSizeF(pitch - gap, pitch - gap)),
                         colorOfGame(index < score.losses ? Value::Loss : notLost, theme));
    }
}

void paintFirstBeads(QPainter& painter, const QRectF& room, const std::vector<FirstBeads>& points,
                     const BoxMap& map, const GameArt& art, double em) {
    const Theme& theme = Theme::current();
    const PainterScope scope(painter);
    const std::size_t kinds = points.back().counts.size();
    const double column = kinds > 1 ? std::min(4 * em, 0.2 * room.width()) : 0;
    const QRectF plot = room.adjusted(2.2 * em, 1.7 * em, -column - (0.5 * em), -1.5 * em);
    int most = 1;
    for (const FirstBeads& point : points) {
        most = std::max(most, beadsUpTo(point, kinds));
    }
    const auto placeOf = [&](const FirstBeads& point, std::size_t upTo) {
        return QPointF(plot.left() +
                           (plot.width() * point.games / std::max(1, points.back().games)),
                       plot.bottom() - (plot.height() * beadsUpTo(point, upTo) / most));
    };
    painter.setPen(Qt::NoPen);
    for (std::size_t upTo = kinds; upTo > 0; --upTo) {
        QPolygonF band{plot.bottomRight(), plot.bottomLeft()};
        for (const FirstBeads& point : points) {
            band << placeOf(point, upTo);
        }
        painter.setBrush(kinds > 1 ? colorOf(static_cast<Marker>(upTo - 1)) : theme.sleeve);
        painter.drawPolygon(band);
    }
    painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 2)), theme.mutedText);

    const QRectF foot(plot.bottomLeft() + QPointF(0, 0.2 * em), QSizeF(plot.width(), 1.3 * em));
    paintText(painter, foot, Names::games(points.back().games),
              {em, theme.mutedText, Qt::AlignRight});
    const TextStyle figure{1.5 * em, theme.text, Qt::AlignRight, true};
    paintText(painter, {room.left(), placeOf(points.front(), kinds).y() - em, 1.9 * em, 1.7 * em},
              Names::number(beadsUpTo(points.front(), kinds)), figure);
    paintText(painter,
              {plot.left(), placeOf(points.back(), kinds).y() - (1.9 * em), plot.width(), 1.7 * em},
              Names::number(beadsUpTo(points.back(), kinds)), figure);
    if (kinds > 1) {
        paintFirstMoves(painter, {room.right() - column, plot.top(), column, plot.height()},
                        points.back(), map, art);
    }
}

} // namespace hexapawn
