#include "ui/pages/lessons/sheet_pictures.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/dial_painter.h"
#include "ui/look/paint/matchbox_painter.h"

namespace hexapawn {

Handout::Picture pictureOfBox(BoxId box) {
    return {[box](QPainter& painter, const QRectF& rect, const Theme& theme) {
                paintMatchbox(painter, rect, MatchboxLook(artOf({}), Machine(), box), theme);
            },
            {},
            1 / MatchboxShape::heightPerWidth(artOf({}))};
}

Handout::Picture pictureOfBoard(const Setup& setup, const Diagram& diagram,
                                const QString& caption) {
    return {[=](QPainter& painter, const QRectF& rect, const Theme& theme) {
                paintFramedDiagram(painter, rect, artOf(setup), diagram, theme);
            },
            caption};
}

Handout::Picture pictureOfDial(Clue clue, int value) {
    return {[=](QPainter& painter, const QRectF& rect, const Theme& theme) {
                paintDial(painter, DialShape(rect), artOf({}), clue, value, theme);
            },
            wordsOf({}).clueName(clue)};
}

std::vector<Handout::Block> picturesOfClues(const QString& blank, int rows) {
    const std::vector<Clue> clues = Setup().variant->family().clues();
    std::vector<Handout::Block> blocks(rows, Handout::Pictures{{}, rows > 1 ? 23.0 : 18.0});
    for (const Clue clue : clues) {
        std::get<Handout::Pictures>(blocks.at(indexOf(clue) * blocks.size() / clues.size()))
            .row.push_back({[clue](QPainter& painter, const QRectF& rect, const Theme& theme) {
                                artOf({}).paintClue(painter, rect, clue, Setup().side, theme);
                            },
                            (blank + u'\n' + wordsOf({}).clueName(clue)).trimmed()});
    }
    return blocks;
}

} // namespace hexapawn
