#include "ui/look/words/scene_captions.h"

#include "ui/look/words/dial_captions.h"
#include "ui/look/words/names.h"
#include "ui/look/words/pointing.h"
#include "ui/model/playback/advice.h"

namespace hexapawn {

Caption SceneCaptions::caption() const {
    Caption caption = captionOfEvent();
    if (m_scene.mode == Mode::Past) {
        caption.offer = Offer::Present;
    } else if (m_scene.guide && caption.otherOffer == Offer::Nothing &&
               m_scene.guideStep() != GuideStep::Farewell) {
        caption.otherOffer = Offer::SkipGuide;
    } else if (m_scene.hunt && caption.otherOffer == Offer::Nothing) {
        caption.otherOffer = Offer::StopHunt;
    }
    return caption;
}

Caption SceneCaptions::captionOfEvent() const {
    if (m_scene.waitsToShakeAgain()) {
        const Move hunted = m_scene.hunt.value().moves()[m_scene.game.turns() - 1];
        const Marker wanted =
            m_scene.openNode()->beadOf(m_scene.openNode()->branchOf(hunted).value()).marker;
        return {tr("Oops, another bead!"),
                tr("I learn nothing when I win. Shake again?"),
                MissedMarker{m_scene.misses, wanted},
                Offer::ShakeAgain,
                sentences({m_report.lastMove(),
                           tr("The bead for your flag: %1.").arg(Names::of(wanted))}),
                Offer::PlayOn};
    }
    if (const auto step = m_scene.guideStep();
        step && (step != GuideStep::Winning || (!m_scene.hunt && suggestionIn(m_scene)))) {
        return guide(*step);
    }
    if (m_scene.guide && m_scene.guide->progress() == GuideStep::HowToWin) {
        return guide(GuideStep::HowToMove); // No box has been introduced yet.
    }
    if (m_scene.waitsForChore) {
        return chore();
    }
    if (m_scene.phase == Phase::Ready) {
        return ready();
    }
    // The player's own move needs no caption of its own, so it shows the one that comes next.
    const bool isOver = m_scene.game.isOver() && m_scene.nodeOfTurn() == nullptr;
    return isOver || m_scene.showsResult() ? result() : machineTurn();
}

Caption SceneCaptions::guide(GuideStep step) const {
    const Side player = m_scene.playerSide();
    const auto move = suggestionIn(m_scene);
    const QString arrow = move ? m_words.moveName(*move) + u'.' : QString();
    switch (step) {
    case GuideStep::HowToMove:
        return {m_words.phrase(Phrase::FollowTheArrow), m_words.phrase(Phrase::MovesInBrief),
                player, Offer::Nothing, sentences({arrow, m_words.phrase(Phrase::RulesInBrief)})};
    case GuideStep::HowToWin:
        return {tr("To win:"), m_words.phrase(Phrase::WaysToWin), Icon::Flag, Offer::Next};
    case GuideStep::TheBox:
        return {m_scene.node().labelling == Symmetry::Identity
                    ? tr("Help me find my box!")
                    : m_words.phrase(Phrase::ReadsBoxTurned),
                tr("Which one looks like this?"), Icon::Box, Offer::Nothing,
                sentences({m_words.describe(m_scene.game.position()),
                           tr("Space finds the box for you.")})};
    case GuideStep::TheBead:
        return {tr("A bead came out!"), m_words.phrase(Phrase::BeadChooses),
                m_scene.pickedBeads().back().marker, Offer::Next, m_report.lastMove()};
    case GuideStep::Winning: {
        QString warning = isGambleIn(m_scene, *move) ? gamble() : QString();
        if (m_scene.analysis->ways.toBeatIt(m_scene.nodeOnBoard()) == 0) {
            warning = tr("No win is left, but you can draw.");
        }
        return {warning.isEmpty() ? tr("Follow the white arrow to win!")
                                  : tr("Try the white arrow!"),
                warning, player, Offer::Nothing,
                sentences({m_report.lastMove(), tr("Hint: %1").arg(arrow)})};
    }
    case GuideStep::LostBead:
        return {tr("You win!"),
                m_scene.blamesOneBead()
                    ? clickOrTouch(tr("That bead made me lose. Click it!"),
                                   tr("That bead made me lose. Touch it!"))
                    : clickOrTouch(tr("All my beads lost. Click the first one."),
                                   tr("All my beads lost. Touch the first one.")),
                m_scene.lesson[m_scene.change].bead.marker, Offer::Next,
                sentences({m_report.ending(), m_report.lessonInFull()})};
    case GuideStep::Farewell:
        break;
    }
    if (m_scene.setup().rule.changesEveryBox()) {
        return {tr("I will draw those beads less often."), tr("Keep teaching me!"), Icon::Box,
                Offer::PlayAgain};
    }
    return {tr("I can't make that mistake again."), tr("Every win cuts down flags!"), Icon::Flag,
            Offer::PlayAgain};
}

Caption SceneCaptions::ready() const {
    const Brain& brain = *m_scene.brain;
    const Side player = m_scene.playerSide();
    if (m_scene.mode == Mode::Training) {
        return {tr("I am practising!"), tr("A computer plays in your place."), Icon::Train};
    }
    if (m_scene.mode == Mode::Past) {
        return {tr("Before game %1").arg(Names::number(m_scene.gameNumber())),
                m_scene.hasDials() ? tr("My dials are as they were then.")
                                   : tr("My boxes are as they were then."),
                player};
    }
    if (const auto move = huntedMoveIn(m_scene)) {
        return {tr("Follow the white arrow!"), tr("It leads to your flag."), Icon::Flag,
                Offer::Nothing,
                sentences({m_report.machinesMove(), tr("Hint: %1").arg(m_words.moveName(*move))})};
    }
    if (m_scene.hunt) {
        return {tr("No flag lies this way."), tr("Play on, or start again."), Icon::Flag,
                Offer::NextFlag, m_report.machinesMove()};
    }
    if (m_scene.game.turns() == 0 || (m_scene.game.turns() == 1 && brain.isUnbeatable())) {
        return opening();
    }
    Caption caption = machineTurn();
    if (const QString report = m_words.report(m_scene.game.moves().back()); !report.isEmpty()) {
        caption.title = report;
    }
    caption.text = tr("Your move.");
    if (m_scene.game.turns() == 1 && brain.games() == 0) {
        caption.title = m_words.invitation(player);
        caption.text = m_words.briefing();
    } else if (m_scene.game.turns() == 1 && offersHunt(m_scene) && bestMoveIn(m_scene) &&
               m_scene.analysis->ways.toBeatIt(m_scene.nodeOnBoard()) > 0) {
        caption.offer = Offer::Hunt;
    }
    return caption;
}

Caption SceneCaptions::opening() const {
    const Brain& brain = *m_scene.brain;
    const Side player = m_scene.playerSide();
    if (const auto reason = brain.cannotPlay()) {
        return cannotPlay(*reason);
    }
    if (brain.games() == 0) {
        const QString briefing = m_words.briefing();
        return {m_words.invitation(player), briefing, player, Offer::Nothing,
                briefing.isEmpty() ? m_words.phrase(Phrase::RulesInBrief) : QString()};
    }
    if (brain.isUnbeatable()) {
        Caption caption{tr("Your move."), tr("I can't lose any more. Try me!"), player,
                        Offer::Challenges, m_report.lastMove()};
        poseRiddle(caption, m_words);
        return caption;
    }
    if (offersHunt(m_scene)) {
        return {tr("You can still beat me."), tr("Shall we hunt a flag?"), Icon::Flag, Offer::Hunt};
    }
    if (const auto better = suggestionIn(m_scene)) {
        QStringList hopeless;
        for (const Move move : hopelessOpeningsIn(m_scene)) {
            hopeless << m_words.moveName(move);
        }
        return {m_words.phrase(Phrase::TryAnotherOpening),
                tr("The crossed-out first moves can't beat me now."), player, Offer::Nothing,
                tr("Crossed out: %1. Better: %2.")
                    .arg(hopeless.join(u", "), m_words.moveName(*better))};
    }

    return {tr("Your move."), m_words.phrase(Phrase::HowToMove), player};
}

Caption SceneCaptions::machineTurn() const {
    if (m_scene.hasDials()) {
        return DialCaptions(m_scene, m_words).turn();
    }
    // The title is the same from the player's move to the next, so it tells nothing ahead.
    const bool isToPick = m_scene.game.toMove() == m_scene.setup().side;
    if (isToPick && !m_scene.node().opensBox()) {
        return {tr("Only one move is left."), tr("I need no box."), m_scene.setup().side};
    }
    const UsedBox used = isToPick ? UsedBox{m_scene.node().box, m_scene.node().labelling, {}}
                                  : m_scene.usedBoxes().back();
    Caption caption{tr("I can't think. I let a bead choose!"), {}, Icon::Box};
    const auto lostArrows = std::ranges::count(m_scene.boxMap().beadsOf(used.box), 0,
                                               [&](Bead bead) { return m_scene.count(bead); });
    if (lostArrows > 0) {
        caption.title =
            m_words.phrase(lostArrows == 1 ? Phrase::OneBeadIsGone : Phrase::BeadsAreGone);
        caption.picture = LostMarker{m_scene.rarestBeadOf(used.box).marker};
    } else if (used.labelling != Symmetry::Identity) {
        caption.title = m_words.phrase(Phrase::ReadsBoxTurned);
    }
    caption.spoken =
        sentences({m_report.lastMove(), used.picked ? m_report.whyTurned() : QString()});
    if (used.picked && lostArrows == 0 && (m_scene.phase != Phase::Pick || m_scene.progress >= 1)) {
        caption.picture = *used.picked;
    }
    return caption;
}

Caption SceneCaptions::chore() const {
    Caption caption{{}, {}, Icon::Hand, Offer::Chore};
    if (m_scene.phase == Phase::FindBox) {
        caption.title = tr("Find my box!");
        caption.text = m_scene.node().labelling != Symmetry::Identity
                           ? m_words.phrase(Phrase::FindTurnedBox)
                           : tr("Which one looks just like the board?");
    } else if (m_scene.phase == Phase::Shake) {
        caption.title = tr("Shake box %1").arg(m_scene.boxMap().numberOf(m_scene.openNode()->box));
        caption.text = tr("Click it, or the bead that really came out.");
        caption.spoken =
            sentences({m_report.whyTurned(), tr("A number key picks that bead of the box.")});
    } else {
        caption.title =
            m_scene.lesson[m_scene.change].amount > 0 ? tr("Reward me!") : tr("You win!");
        caption.text = m_scene.setup().rule.changesEveryBox()
                           ? tr("Click each bead that I drew, first to last.")
                           : tr("Which bead is to blame? Click it.");
        caption.spoken = m_report.ending();
    }
    return caption;
}

Caption SceneCaptions::result() const {
    const Side machine = m_scene.setup().side;
    Caption caption{tr("I win!"), {}, machine};
    if (m_scene.game.isOver()) {
        if (m_scene.value() == Value::Draw) {
            caption.title = tr("A draw");
        } else if (m_scene.value() == Value::Loss) {
            const bool isYours = m_scene.mode == Mode::Play;
            caption = {isYours ? tr("You win!") : tr("I lose!"), {}, Icon::Flag};
        }
        caption.text = m_report.upshot();
        if (m_scene.phase == Phase::Ending && m_scene.isFirstWin() && m_scene.mode == Mode::Play) {
            caption.title = tr("Hooray, your first win!");
        }
        if (m_scene.showsResult()) {
            QStringList facts{m_report.machinesMove(), m_report.ending(), m_report.lessonInFull()};
            facts.removeAll(caption.text);
            caption.spoken = sentences(facts);
        }
    }
    if (m_scene.phase != Phase::Ending && !m_scene.lesson.empty()) {
        const auto [bead, amount] = m_scene.lesson[m_scene.change];
        caption.picture = bead.marker;
        if (amount < 0) {
            caption.picture = LostMarker{bead.marker, true};
        }
    }
    if (m_scene.phase == Phase::TurnDial) {
        caption.picture = static_cast<Clue>(m_scene.change);
    }
    if (m_scene.celebrates()) {
        caption.title = tr("Now I am unbeatable!");
        caption.text = tr("You taught me. Thank you!");
        caption.picture = Icon::Medal;
    }
    if (m_scene.phase == Phase::Over && m_scene.mode == Mode::Play) {
        offerWhatComesNext(caption);
    }
    return caption;
}

void SceneCaptions::offerWhatComesNext(Caption& caption) const {
    caption.offer = m_scene.hunt ? Offer::NextFlag : Offer::PlayAgain;
    if (m_scene.celebrates()) {
        caption.offer = Offer::Challenges;
        caption.otherOffer = Offer::PlayAgain;
        poseRiddle(caption, m_words);
    } else if (offersHunt(m_scene)) {
        caption.text = m_report.wasLucky() ? tr("Just luck! Shall we hunt a flag?")
                                           : tr("Shall we hunt a flag together?");
        caption.offer = Offer::Hunt;
        caption.otherOffer = Offer::PlayAgain;
    }
}

void SceneCaptions::poseRiddle(Caption& caption, const GameWords& words) {
    if (const QString riddle = words.phrase(Phrase::Riddle); !riddle.isEmpty()) {
        caption.text = riddle;
        caption.offer = Offer::Secret;
    }
}

QString SceneCaptions::gamble() {
    return tr("A gamble: I may miss my own win.");
}

Caption SceneCaptions::cannotPlay(CannotPlay cannotPlay) {
    return {tr("No more games"),
            cannotPlay == CannotPlay::GameLimit ? tr("100,000 is the limit. Reset the brain.")
                                                : tr("My first boxes are empty. Reset my brain."),
            Icon::Stop, Offer::Nothing, explain(cannotPlay)};
}

QString SceneCaptions::whyNeverUnbeatable(Unbeatability unbeatability) {
    switch (unbeatability) {
    case Unbeatability::LosingSide:
        return tr("Perfect play beats its side.");
    case Unbeatability::WinningBeadsLost:
        return tr("It has thrown away a winning bead that it needs.");
    case Unbeatability::NeverPunished:
        return tr("This rule takes no bead away.");
    default:
        return {};
    }
}

} // namespace hexapawn
