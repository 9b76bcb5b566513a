#pragma once

#include "ui/look/paint/game_art.h"
#include "ui/model/playback/playback.h"

namespace hexapawn {

inline int piecesFor(int count, int perPiece) {
    return (count + perPiece - 1) / perPiece;
}

/// Where the matchboxes, their groups and the jar go.
struct PanelLayout {
    // The room that a box needs around it for its highlight, in widths of the box.
    static constexpr double sideRoom = 0.15;
    static constexpr double headRoom = 0.075;

    /// A turn's boxes, or whatever a game's own shelf puts together.
    struct Group {
        int number = 0;
        QRectF rect;
        QRectF heading;
    };

    enum class Kind : std::uint8_t { Turns, Wall, OfTheGame, Rail, CloseUp };

    Kind kind = Kind::Turns;
    std::vector<BoxId> boxes{};
    std::vector<QRectF> boxRects{};
    /// On a rail: where later boxes will stand.
    std::vector<QRectF> freePlaces{};
    std::vector<Group> groups{};
    /// What the rows of boxes stand on.
    std::vector<QRectF> planks{};
    /// It does not scroll. Null where another shelf has the jar.
    QRectF jar{};
    double height = 0;
    /// On a wall: what its colours mean.
    QRectF key{};
    /// What a game's own shelf paints anew while a lost bead's consequences are shown.
    QRectF links{};

    /// All boxes in view and as large as they can be, with the turns from left to right.
    /// `shape` is a box's height for its width.
    static PanelLayout sideBySide(const BoxMap& map, double shape, QSizeF room, double em);
    /// The same with tiles, and no jar.
    static PanelLayout wall(const BoxMap& map, QSizeF room, double em);
    /// Turns one below another, for a panel that scrolls. `boxes` must be in order.
    static PanelLayout stacked(const BoxMap& map, std::vector<BoxId> boxes, const GameArt& art,
                               QSizeF room, double em, bool hasJar);

    /// A few boxes, as large as they can be, and no jar. `boxes` must be in order. The group has
    /// their turn if they share one, and else 0.
    static PanelLayout closeUp(const BoxMap& map, std::vector<BoxId> boxes, double shape,
                               QSizeF room, double em);
    /// The jar, and beside it the boxes of one game.
    static PanelLayout rail(std::vector<BoxId> boxes, double shape, QSizeF room, double em);

    /// That many of the boxes, in order.
    [[nodiscard]] std::vector<BoxId> boxesNearest(QPointF point, int count) const;
    /// The box's place in `boxes`, if it is shown.
    [[nodiscard]] std::optional<int> itemOf(BoxId box) const;
};

/// For a game whose boxes do not stand by turns. All of them are always on it.
class GameShelf {
public:
    virtual ~GameShelf() = default;

    [[nodiscard]] virtual PanelLayout layoutFor(const Scene& scene, QSizeF room,
                                                double em) const = 0;
    /// All but the groups' grounds and the boxes.
    virtual void paint(QPainter& painter, const PanelLayout& layout,
                       const Playback& playback) const = 0;
};

} // namespace hexapawn
