#include "ui/look/paint/story_pictures.h"

#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/dial_painter.h"
#include "ui/look/paint/matchbox_painter.h"
#include "ui/look/paint/signs.h"

namespace hexapawn {

std::vector<StoryPictures::Chapter> StoryPictures::chaptersOf(const Setup& setup) {
    if (setup.hasDials()) {
        return {Chapter::DialsScoreMoves, Chapter::PlayerWins, Chapter::DialsTurn};
    }
    if (setup.rule.changesEveryBox()) {
        return {Chapter::BeadIsPicked, Chapter::LossCostsBeads, Chapter::WinEarnsBeads};
    }
    return {Chapter::BeadIsPicked, Chapter::PlayerWins, Chapter::BeadGoes, Chapter::BoxShrinks};
}

BoxId StoryPictures::typicalBox(const BoxMap& map) {
    return std::ranges::max(map.boxIds(), {},
                            [&](BoxId box) { return std::min(3, map.box(box).arrows.size()); });
}

QString StoryPictures::captionOf(Chapter chapter) {
    return QStringList{tr("It picks a bead"),          tr("You win"),
                       tr("That bead goes"),           tr("Boxes shrink"),
                       tr("If you win, its beads go"), tr("If it wins, it gets more"),
                       tr("Dials score each move"),    tr("Its dials turn")}
        .at(static_cast<int>(chapter));
}

void StoryPictures::paint(QPainter& painter, const QRectF& rect, Chapter chapter,
                          const Setup& setup, const GameArt& art, const Theme& theme) {
    constexpr Marker bead = Marker::RedSquare;
    const auto at = [&](double x, double y) {
        return rect.topLeft() + (QPointF(x, y) * rect.width());
    };
    const QRectF box =
        fitted({1, MatchboxShape::heightPerWidth(art)}, shrunk(rect, 0.03 * rect.width())).toRect();
    const Machine machine({setup.variant, setup.side, setup.boxes});
    constexpr Clue clue{1};
    MatchboxLook look(art, machine, typicalBox(machine.boxMap()));
    const Side player = other(setup.side);
    switch (chapter) {
    case Chapter::BeadIsPicked:
        look.picked = look.chosen = bead;
        paintMatchbox(painter, box, look, theme);
        paintBead(painter, bead, at(0.84, 0.8), 0.15 * rect.width());
        break;
    case Chapter::PlayerWins:
        art.paintPiece(painter, {at(-0.1, 0.1), at(0.75, 0.95)}, player, theme);
        paintFlag(painter, {at(0.55, 0.1), at(1, 0.84)}, theme);
        break;
    case Chapter::BeadGoes:
    case Chapter::LossCostsBeads:
        paintBead(painter, bead, at(0.5, 0.72), 0.15 * rect.width());
        paintJar(painter, fitted({100, 140}, rect), theme);
        break;
    case Chapter::WinEarnsBeads:
        paintMatchbox(painter, box, look, theme);
        for (const QPointF place : {at(0.84, 0.5), at(0.56, 0.82), at(0.84, 0.8)}) {
            paintBead(painter, bead, place, 0.135 * rect.width());
        }
        break;
    case Chapter::DialsScoreMoves:
        art.paintClue(painter, {at(0, 0), at(0.82, 0.82)}, clue, setup.side, theme);
        paintClueSign(painter, {at(0.6, 0.6), at(1, 1)}, art, clue, theme);
        break;
    case Chapter::DialsTurn:
        paintDial(painter, DialShape(rect), art, clue, 3, theme);
        break;
    case Chapter::BoxShrinks:
        look.shut = 1;
        fillRounded(painter, MatchboxShape(art, box).sleeve.translated(0, 0.1 * rect.height()),
                    0.04 * rect.width(), Qt::NoBrush,
                    QPen(theme.ghost, 0.018 * rect.width(), Qt::DotLine));
        paintMatchbox(painter, box.translated(0, 0.1 * rect.height()), look, theme);
        break;
    }
}

} // namespace hexapawn
