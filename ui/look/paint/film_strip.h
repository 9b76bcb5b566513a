#pragma once

#include "core/game/game.h"
#include "ui/look/paint/game_art.h"

namespace hexapawn {

/// Moves as a row of small boards, each with its arrow, and last the board on which they end.
struct FilmStrip {
    struct Frame {
        Diagram diagram;
        /// The bead of this move was alone in its box.
        bool hadNoChoice = false;
    };

    /// A machine's move has its bead's colour wherever `line` goes through its boxes. A line
    /// that starts at a box is turned like that box's label.
    FilmStrip(const BoxMap& map, NodeId from, const Line& line);

    std::vector<Frame> frames;
    /// For the machine.
    Value value = Value::Loss;

    /// From the left of `room`, as large as that allows.
    void paint(QPainter& painter, const QRectF& room, const GameArt& art, const Theme& theme) const;
    /// The moves, for someone who cannot see them.
    [[nodiscard]] QString describe(const GameWords& words) const;
};

/// A diagram in a thin frame, as large as `room` allows. Gives the place that it took.
QRectF paintFramedDiagram(QPainter& painter, const QRectF& room, const GameArt& art,
                          const Diagram& diagram, const Theme& theme);

} // namespace hexapawn
