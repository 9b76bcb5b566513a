#include "ui/text/narrator.h"

#include "ui/text/names.h"

namespace hexapawn {
namespace {

constexpr int lossesBeforeHintOffer = 3;

} // namespace

Caption Narrator::caption() const {
    if (m_scene.waitsForChore) {
        return chore();
    }
    if (m_scene.phase == Phase::Ready) {
        return ready();
    }
    if (m_scene.showsResult()) {
        return result();
    }
    if (m_scene.openNode() != nullptr) {
        return machineTurn();
    }
    return {m_scene.mode == Mode::Play ? tr("You move")
                                       : tr("%1 moves").arg(m_words.sideName(m_scene.playerSide())),
            m_words.moveName(m_scene.game.moves().back()) + u'.', m_scene.playerSide()};
}

Caption Narrator::ready() const {
    const Brain& brain = *m_scene.brain;
    const Side player = m_scene.playerSide();
    if (m_scene.mode == Mode::Training) {
        return {tr("The machine is training"), tr("A computer opponent plays in your place."),
                Icon::Train};
    }
    if (m_scene.mode == Mode::Past) {
        return {tr("Before game %1").arg(Names::number(m_scene.gameNumber())),
                tr("The boxes are as the machine had them then."), player};
    }
    if (const auto reason = brain.standstill(); reason && m_scene.game.turns() == 0) {
        return standstill(*reason);
    }
    if (brain.games() == 0 && m_scene.game.turns() <= 1) {
        return {m_words.invitation(player), m_words.phrase(Phrase::RulesInBrief), player};
    }
    if (m_scene.game.turns() <= 1 && brain.machineWinsInARow() >= lossesBeforeHintOffer &&
        !brain.isUnbeatable()) {
        return {tr("Your move"),
                tr("The machine keeps winning, but it can still be beaten. Would you like a hint?"),
                player, Offer::Hint};
    }
    if (m_scene.game.turns() == 0) {
        return {tr("Your move"),
                brain.isUnbeatable()
                    ? tr("It cannot lose any more. Try it, or reset the brain and teach it again.")
                    : m_words.phrase(Phrase::HowToMove),
                player};
    }
    return {tr("Your move"), sentences({lastDrawn(), whyTurned()}),
            m_scene.drawnBeads().back().marker};
}

QString Narrator::lastDrawn() const {
    const Bead bead = m_scene.drawnBeads().back();
    return tr("Out of box %1 came %2: %3.")
        .arg(QString::number(numberOf(bead.box)), Names::the(bead.marker),
             m_words.moveName(m_scene.game.moves().back()));
}

QString Narrator::whyTurned() const {
    const auto used = m_scene.usedBoxes();
    return used.empty() || used.back().labelling == Symmetry::Identity
               ? QString()
               : m_words.whyTurned(m_scene.setup().boxes);
}

Caption Narrator::machineTurn() const {
    const int box = numberOf(m_scene.openNode()->box);
    if (m_scene.isMakingLastMove()) {
        return {tr("The machine draws a bead"), sentences({lastDrawn(), whyTurned()}),
                m_scene.drawnBeads().back().marker};
    }
    const QString turned = whyTurned();
    return {(m_scene.phase == Phase::Shake ? tr("The machine shakes box %1")
                                           : tr("The machine finds box %1"))
                .arg(box),
            turned.isEmpty()
                ? tr("Its label looks just like the board. Each arrow has its own kind of bead.")
                : turned,
            m_scene.setup().side};
}

Caption Narrator::chore() const {
    Caption caption{{}, {}, Icon::Hand, Offer::Chore};
    if (m_scene.phase == Phase::FindBox) {
        caption.title = tr("Find the box");
        caption.text = m_scene.node().labelling != Symmetry::Identity
                           ? m_words.phrase(Phrase::FindTurnedBox)
                           : tr("Which label looks just like the board? Click that box.");
    } else if (m_scene.phase == Phase::Shake) {
        caption.title = tr("Shake box %1").arg(numberOf(m_scene.openNode()->box));
        caption.text = sentences({whyTurned(), tr("Click it to shake a bead out.")});
    } else if (m_scene.lesson[m_scene.change].amount > 0) {
        caption.title = tr("Reward it");
        caption.text =
            sentences({ending(), tr("Click each bead that it drew, first to last, to add more.")});
    } else {
        caption.title = tr("Take out a bead");
        caption.text = sentences({tr("You win!"), ending(),
                                  m_scene.setup().rule.rewards()
                                      ? tr("Click each bead that the machine drew, first to last.")
                                      : tr("Which bead is to blame? Click it.")});
    }
    return caption;
}

QString Narrator::ending() const {
    return m_scene.game.resigned()
               ? tr("Box %1 is empty, so the machine gives up.").arg(numberOf(m_scene.node().box))
               : m_words.ending(m_scene);
}

QString Narrator::lesson() const {
    const LearningRule& rule = m_scene.setup().rule;
    const DrawnBeads drawn = m_scene.drawnBeads();
    if (!m_scene.game.teaches()) {
        return tr("Learning is paused, so no bead changes.");
    }
    if (m_scene.value() != Value::Loss) {
        return m_scene.lesson.empty()
                   ? tr("It keeps all its beads.")
                   : tr("Every box that it used gets %n more bead(s) of the kind drawn.", nullptr,
                        rule.amountFor(m_scene.value()));
    }
    if (drawn.empty()) {
        return tr("The machine drew no bead, so it cannot lose one.");
    }
    if (m_scene.lesson.empty()) {
        return rule.rewards()
                   ? tr("This rule takes no bead away.")
                   : tr("Every box that the machine used has only one bead, so none can be taken.");
    }
    if (rule.rewards()) {
        return tr("Every box that the machine used loses %n bead(s) of the kind drawn.", nullptr,
                  -rule.amountFor(Value::Loss));
    }
    const Bead bead = m_scene.lesson.back().bead;
    const QString sentence =
        bead == drawn.back()
            ? tr("The machine's last move lost, so %1 leaves box %2.")
            : tr("Box %3 keeps its only bead, so an earlier move is to blame: %1 leaves box %2.")
                  .replace(QStringLiteral("%3"), QString::number(numberOf(drawn.back().box)));
    return sentence.arg(Names::the(bead.marker), QString::number(numberOf(bead.box)));
}

Caption Narrator::result() const {
    const Side machine = m_scene.setup().side;
    Caption caption{tr("The machine wins"), {}, machine};
    if (m_scene.game.isOver() && m_scene.value() == Value::Draw) {
        caption.title = tr("A draw");
    } else if (m_scene.game.isOver() && m_scene.value() == Value::Loss) {
        caption = {m_scene.mode == Mode::Play ? tr("You win!") : tr("The machine loses"),
                   {},
                   other(machine)};
    }
    if (m_scene.game.isOver()) {
        caption.text = sentences({ending(), lesson()});
    }
    if (m_scene.phase != Phase::Ending && !m_scene.lesson.empty()) {
        caption.picture = m_scene.lesson[m_scene.change].bead.marker;
    }
    if (m_scene.celebrates()) {
        caption.title = tr("Now it is unbeatable!");
        caption.picture = Icon::Medal;
    }
    if (m_scene.phase == Phase::Over && m_scene.mode == Mode::Play) {
        caption.offer = Offer::PlayAgain;
    }
    return caption;
}

Caption Narrator::standstill(Standstill standstill) {
    return {tr("No more games"),
            sentences({explain(standstill), tr("Reset the brain to play again.")}), Icon::Stop};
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
