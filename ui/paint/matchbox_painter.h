#pragma once

#include "ui/paint/game_art.h"

namespace hexapawn {

/// How one matchbox looks just now.
struct MatchboxLook : LabelLook {
    /// At rest, with the machine's beads.
    MatchboxLook(const GameArt& gameArt, const Machine& machine, BoxId box)
        : LabelLook(machine, box), art(&gameArt) {}

    const GameArt* art;
    /// Out of the tray, though it still belongs to the box.
    std::optional<Marker> drawn;
    /// Above zero while the beads rattle; it counts the time.
    double rattle = 0;
    /// How far the tray is pushed in, from 0 to 1.
    double closed = 0;
    bool marksPerfectPlay = false;

    bool operator==(const MatchboxLook&) const = default;
};

/// The parts of a matchbox: a sleeve with a striking strip and a label, and a tray below it.
struct MatchboxShape {
    MatchboxShape(const GameArt& art, const QRectF& rect);
    static double heightPerWidth(const GameArt& art);

    /// The place in the tray for one arrow's beads.
    [[nodiscard]] QRectF slot(const MatchboxLook& look, Marker marker) const;

    QRectF sleeve;
    QRectF strip;
    QRectF label;
    QRectF tray;
    QRectF floor;
    /// Where a drawn bead sits, clear of the label and the number.
    QPointF perch;
    double beadRadius;
};

void paintMatchbox(QPainter& painter, const QRectF& rect, const MatchboxLook& look,
                   const Theme& theme);
/// A drawn bead on its little dish.
void paintPerchedBead(QPainter& painter, const MatchboxShape& shape, Marker marker,
                      const Theme& theme);

} // namespace hexapawn
