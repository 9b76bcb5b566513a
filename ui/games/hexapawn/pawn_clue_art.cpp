// The pictures of the pawn game's clues.

#include "ui/games/hexapawn/arrow_painter.h"
#include "ui/games/hexapawn/pawn_art.h"
#include "ui/games/hexapawn/rule_picture.h"

namespace hexapawn::pawns {
namespace {

/// The machine's pawns (B) come down the board, as they do in play.
struct ClueScene {
    const char* squares;
    PawnMove move;
    /// What another pawn could do next.
    std::optional<PawnMove> sequel{};
};

ClueScene sceneOf(Clue clue, const Options& options) {
    const PawnMove step{{1, 2}, {1, 1}};
    const bool takesOnASlant = allows(options.capture, true);
    const std::array<ClueScene, maxClues> scenes{{
        {".../.B./...", {{1, 1}, {1, 0}}},
        takesOnASlant ? ClueScene{".B./..W/...", {{1, 2}, {2, 1}}} : ClueScene{".B./.W./...", step},
        takesOnASlant ? ClueScene{".B./.../W..", step, PawnMove{{0, 0}, {1, 1}}}
                      : ClueScene{".B./.../.W.", step, PawnMove{{1, 0}, {1, 1}}},
        takesOnASlant ? ClueScene{"BB./.../...", step, PawnMove{{0, 2}, {1, 1}}}
                      : ClueScene{"BB./.../...", {{0, 2}, {1, 1}}, step},
        {".B./.../.W.", step},
        {"B../..W/...", {{0, 2}, {0, 1}}, PawnMove{{2, 1}, {2, 2}}},
        {".B./.../...", step, PawnMove{{1, 1}, {1, 0}}},
        {"B../.../...", {{0, 2}, {0, 1}}},
    }};
    return scenes.at(indexOf(clue));
}

} // namespace

void PawnArt::paintClue(QPainter& painter, const QRectF& rect, Clue clue, Side machine,
                        const Theme& theme) const {
    const auto [squares, move, sequel] = sceneOf(clue, startOf(m_variant).options());
    const Position asBlack = Position::fromText(squares);
    QString shown = squares;
    if (machine == white) {
        shown.replace(u'B', u'x').replace(u'W', u'B').replace(u'x', u'W');
    }
    RulePicture picture{Position::fromText(shown), {pack(move)}};
    if (sequel) {
        (asBlack.at(sequel->from) == white ? picture.threats : picture.prospects)
            .push_back(pack(*sequel));
    }
    if (move.to.rank == 0) {
        picture.sign = RulePicture::Sign::Flag;
        picture.signAt = move.to;
    }
    picture.paint(painter, rect, theme);
}

QString PawnArt::signOf(Clue clue) const {
    static constexpr std::array<const char*, maxClues> signs{
        "M 12 3 L 12 15 M 7 10.5 L 12 15.5 L 17 10.5 M 4 20.5 L 20 20.5",
        "M 5 5 L 19 19 M 19 5 L 5 19",
        "M 12 3.5 L 12 14 O 12 20 0.6",
        "M 12 3 L 19.5 6 Q 20 17 12 21.5 Q 4 17 4.5 6 Z",
        "M 3 7 L 21 7 L 21 17 L 3 17 Z M 3 12 L 21 12 M 12 7 L 12 12",
        "M 12 21 L 12 4 M 8 8 L 12 3.5 L 16 8 M 2.5 14 L 7 14 M 17 14 L 21.5 14",
        "M 5.5 4.5 L 12 11 L 18.5 4.5 M 5.5 13 L 12 19.5 L 18.5 13",
        "M 5 3.5 L 5 20.5 O 13.5 12 4"};
    return signs.at(indexOf(clue));
}

} // namespace hexapawn::pawns
