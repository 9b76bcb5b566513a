#pragma once

#include "core/machine/machine.h"
#include "ui/paint/drawing.h"

namespace hexapawn {

/// A box's label just now: its position, with an arrow for each kind of bead.
struct LabelLook {
    /// As printed, with the machine's beads.
    LabelLook(const Machine& machine, BoxId box) : map(&machine.boxMap()), id(box) {
        for (const Bead bead : map->beadsOf(box)) {
            counts[indexOf(bead.marker)] = machine.count(bead);
        }
    }

    const BoxMap* map;
    BoxId id;
    std::array<int, maxMoves> counts{};
    /// What takes the board to this label, and how far, from 0 to 1, it has been turned back.
    Symmetry labelling{};
    double turned = 0;
    /// Where the label differs from this position, it is marked.
    std::optional<PositionId> comparedWith;

    bool operator==(const LabelLook&) const = default;
};

/// How one variant is painted, on screen and on paper. The player's side is at the bottom.
class GameArt {
public:
    virtual ~GameArt() = default;

    /// The shape of a label, in cells that should be whole pixels.
    [[nodiscard]] virtual QSize labelCells() const = 0;
    virtual void paintLabel(QPainter& painter, const QRectF& rect, const LabelLook& look,
                            const Theme& theme) const = 0;

    /// What stands for a side.
    virtual void paintPiece(QPainter& painter, const QRectF& rect, Side side,
                            const Theme& theme) const = 0;
    [[nodiscard]] virtual int piecesPerSide() const = 0;
    virtual void paintEmptyBoard(QPainter& painter, const QRectF& room, Side player,
                                 const Theme& theme) const = 0;
};

} // namespace hexapawn
