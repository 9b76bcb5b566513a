#include "core/games/hexapawn/gardners_boxes.h"

#include "core/games/hexapawn/board.h"

namespace hexapawn::pawns {

Symmetry GardnersBoxes::readingOf(Move opening) const {
    return unpack(opening).from.file == 2 ? mirror : Symmetry::Identity;
}

Moves GardnersBoxes::arrowsOf(PositionId label) const {
    const bool aPawnOnly = label == graph().after(PositionId::Start, pack({{1, 0}, {1, 1}}));
    Moves arrows;
    for (const Move move : graph().moves(label)) {
        if (!aPawnOnly || unpack(move).from.file == 0) {
            arrows.append(move);
        }
    }
    return arrows;
}

int GardnersBoxes::rankOf(PositionId label, int /*earliestTurn*/) const {
    // Which boxes exist follows from the rule. Only their traditional numbering needs a list.
    static constexpr std::array<std::string_view, 24> order{
        "BBB/W../.WW", "BBB/.W./W.W", "B.B/BW./..W", ".BB/WB./..W", "B.B/WW./.W.", "BB./W.W/..W",
        ".BB/.BW/W..", ".BB/BWW/W..", "B.B/B.W/.W.", "BB./WWB/..W", ".BB/.W./..W", ".BB/.W./W..",
        "B.B/W../..W", "..B/BBW/...", "B../WWW/...", ".B./BWW/...", ".B./WWB/...", "B../BBW/...",
        "..B/WBB/...", "..B/BW./...", ".B./WB./...", ".B./.BW/...", "B../BW./...", "..B/.WB/..."};
    return static_cast<int>(std::ranges::find(order, textOf(label).toStdString()) - order.begin());
}

} // namespace hexapawn::pawns
