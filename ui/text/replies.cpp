#include "ui/text/replies.h"

#include "core/formats/rule_text.h"
#include "ui/text/names.h"

#include <QLocale>

namespace hexapawn {

Caption Replies::wrongMove(const Scene& scene, MoveFault fault) {
    return {tr("Not that way"), RuleText::of(fault), scene.humanSide()};
}

Caption Replies::pickAPawn(const Scene& scene) {
    // Only the title changes, so that a stray click does not wipe out what the machine did.
    Caption caption = Narrator::of(scene);
    caption.title = scene.humanSide() == Side::White ? tr("First click a white pawn")
                                                     : tr("First click a black pawn");
    return caption;
}

Caption Replies::stuckPawn(const Scene& scene) {
    return {tr("That pawn is stuck"),
            tr("Its way is blocked and it has nothing to capture. Try another."),
            scene.humanSide()};
}

Caption Replies::hint(const Brain& brain, std::optional<Move> move, double chance) {
    if (move) {
        return {tr("Hint: %1").arg(Names::of(*move)),
                chance >= 1 ? tr("Keep following the hints and you are sure to win.")
                            : tr("If you keep following the hints, your chance of winning is %1.")
                                  .arg(Names::percent(chance)),
                Icon::Hint};
    }
    if (brain.isUnbeatable()) {
        return {tr("No hint can help"), tr("No win is left at all: the machine is unbeatable."),
                Icon::Hint};
    }
    return {tr("No win is left in this game"),
            tr("The machine can still be beaten, though. Try again in a new game."), Icon::Hint,
            Offer::PlayAgain};
}

Caption Replies::handsOn() {
    return {tr("Hands-on mode"),
            tr("Make your move. Then you find the machine's box and shake it, or press Space to "
               "have it done."),
            Icon::Hand};
}

Caption Replies::wrongBox(const Scene& scene, BoxId picked,
                          const std::vector<Square>& differences) {
    const Node& node = scene.table().node(scene.game.node());
    QStringList squares;
    for (const Square square : differences) {
        squares << textOf(square);
    }
    QString text = (node.mirrored ? tr("Read in the mirror, it differs from the board on %1.")
                                  : tr("It differs from the board on %1."))
                       .arg(QLocale().createSeparatedList(squares));
    if (scene.table().box(node.box).twin == picked) {
        text = node.mirrored ? tr("It looks like the board, but this whole game is read in the "
                                  "mirror. Find its mirror twin.")
                             : tr("Close! This is the mirror twin, with left and right swapped.");
    }
    return {tr("Not box %1").arg(numberOf(picked)), text, Icon::Hand};
}

Caption Replies::wrongBead(const Scene& scene, BoxId box, std::optional<Marker> picked) {
    const Draws draws = scene.game.draws(scene.table());
    const auto* const drawn = std::ranges::find(draws, box, &Bead::box);
    const BoxId wanted = scene.lesson[scene.change].bead.box;
    QString text;
    if (drawn == draws.end()) {
        text = tr("The machine drew no bead from box %1 in this game.").arg(numberOf(box));
    } else if (picked && picked != drawn->marker) {
        text = tr("That bead was not drawn. Out of box %1 came %2.")
                   .arg(numberOf(box))
                   .arg(Names::the(drawn->marker));
    } else if (scene.brain->setup().rule == Rule::Reward) {
        text = tr("Go from the first move to the last: box %1 is next.").arg(numberOf(wanted));
    } else if (drawn < std::ranges::find(draws, wanted, &Bead::box)) {
        text = tr("That move came too early: the machine still had a choice after it.");
    } else {
        text = tr("Box %1 must keep its only bead. Go back to the move before.").arg(numberOf(box));
    }
    return {tr("Not that one"), text, Icon::Hand};
}

Caption Replies::gamesLearned(const Brain& brain, const QString& title, int games, int won) {
    Caption caption{
        title,
        (games == brain.games()
             ? tr("In %Ln game(s) the machine won %1 and lost %2.", nullptr, games)
             : tr("In %Ln more game(s) the machine won %1 and lost %2.", nullptr, games))
            .arg(Names::number(won), Names::number(games - won)),
        Icon::Train};
    if (const int proved = brain.provedIn().value_or(0); proved > brain.games() - games) {
        caption = {
            tr("Now it is unbeatable!"),
            sentences({caption.text,
                       tr("Since game %1, no way to beat it is left.").arg(Names::number(proved))}),
            Icon::Medal};
    }
    return caption;
}

Caption Replies::imported(const Brain& before, const Brain& after) {
    return gamesLearned(after, tr("Games imported"), after.games() - before.games(),
                        after.machineWins() - before.machineWins());
}

Caption Replies::trained(const Training& training, std::optional<TrainingEnd> end) {
    const Brain& brain = training.brain();
    Caption caption = gamesLearned(
        brain, end == TrainingEnd::Done ? tr("Training is done") : tr("Training stopped"),
        training.played(), training.won());
    QString reason;
    if (end == TrainingEnd::Hopeless) {
        reason = training.plan().teaches
                     ? sentences({tr("It can never become unbeatable."),
                                  Narrator::whyNeverUnbeatable(outlookOf(brain.machine()))})
                     : tr("Learning is paused, so it cannot become unbeatable.");
    } else if (const auto stuck = brain.standstill()) {
        reason = RuleText::of(*stuck);
    } else if (training.played() == 0 && brain.isUnbeatable()) {
        reason = tr("It is unbeatable already.");
    }
    caption.text = sentences({training.played() > 0 ? caption.text : QString(), reason});
    return caption;
}

} // namespace hexapawn
