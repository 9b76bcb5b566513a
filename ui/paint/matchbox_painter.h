#pragma once

#include "core/machine.h"
#include "ui/paint/board_painter.h"

namespace hexapawn {

/// How one matchbox looks just now.
struct MatchboxLook {
    /// At rest, with the machine's beads.
    MatchboxLook(const Machine& machine, BoxId box);

    const PlayTable* table;
    BoxId id;
    std::array<int, maxMoves> counts{};
    /// Out of the tray, though it still belongs to the box.
    std::optional<Marker> drawn;
    /// From 1 for the label as printed to -1 for its mirror image.
    double facing = 1;
    /// Above zero while the beads rattle; it counts the time.
    double rattle = 0;
    /// How far the tray is pushed in, from 0 to 1.
    double closed = 0;
    bool marksPerfectPlay = false;
    std::vector<Square> circled;

    bool operator==(const MatchboxLook&) const = default;
};

/// The parts of a matchbox: a sleeve with a striking strip and a label, and a tray below it.
struct MatchboxShape {
    MatchboxShape(const PlayTable& table, const QRectF& rect);
    static double heightPerWidth(BoardSize board);

    /// The place in the tray for one arrow's beads.
    [[nodiscard]] QRectF slot(const MatchboxLook& look, Marker marker) const;

    QRectF sleeve;
    QRectF strip;
    Grid label;
    QRectF tray;
    QRectF floor;
    /// Where a drawn bead sits, clear of the label and the number.
    QPointF perch;
    double beadRadius;
};

/// The position with its arrows.
void paintLabel(QPainter& painter, const Grid& grid, const MatchboxLook& look, const Theme& theme);
void paintMatchbox(QPainter& painter, const QRectF& rect, const MatchboxLook& look,
                   const Theme& theme);
/// A drawn bead on its little dish.
void paintPerchedBead(QPainter& painter, const MatchboxShape& shape, Marker marker,
                      const Theme& theme);

} // namespace hexapawn
