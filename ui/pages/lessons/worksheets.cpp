#include "ui/pages/lessons/worksheets.h"

#include "core/analysis/forced_line.h"
#include "core/analysis/ways.h"
#include "core/formats/keywords.h"
#include "core/play/studies.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/signs.h"
#include "ui/look/words/names.h"
#include "ui/pages/lessons/sheet_pictures.h"

namespace hexapawn {
namespace {

using Kind = Task::Kind;

Setup withDials() {
    return Setup().with(LearnerKind::Dials);
}

Setup pawnGameWith(const QString& option, const QString& value) {
    return Setup::learnable(Setup().variant->family().variant({{option, value}}), {});
}

std::int64_t waysWith(const Dials& dials) {
    DialMachine machine(withDials());
    machine.setDials(dials);
    return Ways(machine).toBeatIt();
}

} // namespace

QString Worksheets::nameOf(Task::Kind kind) {
    return QStringList{tr("Predict"), tr("Try"), tr("Explain")}.at(static_cast<int>(kind));
}

Steps<std::vector<Task>> Worksheets::tasksOf(LessonId lesson, Level level) {
    return std::array{aboutBoxes, aboutInventing, aboutDials}.at(static_cast<int>(lesson))(level);
}

Task Worksheets::blaming() {
    Machine machine;
    const Game game = exampleGame(machine);
    const Bead lost = machine.learn(game)[0].bead;
    const FilmStrip strip(machine.boxMap(), NodeId::Start, game.moves());
    const Handout::Picture film{[strip](QPainter& painter, const QRectF& rect, const Theme& theme) {
                                    strip.paint(painter, rect, artOf({}), theme);
                                },
                                {},
                                4.4};
    return {Kind::Predict,
            tr("The machine (Black) lost this game. Cross out the bead that must go from its box."),
            {Handout::Pictures{{film, pictureOfBox(lost.box)}, 32}},
            tr("Out of box %1 goes %2.")
                .arg(machine.boxMap().numberOf(lost.box))
                .arg(Names::the(lost.marker))};
}

Task Worksheets::keepingScore() {
    return {
        Kind::Try,
        tr("Play five games against a new machine. After each, write who won and how many flags "
           "are left."),
        {Handout::Table{
            {{tr("Game"), "1", "2", "3", "4", "5"}, {tr("Winner")}, {tr("Flags left")}}}},
        tr("A new machine has %1 flags. The number falls only after a game that the pupil wins.")
            .arg(Ways(Machine()).toBeatIt())};
}

Steps<std::vector<Task>> Worksheets::aboutBoxes(Level level) {
    const BoxMap& map = BoxMap::of({});
    const auto beads = map.beadsOf(BoxId{});
    const Handout::Pictures firstBox{{pictureOfBox(BoxId{})}, 32};
    std::vector<Task> tasks;
    if (level == Level::Younger) {
        tasks = {
            {Kind::Predict,
             tr("A new machine shakes this box. Circle every arrow that it might play."),
             {firstBox},
             tr("All %1 arrows. A new machine knows nothing, and each bead is equally likely.")
                 .arg(beads.size())},
            blaming(),
            keepingScore(),
            {Kind::Explain,
             tr("Finish the sentence: The machine gets better because …"),
             {Handout::Lines()},
             tr("… a bead that made it lose is taken away, so it cannot make that move again.")}};
        co_return tasks;
    }
    const Experiment coached{{}, OpponentKind::Coach, 1000, 100, 1};
    const Experiment casual{{}, OpponentKind::Random, 1000, 300, 1};
    auto withCoach = runExperiment(coached, 1);
    co_yield withCoach;
    auto withRandom = runExperiment(casual, 1);
    co_yield withRandom;
    const ExperimentResult coach = withCoach.result();
    const auto losing =
        std::ranges::count(beads, Value::Loss, [&](Bead bead) { return map.valueOf(bead); });
    int allBeads = 0;
    for (const BoxId box : map.boxIds()) {
        allBeads += Machine().total(box);
    }
    tasks = {
        {Kind::Predict,
         tr("Against perfect play, %1 beads of this box lose. What is the chance that the machine "
            "picks one of them? And after one of them has gone?")
             .arg(losing),
         {firstBox, Handout::Lines{1}},
         tr("%1 in %2, and then %3 in %4.")
             .arg(losing)
             .arg(beads.size())
             .arg(losing - 1)
             .arg(beads.size() - 1)},
        {Kind::Predict,
         tr("A new machine has %1 beads. About how many must go before nobody can beat it?")
             .arg(allBeads),
         {Handout::Lines{1}},
         tr("About %1, the mean of %2 machines that a coach taught.")
             .arg(qRound(coach.meanLosses()))
             .arg(Names::number(coached.machines))},
        keepingScore(),
        {Kind::Explain,
         tr("Who teaches the machine faster, a strong player or a weak one? Why?"),
         {Handout::Lines()},
         tr("A strong one, since only losses teach. Half of all machines are unbeatable after %1 "
            "against the coach, and after %2 against random play.")
             .arg(Names::games(coach.gameByWhichUnbeatable(50).value()),
                  Names::games(withRandom.result().gameByWhichUnbeatable(50).value()))},
        {Kind::Explain,
         tr("An unbeatable machine can still have losing beads in some boxes. How can that be?"),
         {Handout::Lines()},
         tr("No game reaches those boxes any more, because the beads that led there have gone.")}};
    co_return tasks;
}

Steps<std::vector<Task>> Worksheets::aboutInventing(Level level) {
    co_yield Progress();
    const bool isYounger = level == Level::Younger;
    const std::vector<Setup> games{
        Setup(), isYounger ? pawnGameWith("start", "BBB/.#./WWW") : pawnGameWith("board", "4x3"),
        pawnGameWith("board", "3x4"), pawnGameWith("board", "4x4")};
    Handout::Pictures boards{{}, 30};
    QStringList counts;
    for (const Setup& game : games) {
        const QChar letter('A' + static_cast<int>(counts.size()));
        boards.row.push_back(pictureOfBoard(game, {}, letter + QStringLiteral(":  ________")));
        counts << letter + QStringLiteral("\u00A0=\u00A0") +
                      Names::number(BoxMap::of(game).boxCount());
    }
    const QString answer =
        tr("The boxes of a machine on the side that can win: %1.").arg(counts.join(u"; "));
    const Handout::Picture grid{[](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintGridLines(painter, rect, {5, 5}, theme);
    }};
    std::vector<Task> tasks;
    if (isYounger) {
        tasks = {
            {Kind::Predict,
             tr("Which game needs the fewest boxes, and which the most? Number them from 1 to 4."),
             {boards},
             answer},
            {Kind::Try,
             tr("Invent a game on the screen. Draw its pawns and rocks here, and fill in the "
                "table."),
             {Handout::Pictures{{grid}, 48},
              Handout::Table{
                  {{tr("Name of my game"), tr("Boxes"), tr("Who can always win?")}, {}}}},
             tr("The page gives the boxes and the winner of each game.")},
            {Kind::Explain,
             tr("What made your heap of boxes grow? What made it shrink?"),
             {Handout::Lines{3}},
             tr("More squares, pawns or ways to move make more positions. Rocks and fewer pawns "
                "usually make fewer.")}};
    } else {
        tasks = {{Kind::Predict,
                  tr("Game A needs %1 boxes. Guess the others, and then check on the screen.")
                      .arg(BoxMap::of({}).boxCount()),
                  {boards},
                  answer},
                 {Kind::Try,
                  tr("Invent a game by changing one thing at a time. Guess before you look."),
                  {Handout::Table{{{tr("What I changed"), tr("My guess"), tr("Boxes"),
                                    tr("Who can always win?")},
                                   {},
                                   {},
                                   {},
                                   {}}}},
                  tr("The page gives the boxes and the winner of each game.")},
                 {Kind::Explain,
                  tr("Why does one more row or column add so many boxes?"),
                  {Handout::Lines{3}},
                  tr("Each new place for a pawn combines with the places of all the others, so "
                     "positions multiply.")},
                 {Kind::Explain,
                  tr("Nobody knows how to play your new game well. Why can the machine learn it "
                     "all the same?"),
                  {Handout::Lines{3}},
                  tr("It needs only the legal moves, and to be told when it has lost.")}};
    }
    co_return tasks;
}

Task Worksheets::addingUp(const QString& setting) {
    const Setup setup = withDials();
    const GameWords& words = wordsOf(setup);
    const GameGraph& graph = setup.variant->graph();
    DialMachine machine(setup);
    machine.setDials(Keywords::readDials(setup.variant->family(), setting));
    std::vector<Clue> clues = setup.variant->family().clues();
    std::erase_if(clues, [&](Clue clue) { return machine.dials()[clue] == 0; });

    Handout::Pictures dials{{}, 22};
    for (const Clue clue : clues) {
        dials.row.push_back(pictureOfDial(clue, machine.dials()[clue]));
    }
    const PositionId position = graph.after(PositionId::Start, graph.moves(PositionId::Start)[0]);
    Handout::Pictures moves{{}, 22};
    QStringList scores;
    int highest = INT_MIN;
    for (const Move move : graph.moves(position)) {
        const Clues held = machine.clues().at(position).ofMove.at(moves.row.size());
        QStringList names;
        for (const Clue clue : clues) {
            if (held.contains(clue)) {
                names << words.clueName(clue);
            }
        }
        moves.row.push_back(pictureOfBoard(setup, {position, Side::First, move},
                                           tr("Score: ______") + u'\n' + names.join(u", ")));
        scores << Names::withSign(machine.scoreOf(held));
        highest = std::max(highest, machine.scoreOf(held));
    }
    return {
        Kind::Predict,
        tr("Add up the dials for each of Black's moves. Circle the move that the machine plays."),
        {dials, moves},
        tr("From left to right: %1. The machine plays the move with %2.")
            .arg(scores.join(u", "), Names::withSign(highest))};
}

Task Worksheets::turningOneDial() {
    QStringList figures;
    for (const Clue clue : Setup().variant->family().clues()) {
        Dials dials;
        dials.set(clue, 1);
        figures << wordsOf({}).clueName(clue) + u' ' + Names::number(waysWith(dials));
    }
    return {Kind::Try,
            tr("Start with all dials at 0. Turn one up to +1, write how many ways are left to beat "
               "the robot, and turn it back. Which dial helps most?"),
            picturesOfClues(QStringLiteral("________"), 2),
            tr("Ways left, of %1: %2. The smallest number helps most.")
                .arg(waysWith({}))
                .arg(figures.join(u"; "))};
}

Task Worksheets::settingAllDials(const Dials& best) {
    QStringList figures;
    for (const Clue clue : Setup().variant->family().clues()) {
        if (best[clue] != 0) {
            figures << wordsOf({}).clueName(clue) + u' ' + Names::withSign(best[clue]);
        }
    }
    DialMachine carried(largeBoardFor(LearnerKind::Dials));
    const std::int64_t atFirst = Ways(carried).toBeatIt();
    carried.setDials(best);
    std::vector<Handout::Block> blocks = picturesOfClues(QStringLiteral("_____"), 1);
    blocks.emplace_back(
        Handout::Paragraph{tr("Ways left on 3×3: __________   On 4×4: __________")});
    return {Kind::Try,
            tr("Start with all dials at 0. Set them so that few ways are left to beat the robot, "
               "and write your numbers. Then click 4×4 under the dials, where you play Black."),
            blocks,
            tr("For example %1, and the rest at 0. Ways left: %2 on 3×3, and %3 on 4×4, where new "
               "dials have %4. Good, but not perfect.")
                .arg(figures.join(u", "), Names::number(waysWith(best)),
                     Names::number(Ways(carried).toBeatIt()), Names::number(atFirst))};
}

Steps<std::vector<Task>> Worksheets::aboutDials(Level level) {
    std::vector<Task> tasks;
    if (level == Level::Younger) {
        tasks = {addingUp("captures=3,blocks=1,edge=1"),
                 turningOneDial(),
                 {Kind::Explain,
                  tr("Which robot would you build for a big game: boxes or dials? Why?"),
                  {Handout::Lines()},
                  tr("Dials. A big game has too many positions for boxes, and dials also work in "
                     "new positions.")}};
        co_return tasks;
    }
    auto searching = bestSmallDials(withDials());
    co_yield searching;
    tasks = {
        addingUp("captures=3,exposed=-1,guarded=2,lets-through=-4"),
        settingAllDials(searching.result()),
        {Kind::Explain,
         tr("The dials store no position. Why can they play well on a board that they never saw?"),
         {Handout::Lines()},
         tr("The same clues come up on every board, so what was learned about a clue carries "
            "over.")},
        {Kind::Explain,
         tr("Name one way in which a chatbot is like the dials, and one way in which it is not."),
         {Handout::Lines()},
         tr("Like: it keeps numbers, generalises, and can be wrong. Unlike: it has billions of "
            "them, found its own clues, and was trained before you use it.")}};
    co_return tasks;
}

} // namespace hexapawn
