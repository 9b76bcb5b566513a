#include "ui/look/words/scene_captions.h"

#include "ui/look/words/names.h"
#include "ui/model/playback/advice.h"

namespace hexapawn {
namespace {

constexpr int lossesBeforeHintOffer = 3;

} // namespace

Caption SceneCaptions::caption() const {
    Caption caption = captionOfEvent();
    if (m_scene.mode == Mode::Past) {
        caption.offer = Offer::Present;
    }
    return caption;
}

Caption SceneCaptions::captionOfEvent() const {
    if (const auto step = m_scene.guideStep();
        step && (step != GuideStep::Winning || suggestionIn(m_scene))) {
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
    const bool isOver = m_scene.game.isOver() && m_scene.openNode() == nullptr;
    return isOver || m_scene.showsResult() ? result() : machineTurn();
}

Caption SceneCaptions::guide(GuideStep step) const {
    const Side player = m_scene.playerSide();
    const auto move = suggestionIn(m_scene);
    const QString arrow = move ? m_words.moveName(*move) + u'.' : QString();
    switch (step) {
    case GuideStep::HowToMove:
        return {m_words.phrase(Phrase::FollowTheArrow), m_words.phrase(Phrase::HowToMove), player,
                Offer::Nothing, sentences({arrow, m_words.phrase(Phrase::RulesInBrief)})};
    case GuideStep::HowToWin:
        return {m_words.phrase(Phrase::WaysToWin),
                {},
                Icon::Flag,
                Offer::Next,
                m_words.examples(Topic::Winning).join(u". ") + u'.'};
    case GuideStep::TheBox:
        return {tr("The machine thinks with boxes."), tr("Click the one like the board!"),
                Icon::Box, Offer::Next, m_report.whyTurned()};
    case GuideStep::TheBead:
        return {tr("A bead comes out."), m_words.phrase(Phrase::BeadChooses),
                m_scene.pickedBeads().back().marker, Offer::Next, m_report.lastMove()};
    case GuideStep::Winning: {
        const bool isGamble = isGambleIn(m_scene, *move);
        return {isGamble ? tr("Try the white arrow!") : tr("Follow the white arrow to win!"),
                isGamble ? gamble() : QString(), player, Offer::Nothing,
                sentences({m_report.lastMove(), tr("Hint: %1").arg(arrow)})};
    }
    case GuideStep::LostBead:
        return {tr("You win!"),
                m_scene.blamesOneBead() ? tr("Now click the bead that made it lose.")
                                        : tr("All its beads lost. Click the first one."),
                m_scene.lesson[m_scene.change].bead.marker, Offer::Next,
                sentences({m_report.ending(), m_report.lessonInFull()})};
    case GuideStep::Farewell:
        break;
    }
    if (m_scene.setup().rule.changesEveryBox()) {
        return {tr("It will pick those moves less often."), tr("Keep teaching it!"), Icon::Box,
                Offer::PlayAgain};
    }
    return {tr("It won't make that mistake again."), tr("Every win knocks down flags!"), Icon::Flag,
            Offer::PlayAgain};
}

Caption SceneCaptions::ready() const {
    const Brain& brain = *m_scene.brain;
    const Side player = m_scene.playerSide();
    if (m_scene.mode == Mode::Training) {
        return {tr("The machine is training"), tr("A computer opponent plays in your place."),
                Icon::Train};
    }
    if (m_scene.mode == Mode::Past) {
        return {tr("Before game %1").arg(Names::number(m_scene.gameNumber())),
                tr("The boxes are as they were then."), player};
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
        caption.text = {};
    } else if (m_scene.game.turns() == 1 && brain.machineWinsInARow() >= lossesBeforeHintOffer) {
        caption.offer = Offer::Hint;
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
        return {m_words.invitation(player),
                {},
                player,
                Offer::Nothing,
                m_words.phrase(Phrase::RulesInBrief)};
    }
    if (brain.isUnbeatable()) {
        Caption caption{tr("Your move."), tr("It cannot lose any more. Try it!"), player,
                        Offer::Challenges, m_report.lastMove()};
        poseRiddle(caption, m_words);
        return caption;
    }
    if (const auto better = suggestionIn(m_scene)) {
        QStringList hopeless;
        for (const Move move : hopelessOpeningsIn(m_scene)) {
            hopeless << m_words.moveName(move);
        }
        return {m_words.phrase(Phrase::TryAnotherOpening),
                tr("The crossed-out first moves can no longer win."), player, Offer::Nothing,
                tr("Crossed out: %1. Better: %2.")
                    .arg(hopeless.join(u", "), m_words.moveName(*better))};
    }
    if (brain.machineWinsInARow() >= lossesBeforeHintOffer) {
        return {tr("You can still beat it."), tr("Would you like a hint?"), player, Offer::Hint};
    }
    return {tr("Your move."), m_words.phrase(Phrase::HowToMove), player};
}

Caption SceneCaptions::machineTurn() const {
    // The title is the same from the player's move to the next, so it tells nothing ahead.
    const bool isToPick = m_scene.game.toMove() == m_scene.setup().side;
    if (isToPick && !m_scene.node().opensBox()) {
        return {tr("Only one move is left."), tr("The machine needs no box."),
                m_scene.setup().side};
    }
    const UsedBox used = isToPick ? UsedBox{m_scene.node().box, m_scene.node().labelling, {}}
                                  : m_scene.usedBoxes().back();
    Caption caption{tr("The machine finds its box and picks a bead."), {}, Icon::Box};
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
    if (used.picked && lostArrows == 0 &&
        (m_scene.phase != Phase::PickBead || m_scene.progress >= 1)) {
        caption.picture = *used.picked;
    }
    return caption;
}

Caption SceneCaptions::chore() const {
    Caption caption{{}, {}, Icon::Hand, Offer::Chore};
    if (m_scene.phase == Phase::FindBox) {
        caption.title = tr("Find the box");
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
            m_scene.lesson[m_scene.change].amount > 0 ? tr("Reward it") : tr("You win!");
        caption.text = m_scene.setup().rule.changesEveryBox()
                           ? tr("Click each bead that it drew, first to last.")
                           : tr("Which bead is to blame? Click it.");
        caption.spoken = m_report.ending();
    }
    return caption;
}

Caption SceneCaptions::result() const {
    const Side machine = m_scene.setup().side;
    Caption caption{tr("The machine wins"), {}, machine};
    if (m_scene.game.isOver()) {
        if (m_scene.value() == Value::Draw) {
            caption.title = tr("A draw");
        } else if (m_scene.value() == Value::Loss) {
            const bool isYours = m_scene.mode == Mode::Play;
            caption = {isYours ? tr("You win!") : tr("The machine loses"), {}, Icon::Flag};
        }
        caption.text = m_report.upshot();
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
            caption.picture = LostMarker{bead.marker};
        }
    }
    if (m_scene.celebrates()) {
        caption.title = tr("Now it is unbeatable!");
        caption.text = tr("It has learned, and can never lose again.");
        caption.picture = Icon::Medal;
    }
    if (m_scene.phase == Phase::Over && m_scene.mode == Mode::Play) {
        caption.offer = Offer::PlayAgain;
        if (m_scene.celebrates()) {
            poseRiddle(caption, m_words);
        }
    }
    return caption;
}

void SceneCaptions::poseRiddle(Caption& caption, const GameWords& words) {
    if (const QString riddle = words.phrase(Phrase::Riddle); !riddle.isEmpty()) {
        caption.text = riddle;
        caption.offer = Offer::Secret;
    }
}

QString SceneCaptions::gamble() {
    return tr("A gamble: it may miss its own win.");
}

Caption SceneCaptions::cannotPlay(CannotPlay cannotPlay) {
    return {tr("No more games"),
            cannotPlay == CannotPlay::GameLimit ? tr("100,000 is the limit. Reset the brain.")
                                                : tr("Its first boxes are empty. Reset the brain."),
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
