#include "ui/text/narrator.h"

#include "core/formats/rule_text.h"
#include "ui/text/names.h"

namespace hexapawn {
namespace {

constexpr int lossesBeforeHintOffer = 3;

} // namespace

Caption Narrator::of(const Scene& scene) {
    if (scene.waitsForChore) {
        return chore(scene);
    }
    if (scene.phase == Phase::Ready) {
        return ready(scene);
    }
    if (scene.phase >= Phase::Ending) {
        return result(scene);
    }
    if (scene.openNode() != nullptr) {
        return machineTurn(scene);
    }
    return {scene.mode == Mode::Play ? tr("You move")
                                     : tr("%1 moves").arg(Names::of(scene.humanSide())),
            Names::of(scene.game.moves(scene.table()).back()) + u'.', scene.humanSide()};
}

Caption Narrator::ready(const Scene& scene) {
    const Brain& brain = *scene.brain;
    const Side human = scene.humanSide();
    if (scene.mode == Mode::Training) {
        return {tr("The machine is training"), tr("A computer opponent plays in your place."),
                Icon::Train};
    }
    if (scene.mode == Mode::Past) {
        return {tr("Before game %1").arg(Names::number(scene.gameNumber())),
                tr("The boxes are as the machine had them then."), human};
    }
    if (const auto reason = brain.standstill(); reason && scene.game.turns() == 0) {
        return standstill(*reason);
    }
    if (brain.games() == 0 && scene.game.turns() <= 1) {
        return {human == Side::White ? tr("You are White. Click a pawn!")
                                     : tr("You are Black. Click a pawn!"),
                tr("Pawns step forward and capture diagonally. To win, reach the far side, take "
                   "every pawn, or leave the machine no move."),
                human};
    }
    if (scene.game.turns() <= 1 && brain.machineWinsInARow() >= lossesBeforeHintOffer &&
        !brain.isUnbeatable()) {
        return {tr("Your move"),
                tr("The machine keeps winning, but it can still be beaten. Would you like a hint?"),
                human, Offer::Hint};
    }
    if (scene.game.turns() == 0) {
        return {tr("Your move"),
                brain.isUnbeatable()
                    ? tr("It cannot lose any more. Try it, or reset the brain and teach it again.")
                    : tr("Click a pawn, then the square where it should go."),
                human};
    }
    return {tr("Your move"), sentences({lastDraw(scene), whyMirrored(scene)}),
            scene.game.draws(scene.table()).back().marker};
}

QString Narrator::lastDraw(const Scene& scene) {
    const Bead bead = scene.game.draws(scene.table()).back();
    return tr("Out of box %1 came %2: %3.")
        .arg(QString::number(numberOf(bead.box)), Names::the(bead.marker),
             Names::of(scene.game.moves(scene.table()).back()));
}

QString Narrator::whyMirrored(const Scene& scene) {
    const auto used = scene.usedBoxes();
    if (used.empty() || !used.back().mirrored) {
        return {};
    }
    return scene.brain->setup().boxes == BoxSet::Classic
               ? tr("This game began on the right, so each label is read in the mirror.")
               : tr("The label shows the mirror image, so it is turned over.");
}

Caption Narrator::machineTurn(const Scene& scene) {
    const int box = numberOf(scene.openNode()->box);
    if (scene.phase >= Phase::Draw) {
        return {tr("The machine draws a bead"), sentences({lastDraw(scene), whyMirrored(scene)}),
                scene.game.draws(scene.table()).back().marker};
    }
    const QString mirror = whyMirrored(scene);
    return {(scene.phase == Phase::Shake ? tr("The machine shakes box %1")
                                         : tr("The machine finds box %1"))
                .arg(box),
            mirror.isEmpty()
                ? tr("Its label looks just like the board. Each arrow has its own kind of bead.")
                : mirror,
            scene.brain->setup().side};
}

Caption Narrator::chore(const Scene& scene) {
    Caption caption{{}, {}, Icon::Hand, Offer::Chore};
    if (scene.phase == Phase::FindBox) {
        caption.title = tr("Find the box");
        caption.text = scene.table().node(scene.game.node()).mirrored
                           ? tr("This position is read in the mirror. Click the box that shows "
                                "the board with left and right swapped.")
                           : tr("Which label looks just like the board? Click that box.");
    } else if (scene.phase == Phase::Shake) {
        caption.title = tr("Shake box %1").arg(numberOf(scene.openNode()->box));
        caption.text = sentences({whyMirrored(scene), tr("Click it to shake a bead out.")});
    } else if (scene.game.machineWon()) {
        caption.title = tr("Reward it");
        caption.text = sentences(
            {ending(scene), tr("Click each bead that it drew, first to last, to add more.")});
    } else {
        caption.title = tr("Take out a bead");
        caption.text = sentences({tr("You win!"), ending(scene),
                                  scene.brain->setup().rule == Rule::Reward
                                      ? tr("Click each bead that the machine drew, first to last.")
                                      : tr("Which bead is to blame? Click it.")});
    }
    return caption;
}

QString Narrator::ending(const Scene& scene) {
    const bool machineWon = scene.game.machineWon();
    const bool toPlayer = scene.mode == Mode::Play;
    switch (scene.game.ending(scene.table()).value()) {
    case Ending::FarRank:
        if (machineWon) {
            return tr("Its pawn reached the far side.");
        }
        return toPlayer ? tr("Your pawn reached the far side.")
                        : tr("Its opponent reached the far side.");
    case Ending::AllCaptured:
        return machineWon ? tr("It captured every pawn.") : tr("The machine has no pawns left.");
    case Ending::Blocked:
        if (!machineWon) {
            return tr("The machine is blocked.");
        }
        return toPlayer ? tr("You are blocked and cannot move.") : tr("Its opponent is blocked.");
    case Ending::Resigned:
        return tr("Box %1 is empty, so the machine gives up.")
            .arg(numberOf(scene.table().node(scene.game.node()).box));
    }
    return {};
}

QString Narrator::lesson(const Scene& scene) {
    const Setup& setup = scene.brain->setup();
    const Draws draws = scene.game.draws(scene.table());
    if (!scene.game.teaches()) {
        return tr("Learning is paused, so no bead changes.");
    }
    if (scene.game.machineWon()) {
        return scene.lesson.empty()
                   ? tr("It keeps all its beads.")
                   : tr("Every box that it used gets %n more bead(s) of the kind drawn.", nullptr,
                        setup.rewards.win);
    }
    if (draws.empty()) {
        return tr("The machine drew no bead, so it cannot lose one.");
    }
    if (scene.lesson.empty()) {
        return setup.rule == Rule::Reward
                   ? tr("This rule takes no bead away.")
                   : tr("Every box that the machine used has only one bead, so none can be taken.");
    }
    if (setup.rule == Rule::Reward) {
        return tr("Every box that the machine used loses %n bead(s) of the kind drawn.", nullptr,
                  setup.rewards.loss);
    }
    const Bead bead = scene.lesson.back().bead;
    const QString sentence =
        bead == draws.back()
            ? tr("The machine's last move lost, so %1 leaves box %2.")
            : tr("Box %3 keeps its only bead, so an earlier move is to blame: %1 leaves box %2.")
                  .replace(QStringLiteral("%3"), QString::number(numberOf(draws.back().box)));
    return sentence.arg(Names::the(bead.marker), QString::number(numberOf(bead.box)));
}

Caption Narrator::result(const Scene& scene) {
    const Side machine = scene.brain->setup().side;
    Caption caption{tr("The machine wins"), {}, machine};
    if (!scene.game.machineWon()) {
        caption = {scene.mode == Mode::Play ? tr("You win!") : tr("The machine loses"),
                   {},
                   other(machine)};
    }
    if (scene.game.isOver()) {
        caption.text = sentences({ending(scene), lesson(scene)});
    }
    if (scene.phase != Phase::Ending && !scene.lesson.empty()) {
        caption.picture = scene.lesson[scene.change].bead.marker;
    }
    if (scene.celebrates()) {
        caption.title = tr("Now it is unbeatable!");
        caption.picture = Icon::Medal;
    }
    if (scene.phase == Phase::Over && scene.mode == Mode::Play) {
        caption.offer = Offer::PlayAgain;
    }
    return caption;
}

Caption Narrator::standstill(Standstill standstill) {
    return {tr("No more games"),
            sentences({RuleText::of(standstill), tr("Reset the brain to play again.")}),
            Icon::Stop};
}

QString Narrator::whyNeverUnbeatable(Outlook outlook) {
    switch (outlook) {
    case Outlook::LosingSide:
        return tr("Perfect play beats its side.");
    case Outlook::WinningBeadsLost:
        return tr("It has thrown away a winning bead that it needs.");
    case Outlook::NeverPunished:
        return tr("This rule takes no bead away.");
    default:
        return {};
    }
}

} // namespace hexapawn
