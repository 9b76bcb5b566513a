#include "ui/look/words/remark_captions.h"

#include "ui/look/words/dial_captions.h"
#include "ui/look/words/meter.h"
#include "ui/look/words/names.h"
#include "ui/look/words/onlooker_captions.h"
#include "ui/model/playback/advice.h"

namespace hexapawn {

Caption RemarkCaptions::captionOf(const Playback& playback, const GameWords& words) {
    const Scene& scene = playback.scene();
    Caption narrated = scene.hasOneMachine() ? SceneCaptions(scene, words).caption()
                                             : OnlookerCaptions(scene, words).caption();
    // A duel's own caption tells how a run has ended.
    if (playback.remark() == nullptr ||
        (scene.isDuel() && playback.remarkOf<GamesTrained>() != nullptr)) {
        return narrated;
    }
    Caption said =
        std::visit([&](const auto& remark) { return RemarkCaptions(scene, words).of(remark); },
                   *playback.remark());
    // Nothing may hide the way to go on.
    if (said.offer == Offer::Nothing && narrated.offer != Offer::Secret) {
        said.offer = narrated.offer;
    }
    said.otherOffer = narrated.otherOffer == said.offer ? Offer::Nothing : narrated.otherOffer;
    // Nor a move that the machine has made meanwhile.
    if (playback.announces() && scene.takesMoves() && scene.brain) {
        said.spoken = sentences({said.spoken, GameReport(scene, words).machinesMove()});
    }
    return said;
}

Caption RemarkCaptions::of(Secret /*secret*/) const {
    return {m_words.phrase(Phrase::Secret), {}, Icon::Hint, Offer::Challenges};
}

Caption RemarkCaptions::of(const Hint& hint) const {
    if (huntedMoveIn(m_scene)) {
        return SceneCaptions(m_scene, m_words).caption();
    }
    if (hint.move && hint.chance == 0) {
        return {tr("Try the white arrow!"), tr("No win is left, but you can draw."), Icon::Hint,
                Offer::Nothing, tr("Hint: %1").arg(m_words.moveName(*hint.move))};
    }
    if (hint.move) {
        QString luck = m_scene.hasDials() ? tr("You need luck too: my scores can tie.")
                                          : tr("You need luck too: a bead decides.");
        if (isGambleIn(m_scene, *hint.move)) {
            luck = SceneCaptions::gamble();
        }
        return {tr("Try the white arrow!"),
                hint.chance >= 1 ? tr("With hints you are sure to beat me.") : luck, Icon::Hint,
                Offer::Nothing,
                tr("Hint: %1").arg(m_words.moveName(*hint.move)) + ". " +
                    tr("If you keep following the hints, your chance of winning is %1.")
                        .arg(Names::percent(hint.chance))};
    }
    if (m_scene.brain->isUnbeatable()) {
        return {tr("No hint can help"), tr("No win is left at all."), Icon::Hint};
    }
    return {tr("No win is left in this game"), tr("Try a new one!"), Icon::Hint, Offer::PlayAgain};
}

Caption RemarkCaptions::of(HandsOnChosen /*chosen*/) {
    return {tr("Hands-on mode"), tr("Move, then find and shake the box yourself."), Icon::Hand,
            Offer::Nothing, tr("Space does the next chore for you.")};
}

Caption RemarkCaptions::of(RobotNamed /*named*/) const {
    const QString& name = m_scene.brain->name();
    return {name.isEmpty() ? tr("Now I have no name.") : tr("Hello, I am %1!").arg(name),
            {},
            Icon::Pencil};
}

Caption RemarkCaptions::of(const DialTurnedByHand& turn) const {
    return DialCaptions(m_scene, m_words).turnedByHand(turn);
}

Caption RemarkCaptions::of(const WrongPick& pick) const {
    if (m_scene.phase == Phase::Shake && pick.box == m_scene.node().box) {
        return {tr("That bead has gone"), tr("Take it out of the real box too."),
                LostMarker{pick.marker.value()}};
    }
    Caption caption = m_scene.phase == Phase::Learn
                          ? Caption{tr("Not that one"), whyNotThatBead(pick)}
                          : m_words.mismatch(m_scene, pick.box);
    caption.picture = Icon::Hand;
    caption.offer = Offer::Chore;
    return caption;
}

QString RemarkCaptions::whyNotThatBead(const WrongPick& pick) const {
    const PickedBeads beads = m_scene.pickedBeads();
    const auto* const picked = std::ranges::find(beads, pick.box, &Bead::box);
    const BoxId wanted = m_scene.lesson[m_scene.change].bead.box;
    if (picked == beads.end()) {
        return tr("I drew no bead from that box.");
    }
    if (pick.marker && pick.marker != picked->marker) {
        return tr("I didn't draw that bead.");
    }
    if (m_scene.setup().rule.changesEveryBox()) {
        return tr("Go in order: box %1 is next.").arg(m_scene.boxMap().numberOf(wanted));
    }
    return picked < std::ranges::find(beads, wanted, &Bead::box)
               ? tr("I still had a choice after that move.")
               : tr("A box keeps its only bead. Go back.");
}

Caption RemarkCaptions::gamesLearned(const QString& title, const Score& score) const {
    const Brain& brain = *m_scene.brain;
    Caption caption{
        title,
        tr("I won %1 and lost %2.").arg(Names::number(score.wins), Names::number(score.losses)),
        Icon::Train};
    if (score.draws > 0) {
        caption.text = tr("I won %1, drew %2 and lost %3.")
                           .arg(Names::number(score.wins), Names::number(score.draws),
                                Names::number(score.losses));
    }
    if (const int proved = brain.provedIn().value_or(0); proved > brain.games() - score.games()) {
        caption.title = tr("Now I am unbeatable!");
        caption.picture = Icon::Medal;
        caption.spoken = tr("Since game %1, no way to beat me is left.").arg(Names::number(proved));
        SceneCaptions::poseRiddle(caption, m_words);
    }
    return caption;
}

Caption RemarkCaptions::of(const GamesImported& imported) const {
    return gamesLearned(tr("Games imported"), imported.score);
}

Caption RemarkCaptions::of(const GamesTrained& trained) const {
    const Brain& brain = *m_scene.brain;
    Caption caption = gamesLearned(trained.end == TrainingEnd::Done ? tr("Training is done")
                                                                    : tr("Training stopped"),
                                   trained.score);
    if (trained.end == TrainingEnd::Hopeless) {
        caption.spoken = sentences(
            {caption.text, SceneCaptions::whyNeverUnbeatable(unbeatabilityOf(brain.learner()))});
        caption.text = trained.plan.teaches ? tr("I can never become unbeatable.")
                                            : tr("Learning is paused, so I learn nothing.");
    } else if (trained.end == TrainingEnd::GameLimit && !trained.plan.games && m_scene.hasDials()) {
        caption.spoken = sentences({caption.text, explain(CannotPlay::GameLimit)});
        caption.text = tr("100,000 games! I may never be unbeatable.");
    } else if (const auto stuck = brain.cannotPlay()) {
        caption.spoken = caption.text;
        caption.text = SceneCaptions::cannotPlay(*stuck).text;
    } else if (trained.score.games() == 0) {
        caption.text = brain.isUnbeatable() ? tr("I am unbeatable already.") : QString();
    } else if (brain.setup().rule.changesEveryBox() &&
               Meter::beatsOnlyTheCareless(brain.learner())) {
        caption.spoken = caption.text;
        caption.title = tr("I only beat careless players!");
        caption.text =
            tr("An expert still wins %1 of 100.")
                .arg(Meter::ofAHundred(m_scene.analysis->bestPlay.chanceAt(NodeId::Start)));
    }
    return caption;
}

} // namespace hexapawn
