#pragma once

#include "ui/look/paint/game_art.h"

namespace hexapawn {

/// Where the matchboxes, their groups and the jar go.
struct PanelLayout {
    /// A turn's boxes or, in a row, one number's.
    struct Group {
        int number = 0;
        QRectF rect;
        QRectF heading;
    };

    enum class Kind : std::uint8_t { Turns, Wall, Row, Rail, CloseUp };

    Kind kind = Kind::Turns;
    std::vector<BoxId> boxes{};
    std::vector<QRectF> boxRects{};
    /// On a rail: where later boxes will stand.
    std::vector<QRectF> freePlaces{};
    std::vector<Group> groups{};
    /// It does not scroll. Null where another shelf has the jar.
    QRectF jar{};
    double height = 0;
    /// Below a row that needs only one line: the room for its beads' lines.
    QRectF links{};

    /// All boxes in view and as large as they can be, with the turns from left to right.
    /// `shape` is a box's height for its width.
    static PanelLayout sideBySide(const BoxMap& map, double shape, QSizeF room, double em);
    /// The same with tiles, and no jar.
    static PanelLayout wall(const BoxMap& map, QSizeF room, double em);
    /// Turns one below another, for a panel that scrolls. `boxes` must be in order.
    static PanelLayout stacked(const BoxMap& map, std::vector<BoxId> boxes, const GameArt& art,
                               QSizeF room, double em, bool hasJar);
    /// Each box under its number, up to `highest`, and the jar under 0.
    static PanelLayout row(const BoxMap& map, int highest, const GameArt& art, QSizeF room,
                           double em);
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

} // namespace hexapawn
