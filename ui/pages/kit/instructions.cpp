#include "ui/pages/kit/instructions.h"

#include "core/analysis/forced_line.h"
#include "core/written/written_game.h"
#include "ui/games/presentation.h"
#include "ui/look/words/names.h"
#include "ui/look/words/rule_words.h"
#include "ui/pages/kit/labels.h"
#include "ui/table/board/rule_pictures.h"

#include <utility>

namespace hexapawn {

void Instructions::printSymmetry(KitPages& pages, const Setup& setup) {
    const GameWords& words = wordsOf(setup);
    const Symmetry symmetry = setup.variant->graph().symmetries().back();
    if (symmetry == Symmetry::Identity) {
        return;
    }
    pages.heading(words.phrase(Phrase::KitSymmetryTitle));
    pages.paragraph(words.howToTurn(setup.boxes));
    if (setup.boxes == BoxSet::All) {
        return;
    }

    const Machine machine(setup);
    const BoxMap& map = machine.boxMap();
    const auto lopsided = std::ranges::find_if(map.boxIds(), [&](BoxId id) {
        return map.box(id).label != map.graph().image(map.box(id).label, symmetry);
    });
    if (lopsided == map.boxIds().end()) {
        return;
    }
    const BoxId box = *lopsided;
    const QRectF row = pages.takeRow(36 * mm);
    LabelLook look(machine, box);
    look.labelling = symmetry;
    for (const bool turned : {false, true}) {
        look.turned = turned ? 1 : 0;
        const QPointF center(row.center().x() + ((turned ? 30 : -30) * mm), row.top() + (15 * mm));
        const QRectF label = fitted(artOf(setup).labelCells(), squareAround(center, 14 * mm));
        artOf(setup).paintLabel(pages.painter(), label, look, pages.theme());
        fillRounded(pages.painter(), label, 0, Qt::NoBrush, QPen(pages.theme().ghost, 0.2 * mm));
        paintText(pages.painter(), {center.x() - (28 * mm), label.bottom() + mm, 56 * mm, 5 * mm},
                  turned ? words.phrase(Phrase::KitTurnedLabel) : Names::box(map, box),
                  {3.2 * mm, Qt::black, Qt::AlignCenter});
    }
    pages.painter().setPen(QPen(Qt::black, 0.3 * mm, Qt::DashLine));
    pages.painter().drawLine(
        QLineF(row.center().x(), row.top(), row.center().x(), row.top() + (30 * mm)));
}

QStringList Instructions::turnWith(const Machine& machine, bool hasMatchboxes) {
    if (hasMatchboxes) {
        return {
            tr("Find the box whose label shows the board. Its number or turn narrows the search."),
            tr("Shake it, and take out one counter without looking. The counters are its beads."),
            tr("Make the move that has that counter's colour and shape on the label. Leave the "
               "counter on its box until the game ends.")};
    }
    return {tr("Find the card that shows the board. Each card stands for one box of the machine."),
            Labels::cardsUseADie(machine)
                ? tr("Roll the die until it shows the number of a bead that is not crossed out.")
                : tr("Shake the card's counters in the cup, and take one without looking. The "
                     "counters are its beads."),
            tr("Make the move that has that bead's shape on the card. Remember the card and the "
               "bead until the game ends.")};
}

void Instructions::printRules(KitPages& pages, const Machine& machine, const QString& robot,
                              bool hasMatchboxes) {
    const auto steps = [&](const QStringList& list) {
        for (int step = 0; step < list.size(); ++step) {
            pages.paragraph(list[step], QString::number(step + 1) + u'.');
        }
    };
    const GameWords& words = wordsOf(machine.setup());
    pages.start(robot.isEmpty() ? tr("%1: build a machine that learns").arg(words.gameName())
                                : tr("%1: build %2, who learns").arg(words.gameName(), robot));
    const bool usesADie = !hasMatchboxes && Labels::cardsUseADie(machine);
    if (hasMatchboxes) {
        pages.paragraph(words.phrase(Phrase::KitMaterials).arg(machine.boxMap().boxCount()));
    } else {
        pages.paragraph(
            usesADie ? tr("You need a die, a pencil, and scissors for the pieces. The flat cards "
                          "stay on their page.")
                     : tr("You need a cup and scissors. Cut out the pieces and the counters, and "
                          "lay the counters on the flat cards as the list says."));
    }
    pages.heading(tr("The game"));
    pages.paragraph(words.phrase(Phrase::KitPreparation).arg(words.sideName(machine.setup().side)),
                    QStringLiteral("•"));
    for (const QString& rule : words.rules()) {
        pages.paragraph(rule, QStringLiteral("•"));
    }
    QRectF pictures = pages.takeRow(30 * mm);
    const double pitch =
        pictures.width() / static_cast<double>(words.examples(Topic::Moving).size() +
                                               words.examples(Topic::Winning).size());
    for (const Topic topic : {Topic::Moving, Topic::Winning}) {
        pictures.setWidth(pitch * static_cast<double>(words.examples(topic).size()));
        paintExamples(pages.painter(), pictures, machine.setup(), topic, 2.9 * mm, pages.theme());
        pictures.moveLeft(pictures.right());
    }
    pages.heading(tr("The machine's turn"));
    steps(turnWith(machine, hasMatchboxes));
    pages.heading(tr("Learning"));
    pages.paragraph(usesADie ? RuleWords::instructionsForAPencil(machine.setup().rule)
                             : RuleWords::instructions(machine.setup().rule,
                                                       machine.boxMap().graph().hasDraws()));
    printSymmetry(pages, machine.setup());
}

void Instructions::printGameSheet(KitPages& pages, const Setup& setup) {
    pages.start(tr("Our games"));
    const GameWords& words = wordsOf(setup);
    const QRectF nameLine = pages.takeRow(11 * mm);
    const QRectF taken =
        paintText(pages.painter(), nameLine, tr("Group:"), {.size = 4.5 * mm, .bold = true});
    pages.painter().fillRect(QRectF(taken.right() + (2 * mm), taken.bottom(), 90 * mm, 0.2 * mm),
                             Qt::black);
    // No move may stand in these lines, since they are to be typed with the games.
    pages.paragraph(tr("Write each move as it was on the board, as in the example. Then write who "
                       "won, and the box and kind of the bead that you took out. Enter the sheet "
                       "into Game > Class, or File > Import games."));
    if (setup.rule.canEmptyABox()) {
        pages.paragraph(
            tr("If the machine gives up, write the word resigns in place of its move."));
    }
    constexpr int mostColumnsOfMoves = 9;
    const int turns = setup.variant->graph().longestGame();
    const int columns = turns <= mostColumnsOfMoves ? turns : 1;
    constexpr double height = 9.5 * mm;
    const auto printRow = [&](const QString& number, const QStringList& moves,
                              const QString& winner, const QString& bead, bool bold) {
        const QRectF row = pages.takeRow(height);
        double left = row.left();
        const auto printCell = [&](const QString& text, double width) {
            const QRectF cell(std::exchange(left, left + width), row.top(), width, height);
            fillRounded(pages.painter(), cell, 0, Qt::NoBrush, cuttingLine());
            paintText(pages.painter(), shrunk(cell, 0.7 * mm), text,
                      {3.3 * mm, Qt::black, Qt::AlignCenter, bold});
        };
        printCell(number, 13 * mm);
        for (int column = 0; column < columns; ++column) {
            printCell(columns == 1 ? moves.join(u' ') : moves.value(column),
                      (row.width() - (60 * mm)) / columns);
        }
        printCell(winner, 21 * mm);
        printCell(bead, 26 * mm);
    };

    QStringList header;
    for (int turn = 1; turn <= columns; ++turn) {
        header << (columns == 1 ? tr("Moves")
                                : Names::turn(turn) + u'\n' +
                                      words.sideName(turn % 2 == 1 ? Side::First : Side::Second));
    }
    printRow(tr("Game"), header, tr("Winner"), tr("Bead taken"), true);

    Machine machine(setup);
    const Game example = exampleGame(machine);
    const Lesson lesson = machine.learn(example);
    printRow(
        tr("e.g."), WrittenGame::write(setup, example).split(u' '),
        QStringList{words.sideName(other(setup.side)), tr("Draw"), words.sideName(setup.side)}.at(
            static_cast<int>(example.valueFor(setup.side))),
        lesson.size() == 1 && lesson[0].amount < 0
            ? QString::number(machine.boxMap().numberOf(lesson[0].bead.box)) + u' ' +
                  Names::of(lesson[0].bead.marker)
            : QString(),
        false);
    for (int game = 1; pages.free().height() >= height; ++game) {
        printRow(QString::number(game) + u'.', {}, {}, {}, false);
    }
}

} // namespace hexapawn
