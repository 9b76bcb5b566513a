#include "ui/pages/lessons/background.h"

#include "core/analysis/forced_line.h"
#include "ui/games/presentation.h"
#include "ui/look/words/names.h"
#include "ui/pages/lessons/sheet_pictures.h"

namespace hexapawn {

std::vector<Handout::Block> Background::of(LessonId lesson) {
    using Paragraph = Handout::Paragraph;
    std::vector<Handout::Block> blocks{
        Handout::Heading{tr("The game and the matchboxes")},
        Paragraph{wordsOf({}).rules().join(u' ')},
        Paragraph{tr("A position is where all the pawns stand. The machine has a box for each of "
                     "its positions, and in it a bead for each move. It picks a bead by chance, "
                     "and after a loss gives up the bead that was to blame.")},
        Paragraph{
            tr("Each flag beside the robot is a way to beat it: a whole game that you can still "
               "win. A “beginner” is random play, and an “expert” is the best play there is.")},
        Handout::Heading{tr("The pupils' devices")},
        Paragraph{
            tr("Each device needs Hexapawn: this program, or the file hexapawn.html in a browser. "
               "If that file is on the web, send each step's “Link for pupils”. If not, pupils "
               "open Game > Lessons about AI, and press the same “Set up” as you.") +
            u' ' + tr("Ask whoever gave you Hexapawn for that file.")}};
    if (lesson == LessonId::FromBoxesToAi) {
        std::ranges::copy(aboutDials(), std::back_inserter(blocks));
    }
    return blocks;
}

std::vector<Handout::Block> Background::aboutDials() {
    const Setup setup = Setup().with(LearnerKind::Dials);
    Handout::Pictures example{{}, 18};
    for (const auto& pull : DialMachine(setup).pullsIn(exampleGame(Machine()))) {
        QStringList turns;
        for (const Clue clue : setup.variant->family().clues()) {
            if (pull.clues.contains(clue)) {
                turns << wordsOf(setup).clueName(clue) + u' ' + Names::withSign(pull.amount);
            }
        }
        example.row.push_back(
            pictureOfBoard(setup, {pull.position, Side::First, pull.move},
                           turns.isEmpty() ? tr("no dial turns") : turns.join(u'\n')));
    }
    return {Handout::Heading{tr("The dials")},
            Handout::Paragraph{
                tr("A clue is something that a move does, and each clue has a dial. A move's score "
                   "is the sum of its clues' dials. The machine plays the highest score.")},
            picturesOfClues({}, 1).front(),
            Handout::Paragraph{tr("After a loss, each clue of the winner's moves goes up by 1, and "
                                  "each clue of the machine's moves down by 1. A clue does not "
                                  "count where every possible move had it. Here White wins:")},
            example};
}

} // namespace hexapawn
