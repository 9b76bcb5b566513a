#include "ui/pages/lessons/plan.h"

#include "ui/pages/lessons/inquiries.h"

namespace hexapawn {
namespace {

using Destination = Link::Destination;
using Extra = PlanStep::Extra;

Link toMachine(LearnerKind learner, bool isHandsOn = false) {
    return {.setup = Setup().with(learner),
            .destination = Destination::Machine,
            .isHandsOn = isHandsOn};
}

PlanStep findingOut(int minutes, Inquiry inquiry, const QString& doing, const Exchange& question) {
    return {minutes, Inquiries::nameOf(inquiry), doing, question, {.question = inquiry}};
}

} // namespace

QString Plan::titleOf(LessonId lesson) {
    return QStringList{tr("The matchboxes"), tr("Invent a game"), tr("From boxes to AI")}.at(
        static_cast<int>(lesson));
}

QString Plan::numberOf(LessonId lesson) {
    return tr("Lesson %1").arg(static_cast<int>(lesson) + 1);
}

Plan Plan::of(LessonId lesson) {
    return std::array{matchboxes, inventing, fromBoxesToAi}.at(static_cast<int>(lesson))();
}

QString Plan::minutesOf(int step) const {
    const int start = std::transform_reduce(steps.begin(), steps.begin() + step, 0, std::plus(),
                                            std::mem_fn(&PlanStep::minutes));
    return QStringLiteral("%1–%2").arg(start).arg(start + steps.at(step).minutes);
}

QString Plan::printing() {
    return tr("Print a worksheet and the exit questions for each pupil, and the key for yourself. "
              "If Hexapawn is new to you, read the Background page.");
}

PlanStep Plan::lastStep(int minutes, LessonId lesson) {
    return {minutes,
            exitHeading(),
            tr("Each pupil answers the three questions alone, and hands them in."),
            {},
            {.exitQuestionsOf = static_cast<int>(lesson) + 1}};
}

Plan Plan::matchboxes() {
    return {
        .aims = {tr("A machine can learn without understanding: it tries moves by chance, and "
                    "drops those that lose."),
                 tr("What this machine knows can be seen and counted.")},
        .preparation = {printing(),
                        tr("You need a projector, and a device for each pair. Without devices, "
                           "print the kit's flat cards, and give each group a die.")},
        .steps = {{5,
                   tr("The rules"),
                   tr("Two pupils play on the screen. A pawn steps ahead or takes on a slant. "
                      "Reach the far side, or leave the other side without a move."),
                   {tr("Could a heap of matchboxes learn this game?"),
                    tr("Collect guesses, and come back to them at the end.")},
                   {.setup = Setup(), .destination = Destination::TwoPeople}},
                  {12,
                   tr("The class plays the machine"),
                   tr("A pupil finds each box and shakes it. After a win, stop before the bead "
                      "goes. Press Hint if no win comes."),
                   {tr("Which bead is to blame?"),
                    tr("The last one for which the machine had a choice. Every bead in a box is "
                       "equally likely.")},
                   toMachine(LearnerKind::Boxes, true),
                   Extra::NewMachine},
                  {13,
                   tr("Pairs teach their own machine"),
                   tr("Pupils predict on the worksheet first, and then play."),
                   {tr("Why do flags fall only when the machine loses?"),
                    tr("A flag is a game that you can still win. Only a loss takes a bead, and "
                       "with it every flag behind that bead.")},
                   toMachine(LearnerKind::Boxes)},
                  {6,
                   tr("A coach finishes the job"),
                   tr("Watch for a minute, until the machine is unbeatable. Then let a confident "
                      "pupil try."),
                   {tr("Is the machine thinking now?"),
                    tr("No. It still picks beads by chance, but the beads that lose are gone.")},
                   toMachine(LearnerKind::Boxes),
                   Extra::Training},
                  {4,
                   tr("The fastest teacher"),
                   tr("Let the class vote, and click its guess."),
                   {tr("Do you learn more from winning or from losing?"),
                    tr("This machine learns only from losing, so the opponent who wins most "
                       "teaches fastest.")},
                   {.experiment = RaceTopic::Teacher}},
                  lastStep(5, LessonId::Matchboxes)},
        .misunderstandings = {{tr("“The machine thinks ahead.”"),
                               tr("It only shakes a box. Let a pupil do its work by hand.")},
                              {tr("“Somebody put the good moves in.”"),
                               tr("A new machine has a bead for every move, good or bad. People "
                                  "chose only the rule for learning.")},
                              {tr("“Every game makes it better.”"),
                               tr("A game that it wins changes nothing.")}},
        .exitQuestions = {
            {tr("Where is what the machine knows?"),
             tr("In its boxes: in which beads are left, and which have gone.")},
            {tr("Does the machine learn when it wins?"), tr("No. Only a loss takes a bead.")},
            {tr("Does the machine understand the game? How can you tell?"),
             tr("No. Anyone can work the boxes without knowing the rules.")}}};
}

Plan Plan::inventing() {
    const Link workshop{.destination = Destination::Workshop};
    return {
        .aims = {tr("One way of learning works for many games."),
                 tr("A slightly larger game needs far more boxes, and far more games to learn.")},
        .preparation = {printing(),
                        tr("You need a projector, and a device for each pair. Without devices, "
                           "pairs draw their games, and try them in turn on your screen.")},
        .steps =
            {{5,
              tr("Looking back"),
              tr("Play one game against a new machine."),
              {tr("What would the machine need for another game?"),
               tr("A box for each position, and a bead for each move. The rule for learning stays "
                  "the same.")},
              toMachine(LearnerKind::Boxes),
              Extra::NewMachine},
             {8,
              tr("Change one thing"),
              tr("Pupils predict on the worksheet. Then add a column, add a row and put down a "
                 "rock, and watch the heap of boxes."),
              {tr("Will the heap grow or shrink?"),
               tr("More room and more pawns make it grow. A rock usually makes it shrink.")},
              workshop},
             {14,
              tr("Pairs invent a game"),
              tr("Each pair changes one thing at a time, notes what happens, and names its game."),
              {tr("Is your game fair?"), tr("If a game cannot be drawn, one side can always force "
                                            "a win. The page says which.")},
              workshop},
             {9,
              tr("Teach a machine your game"),
              tr("Each pair starts a machine for its game, and beats it a few times. Then the "
                 "pairs change seats."),
              {tr("Who told the machine how to play your game well?"),
               tr("Nobody. It was given the legal moves, and told when it had lost.")},
              workshop},
             {4,
              tr("Which game is learned fastest?"),
              tr("Let the class vote, and click its guess."),
              {tr("Why do some games take so much longer?"),
               tr("Each box must learn alone, so more boxes need more games.")},
              {.experiment = RaceTopic::Game}},
             lastStep(5, LessonId::Inventing)},
        .misunderstandings =
            {{tr("“A machine that knows one game can play the next.”"),
              tr("Its boxes show other positions, so it starts again from nothing.")},
             {tr("“Twice the board needs twice the boxes.”"),
              tr("Positions multiply. Compare the heaps for 3×3 and 4×4.")}},
        .exitQuestions = {
            {tr("What makes a game need more boxes?"),
             tr("More positions: more squares, more pawns or more ways to move.")},
            {tr("What stays the same when the machine learns a new game?"),
             tr("The rule: pick a bead by chance, and take it away after a loss.")},
            {tr("Could matchboxes learn chess? Why, or why not?"),
             tr("Not in practice. Chess has far too many positions for a box each.")}}};
}

Plan Plan::fromBoxesToAi() {
    return {
        .aims = {tr("Today's AI keeps numbers, not a list of cases, and so can handle cases that "
                    "it never saw. That is generalising."),
                 tr("It learns what it is shown, and can be good without being right.")},
        .preparation =
            {printing(),
             tr("You need a projector, and a device for each pair. Without devices, pupils take "
                "turns at your screen."),
             tr("Pupils should know the matchboxes, from lesson 1. With eight-year-olds, take two "
                "lessons, and read the questions aloud. The Explain tasks are for homework.")},
        .steps =
            {findingOut(4, Inquiry::TooManyBoxes, tr("Let the class vote, and click its guess."),
                        {tr("What could a machine keep in place of boxes?"),
                         tr("Rules of thumb that work in many positions.")}),
             {8,
              tr("Meet the dial machine"),
              tr("The class plays until it has won twice. After the first win, read out the sums. "
                 "Press Hint if no win comes."),
              {tr("Which dials turned, and why?"),
               tr("The clues of the winner's moves went up, and those of the machine's moves down. "
                  "A good clue can get the blame, and then flags come back.")},
              toMachine(LearnerKind::Dials),
              Extra::NewMachine},
             {11,
              tr("Pairs turn the dials"),
              tr("Pupils add up the scores on the worksheet, and then set the dials by hand."),
              {tr("Can you set the dials better than the machine learns to?"),
               tr("With eight dials, yes. With billions, nobody can: that is why machines are "
                  "trained.")},
              toMachine(LearnerKind::Dials),
              Extra::NewMachine},
             findingOut(
                 4, Inquiry::Generalising, tr("Let the class vote, and click its guess."),
                 {tr("How can the dials know a position that they never saw?"),
                  tr("They know its clues. Every game teaches them about all positions at once.")}),
             findingOut(4, Inquiry::OneOpening,
                        tr("Let the class vote. Dials generalise only from their practice, and "
                           "this time that is one-sided."),
                        {tr("Where could this be unfair to people?"),
                         tr("A program that has heard only adults may not understand children. "
                            "This is called bias.")}),
             findingOut(6, Inquiry::NotPerfect,
                        tr("Let the class vote. Then press “Find the weak spot”. A pupil plays, "
                           "and may press Hint."),
                        {tr("Would you have found the weak spot by watching the machine win?"),
                         tr("Hardly: winning often proves nothing. The card “My mistake” shows the "
                            "weak spot, where a losing move had the highest score. Turning dials "
                            "can mend that, and can open new ways.")}),
             {4,
              tr("And a chatbot?"),
              tr("Read the table together."),
              {tr("Is a chatbot more like the boxes or the dials?"),
               tr("The dials. But it has billions, found its own clues, and does not learn while "
                  "you chat.")},
              {.showsComparison = true}},
             lastStep(4, LessonId::FromBoxesToAi)},
        .misunderstandings = {{tr("“AI stores every case.”"),
                               tr("The dials store no position, and still play new ones.")},
                              {tr("“AI learns while I use it.”"),
                               tr("These robots do. Most AI is trained first, and then used as it "
                                  "is, as with Game > Pause learning.")},
                              {tr("“With enough practice, AI is always right.”"),
                               tr("After a thousand games, the dials still have weak spots.")}},
        .exitQuestions = {
            {tr("Does a chatbot keep an answer for every question, as the boxes keep a move?"),
             tr("No. It keeps numbers, like the dials, and works out each answer.")},
            {tr("An AI is shown only one kind of example. What can go wrong?"),
             tr("It may fail on the other kinds, and so be unfair.")},
            {tr("An AI is right nine times in ten. What should you do with its next answer?"),
             tr("Check it if it matters. Good is not perfect.")}}};
}

} // namespace hexapawn
