#pragma once

#include "ui/paint/game_art.h"

#include <QRectF>

namespace hexapawn {

/// Where the matchboxes, their groups and the jar go.
struct PanelLayout {
    struct Group {
        int turn = 0;
        QRectF rect;
        QRectF heading;
    };

    std::vector<BoxId> boxes;
    std::vector<QRectF> boxRects;
    std::vector<Group> groups;
    /// It does not scroll.
    QRectF jar;
    double height = 0;

    /// All boxes in view and as large as they can be, with the turns from left to right.
    /// `shape` is a box's height for its width.
    static PanelLayout sideBySide(const BoxMap& map, double shape, QSizeF room, double em);
    /// Turns one below another, for a panel that scrolls. `boxes` must be in order.
    static PanelLayout stacked(const BoxMap& map, std::vector<BoxId> boxes, const GameArt& art,
                               QSizeF room, double em);

    /// The box's place in `boxes`, if it is shown.
    [[nodiscard]] std::optional<int> itemOf(BoxId box) const;
};

} // namespace hexapawn
