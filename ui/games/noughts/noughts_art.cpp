#include "ui/games/noughts/noughts_art.h"

#include "core/games/noughts/noughts.h"
#include "ui/games/noughts/mark_painter.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/signs.h"

#include <cmath>

namespace hexapawn::noughts {

namespace {

void paintSmallBoard(QPainter& painter, const QRectF& rect, PositionId position,
                     const Theme& theme) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false); // Crisper, and several times faster.
    painter.fillRect(rect, theme.lightLabel);
    const double line = std::max(1.0, std::round(0.016 * rect.width()));
    if (theme.isLineArt) {
        paintGridLines(painter, rect, {3, 3}, theme);
    } else {
        for (const int square : {4, 8}) {
            const QPointF corner = cellOf(rect, square).topLeft() -
                                   QPointF(std::floor(line / 2), std::floor(line / 2));
            painter.fillRect(QRectF(corner.x(), rect.top(), line, rect.height()),
                             theme.darkLabel.darker(112));
            painter.fillRect(QRectF(rect.left(), corner.y(), rect.width(), line),
                             theme.darkLabel.darker(112));
        }
    }
    for (int square = 0; square < squares; ++square) {
        if (const auto mark = markAt(position, square)) {
            paintMark(painter, cellOf(rect, square), *mark, theme);
        }
    }
}

Symmetry inverseOf(Symmetry symmetry) {
    // A flipped turn undoes itself.
    const int number = static_cast<int>(symmetry);
    return static_cast<Symmetry>(number < 4 ? (4 - number) % 4 : number);
}

} // namespace

PositionId NoughtsArt::emblem() const {
    Game game;
    for (const int square : {4, 0, 2, 6, 3}) {
        game.play(m_graph, marking(square));
    }
    return game.position();
}

Turning NoughtsArt::turningBack(Symmetry labelling) const {
    const int quarters = static_cast<int>(labelling) % 4;
    return {quarters == 3 ? 1 : -quarters, static_cast<int>(labelling) >= 4};
}

void NoughtsArt::paintLabel(QPainter& painter, const QRectF& rect, const LabelLook& look,
                            const Theme& theme) const {
    const Symmetry view =
        look.turned > 0.5 || look.comparedWith ? inverseOf(look.labelling) : Symmetry::Identity;
    const PositionId label = look.map->box(look.id).label;
    const PainterScope scope(painter);
    paintSmallBoard(painter, rect, m_graph.image(label, view), theme);

    const double opacity = painter.opacity();
    const double most = std::max(1, std::ranges::max(look.counts));
    for (const Bead bead : look.map->beadsOf(look.id)) {
        const QRectF cell = cellOf(rect, imageOf(squareOf(look.map->arrow(bead)), view));
        const int count = look.counts[indexOf(bead.marker)];
        painter.setOpacity(look.chosen && look.chosen != bead.marker && count > 0 ? 0.3 * opacity
                                                                                  : opacity);
        if (count > 0) {
            // The more beads, the larger. In steps, so that few pictures are needed.
            const double size = 0.14 + (0.04 * std::round(5 * std::sqrt(count / most)));
            // Without colours, only its size tells a bead from a mark.
            paintBead(painter, bead.marker, cell.center(),
                      (theme.isLineArt ? 0.2 : size) * cell.width(), theme);
        } else {
            paintGhostBead(painter, bead.marker, cell.center(), 0.3 * cell.width(), theme);
        }
    }
    if (look.comparedWith) {
        paintDifferences(painter, rect, m_graph.image(label, view),
                         m_graph.image(*look.comparedWith, view));
    }
}

void NoughtsArt::nameSquares(QPainter& painter, const QRectF& label, Side /*bottom*/, double margin,
                             const Theme& theme) const {
    paintCoordinates(painter, label, margin, theme);
}

void NoughtsArt::paintDiagram(QPainter& painter, const QRectF& rect, const Diagram& diagram,
                              const Theme& theme) const {
    paintSmallBoard(painter, rect, diagram.position, theme);
    if (const auto row = rowIn(diagram.position)) {
        paintRow(painter, rect, *row, theme);
    }
    if (diagram.move) {
        const QRectF cell = cellOf(rect, squareOf(*diagram.move));
        painter.fillRect(cell, diagram.marker ? faded(colorOf(*diagram.marker), 0.4)
                                              : QColor(255, 214, 64, 120));
        paintMark(painter, cell, m_graph.toMove(diagram.position), theme);
    }
}

void NoughtsArt::paintExample(QPainter& painter, const QRectF& rect, Topic topic, int index,
                              Side player, const Theme& theme) const {
    // The squares in the order in which they are marked, the player's first.
    static const std::array<std::vector<int>, 4> games{
        {{4, 0}, {3, 0, 4, 1, 5}, {1, 0, 4, 3, 7}, {6, 0, 4, 5, 2}}};
    const std::vector<int>& game = games.at(topic == Topic::Moving ? 0 : index + 1);
    paintBoard(painter, rect, theme);
    const QRectF grid = gridIn(rect);
    for (std::size_t turn = 0; turn < game.size(); ++turn) {
        paintMark(painter, cellOf(grid, game[turn]), turn % 2 == 0 ? player : other(player), theme);
    }
    if (topic == Topic::Moving) {
        paintHintArrow(painter, cellOf(grid, 2).center() + QPointF(0, 0.1 * grid.width()),
                       0.2 * grid.width());
    } else {
        paintRow(painter, grid, {game.front(), game.back()}, theme);
    }
}

void NoughtsArt::paintClue(QPainter& painter, const QRectF& rect, Clue clue, Side machine,
                           const Theme& theme) const {
    // N is the machine's new mark, M an earlier one of its own, and E the other side's.
    static constexpr std::array boards{"...MMN...", "...EEN...", "...MN....",
                                       "N.M...M..", "....N....", "N........"};
    const QString board = boards.at(indexOf(clue));
    paintSmallBoard(painter, rect, PositionId::Start, theme);
    for (int square = 0; square < squares; ++square) {
        const QRectF cell = cellOf(rect, square);
        if (board[square] == u'N') {
            fillRounded(painter, shrunk(cell, 0.04 * cell.width()), 0.15 * cell.width(),
                        theme.isLineArt ? QColor(Qt::white) : highlightColor,
                        QPen(theme.ink, 0.05 * cell.width()));
        }
        if (board[square] != u'.') {
            paintMark(painter, cell, board[square] == u'E' ? other(machine) : machine, theme);
        }
    }
    fillRounded(painter, rect, 0.02 * rect.width(), Qt::NoBrush,
                QPen(theme.strip, 0.025 * rect.width()));
}

QString NoughtsArt::signOf(Clue clue) const {
    static constexpr std::array signs{"O 4.5 12 1.2 O 12 12 1.2 O 19.5 12 1.2",
                                      "M 12 3.5 L 12 20.5 M 3 12 L 8 12 M 16 12 L 21 12",
                                      "O 7.5 12 1.6 O 16.5 12 1.6",
                                      "M 12 21 L 12 12 L 5 4 M 12 12 L 19 4",
                                      "M 4 4 L 20 4 L 20 20 L 4 20 Z O 12 12 1.2",
                                      "M 5 20 L 5 5 L 20 5 O 12 12 1.2"};
    return signs.at(indexOf(clue));
}

void NoughtsArt::paintPiece(QPainter& painter, const QRectF& rect, Side side,
                            const Theme& theme) const {
    const QRectF tile = shrunk(fitted({1, 1}, rect), 0.06 * rect.width());
    fillRounded(painter, tile, 0.2 * tile.width(), theme.lightSquare);
    paintMark(painter, tile, side, theme);
}

void NoughtsArt::paintEmptyBoard(QPainter& painter, const QRectF& room, Side /*player*/,
                                 const Theme& theme) const {
    paintBoard(painter, room, theme);
}

} // namespace hexapawn::noughts
