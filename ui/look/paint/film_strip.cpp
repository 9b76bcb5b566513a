#include "ui/look/paint/film_strip.h"

#include "ui/look/paint/signs.h"

namespace hexapawn {

FilmStrip::FilmStrip(const BoxMap& map, NodeId from, const Line& line) {
    const GameGraph& graph = map.graph();
    const Side player = other(map.machineSide());
    PositionId position = map.position(from);
    // It is lost once the line takes a move that has no arrow.
    const Node* node = &map.node(from);
    const Symmetry view = node->labelling;
    for (const Move move : line) {
        const auto branch = node != nullptr ? node->branchOf(move) : std::nullopt;
        const bool isDrawn = branch && node->opensBox();
        frames.push_back({{graph.image(position, view), player, graph.image(position, move, view),
                           isDrawn ? std::optional(node->beadOf(*branch).marker) : std::nullopt}});
        position = graph.after(position, move);
        node = branch ? &map.node(node->next[*branch]) : nullptr;
    }
    frames.push_back({{graph.image(position, view), player}});
    value = graph.isEnd(position)
                ? valueFor(map.machineSide(), graph.result(position))
                : valueFor(map.machineSide(), winFor(other(graph.toMove(position))));
}

void FilmStrip::paint(QPainter& painter, const QRectF& room, const GameArt& art,
                      const Theme& theme) const {
    // In heights of a frame.
    constexpr double gap = 0.24;
    constexpr double sign = 0.5;
    const double width = 1.0 * art.labelCells().width() / art.labelCells().height();
    const double length = (static_cast<double>(frames.size()) * (width + gap)) - (gap / 2) + sign;
    const double height = std::min(room.height(), room.width() / length);
    QRectF place(room.left(), room.center().y() - (height / 2), width * height, height);
    for (const auto& [diagram, hadNoChoice] : frames) {
        if (hadNoChoice) {
            fillRounded(painter, shrunk(place, -0.035 * height), 0.08 * height, Qt::NoBrush,
                        QPen(theme.focus, 0.045 * height, Qt::DotLine));
        }
        paintFramedDiagram(painter, place, art, diagram, theme);
        if (diagram.move) {
            paintChevron(painter, {place.right() + (gap * height / 2), place.center().y()},
                         0.09 * height, theme);
        }
        place.translate((width + gap) * height, 0);
    }
    const QRectF end(place.left() - (gap * height / 2), place.top(), sign * height, height);
    if (value == Value::Loss) {
        paintFlag(painter, end, theme);
    } else if (value == Value::Win) {
        art.paintPiece(painter, fitted({1, 1}, shrunk(end, -0.1 * height)),
                       other(frames.back().diagram.player), theme);
    }
}

QString FilmStrip::describe(const GameWords& words) const {
    QStringList moves;
    for (const Frame& frame : frames) {
        if (frame.diagram.move) {
            moves << words.moveName(*frame.diagram.move);
        }
    }
    return moves.join(u", ") + u'.';
}

QRectF paintFramedDiagram(QPainter& painter, const QRectF& room, const GameArt& art,
                          const Diagram& diagram, const Theme& theme) {
    const double rim = std::max(2.0, std::round(0.03 * room.height()));
    const QSize cells = art.labelCells();
    const double cell = std::floor(fitted(cells, shrunk(room, rim)).width() / cells.width());
    QRectF squares({}, QSizeF(cells) * std::max(1.0, cell));
    squares.moveCenter(room.center());
    squares.moveTopLeft(squares.topLeft().toPoint());
    const QRectF frame = shrunk(squares, -rim);
    paintCached(painter, cacheKey("diagram", theme.id), frame,
                [&](QPainter& canvas) { fillRounded(canvas, frame, 1.5 * rim, theme.strip); });
    art.paintDiagram(painter, squares, diagram, theme);
    return frame;
}

} // namespace hexapawn
