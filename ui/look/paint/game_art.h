#pragma once

#include "ui/look/paint/drawing.h"
#include "ui/look/words/game_words.h"

namespace hexapawn {

/// A box's label just now: its position, with an arrow for each kind of bead.
struct LabelLook {
    /// As printed, with the machine's beads.
    LabelLook(const Machine& machine, BoxId box)
        : map(&machine.boxMap()), id(box), bottom(other(map->machineSide())),
          counts(countsOf(machine, box)) {}

    const BoxMap* map;
    BoxId id;
    Side bottom;
    BeadCounts counts;
    /// The other arrows are fainter.
    std::optional<Marker> chosen;
    /// What takes the board to this label, and how far, from 0 to 1, it has been turned back.
    Symmetry labelling{};
    double turned = 0;
    /// Where the label differs from this position, it is marked.
    std::optional<PositionId> comparedWith;

    bool operator==(const LabelLook&) const = default;
};

/// A position on a small board, perhaps with the arrow of a move.
struct Diagram {
    PositionId position{};
    Side player = Side::First;
    std::optional<Move> move{};
    /// Of the bead behind the move, if there is one.
    std::optional<Marker> marker{};
};

/// How a label is brought to match the board: first turned, and then perhaps flipped.
struct Turning {
    int quartersToTheRight = 0;
    bool flips = true;
};

class GameShelf;

/// How one variant is painted, on screen and on paper. The player's side is at the bottom.
class GameArt {
public:
    virtual ~GameArt() = default;

    /// Null if the boxes stand by turns.
    [[nodiscard]] virtual const GameShelf* ownShelf() const { return nullptr; }
    /// Whether hundreds of its boxes are all shown at once, as tiles.
    [[nodiscard]] virtual bool suitsAWall() const { return false; }
    /// A position that shows at a glance which game this is.
    [[nodiscard]] virtual PositionId emblem() const { return PositionId::Start; }

    [[nodiscard]] virtual Turning turningBack(Symmetry /*labelling*/) const { return {}; }

    /// The shape of a label, in cells that should be whole pixels.
    [[nodiscard]] virtual QSize labelCells() const = 0;
    virtual void paintLabel(QPainter& painter, const QRectF& rect, const LabelLook& look,
                            const Theme& theme) const = 0;

    /// The names of a label's squares, if it has any, in a margin that wide to its left and below.
    virtual void nameSquares(QPainter& /*painter*/, const QRectF& /*label*/, Side /*bottom*/,
                             double /*margin*/, const Theme& /*theme*/) const {}
    /// `rect` has the shape of a label.
    virtual void paintDiagram(QPainter& painter, const QRectF& rect, const Diagram& diagram,
                              const Theme& theme) const = 0;
    /// A square picture for one of the words' `examples`.
    virtual void paintExample(QPainter& painter, const QRectF& rect, Topic topic, int index,
                              Side player, const Theme& theme) const = 0;

    /// A square picture of a move by `machine` that has the clue.
    virtual void paintClue(QPainter& painter, const QRectF& rect, Clue clue, Side machine,
                           const Theme& theme) const = 0;
    /// What stands for the clue where there is little room: an outline on a grid of 24, as
    /// `pathFrom` reads it, or one digit.
    [[nodiscard]] virtual QString signOf(Clue clue) const = 0;
    /// What stands for a side.
    virtual void paintPiece(QPainter& painter, const QRectF& rect, Side side,
                            const Theme& theme) const = 0;
    /// If the pieces have no colours, a game that the machine lost has that of a flag.
    [[nodiscard]] virtual QColor colorOfWinner(Side winner, Side machine,
                                               const Theme& theme) const {
        return winner == machine ? theme.text : flagColor;
    }
    /// How many the kit has to cut out.
    [[nodiscard]] virtual int piecesOf(Side side) const = 0;
    virtual void paintEmptyBoard(QPainter& painter, const QRectF& room, Side player,
                                 const Theme& theme) const = 0;
};

} // namespace hexapawn
