#pragma once

#include "ui/look/paint/game_art.h"

namespace hexapawn {

/// How one matchbox looks just now.
struct MatchboxLook : LabelLook {
    /// At rest and open, with the machine's beads.
    MatchboxLook(const GameArt& gameArt, const Machine& machine, BoxId box)
        : LabelLook(machine, box), art(&gameArt), tray{counts, counts},
          isHeap(machine.setup().rule.changesEveryBox()) {}

    const GameArt* art;
    TrayChange tray;
    bool isHeap;
    /// Out of the tray, though it still belongs to the box.
    std::optional<Marker> picked;
    /// Above zero while the beads rattle; it counts the time.
    double rattle = 0;
    /// How far the tray is pushed in, from 0 to 1.
    double closed = 0;
    /// How far it has gone out of play, from 0 to 1: first it closes, then it shrinks and fades.
    double shut = 0;
    bool marksPerfectPlay = false;

    /// Tells boxes at rest apart in the cache.
    [[nodiscard]] QString key(const Theme& theme) const;
    bool operator==(const MatchboxLook&) const = default;
};

/// The parts of a matchbox: a sleeve with a striking strip and a label, and a tray below it.
struct MatchboxShape {
    MatchboxShape(const GameArt& art, const QRectF& rect);
    static double heightPerWidth(const GameArt& art);

    /// Around one of an arrow's beads in the tray; a point if there is none.
    [[nodiscard]] QRectF slot(const MatchboxLook& look, Marker marker) const;
    /// As far as it sticks out when it is open.
    [[nodiscard]] QRectF tray(const MatchboxLook& look) const;
    /// The kind of the bead that lies there.
    [[nodiscard]] std::optional<Marker> beadAt(const MatchboxLook& look, QPointF point) const;
    /// A point of a `TrayLayout`.
    [[nodiscard]] QPointF inTray(QPointF point) const;

    QRectF sleeve;
    QRectF strip;
    QRectF label;
    /// Where a picked bead sits, clear of the label and the number.
    QPointF perch;
    double beadRadius;
};

/// What a box in `rect` takes up once it is that far shut.
QRectF shrunkBox(const QRectF& rect, double shut);
void paintMatchbox(QPainter& painter, const QRectF& rect, const MatchboxLook& look,
                   const Theme& theme);

/// The ring that a box leaves on the shelf while it is in play.
void paintEmptyPlace(QPainter& painter, const QRectF& rect, int number, const Theme& theme);

/// The dotted outline of a sleeve.
void paintFreePlace(QPainter& painter, const MatchboxShape& shape, const Theme& theme);
/// A picked bead on its little dish.
void paintPerchedBead(QPainter& painter, const MatchboxShape& shape, Marker marker,
                      const Theme& theme);

} // namespace hexapawn
