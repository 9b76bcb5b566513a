#include "ui/text/feedback.h"

#include "ui/text/names.h"

namespace hexapawn {

Caption Feedback::captionOf(const Playback& playback, const GameWords& words) {
    Caption narrated = Narrator(playback.scene(), words).caption();
    if (playback.remark() == nullptr) {
        return narrated;
    }
    Caption said =
        std::visit([&](const auto& remark) { return Feedback(playback.scene(), words).of(remark); },
                   *playback.remark());
    // Nothing may hide the way to go on.
    if (said.offer == Offer::Nothing && narrated.offer != Offer::Hint) {
        said.offer = narrated.offer;
    }
    return said;
}

Caption Feedback::of(const Nudge& nudge) const {
    Caption caption = Narrator(m_scene, m_words).caption();
    caption.title = nudge.title;
    return caption;
}

Caption Feedback::of(const Hint& hint) const {
    if (hint.move) {
        return {tr("Hint: %1").arg(m_words.moveName(*hint.move)),
                hint.chance >= 1
                    ? tr("Keep following the hints and you are sure to win.")
                    : tr("If you keep following the hints, your chance of winning is %1.")
                          .arg(Names::percent(hint.chance)),
                Icon::Hint};
    }
    if (m_scene.brain->isUnbeatable()) {
        return {tr("No hint can help"), tr("No win is left at all: the machine is unbeatable."),
                Icon::Hint};
    }
    return {tr("No win is left in this game"),
            tr("The machine can still be beaten, though. Try again in a new game."), Icon::Hint,
            Offer::PlayAgain};
}

Caption Feedback::of(HandsOnChosen /*chosen*/) {
    return {tr("Hands-on mode"),
            tr("Make your move. Then you find the machine's box and shake it, or press Space to "
               "have it done."),
            Icon::Hand};
}

Caption Feedback::of(const WrongPick& pick) const {
    if (m_scene.phase == Phase::Learn) {
        return {tr("Not that one"), whyNotThatBead(pick), Icon::Hand};
    }
    return {tr("Not box %1").arg(numberOf(pick.box)), m_words.mismatch(m_scene, pick.box),
            Icon::Hand};
}

QString Feedback::whyNotThatBead(const WrongPick& pick) const {
    const DrawnBeads beads = m_scene.drawnBeads();
    const auto* const drawn = std::ranges::find(beads, pick.box, &Bead::box);
    const BoxId wanted = m_scene.lesson[m_scene.change].bead.box;
    if (drawn == beads.end()) {
        return tr("The machine drew no bead from box %1 in this game.").arg(numberOf(pick.box));
    }
    if (pick.marker && pick.marker != drawn->marker) {
        return tr("That bead was not drawn. Out of box %1 came %2.")
            .arg(numberOf(pick.box))
            .arg(Names::the(drawn->marker));
    }
    if (m_scene.setup().rule.rewards()) {
        return tr("Go from the first move to the last: box %1 is next.").arg(numberOf(wanted));
    }
    if (drawn < std::ranges::find(beads, wanted, &Bead::box)) {
        return tr("That move came too early: the machine still had a choice after it.");
    }
    return tr("Box %1 must keep its only bead. Go back to the move before.")
        .arg(numberOf(pick.box));
}

Caption Feedback::gamesLearned(const QString& title, const Score& score) const {
    const Brain& brain = *m_scene.brain;
    const int games = score.games();
    Caption caption{
        title,
        (games == brain.games()
             ? tr("In %Ln game(s) the machine won %1 and lost %2.", nullptr, games)
             : tr("In %Ln more game(s) the machine won %1 and lost %2.", nullptr, games))
            .arg(Names::number(score.wins), Names::number(score.losses)),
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

Caption Feedback::of(const GamesImported& imported) const {
    return gamesLearned(tr("Games imported"), imported.score);
}

Caption Feedback::of(const GamesTrained& trained) const {
    const Brain& brain = *m_scene.brain;
    Caption caption = gamesLearned(trained.end == TrainingEnd::Done ? tr("Training is done")
                                                                    : tr("Training stopped"),
                                   trained.score);
    const bool hasPlayed = trained.score.games() > 0;
    QString reason;
    if (trained.end == TrainingEnd::Hopeless) {
        reason = trained.plan.teaches
                     ? sentences({tr("It can never become unbeatable."),
                                  Narrator::whyNeverUnbeatable(outlookOf(brain.machine()))})
                     : tr("Learning is paused, so it cannot become unbeatable.");
    } else if (const auto stuck = brain.standstill()) {
        reason = explain(*stuck);
    } else if (!hasPlayed && brain.isUnbeatable()) {
        reason = tr("It is unbeatable already.");
    }
    caption.text = sentences({hasPlayed ? caption.text : QString(), reason});
    return caption;
}

} // namespace hexapawn
