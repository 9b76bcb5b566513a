#include "ui/look/words/game_report.h"

#include "ui/look/words/dial_captions.h"
#include "ui/look/words/names.h"
#include "ui/model/playback/advice.h"

namespace hexapawn {

QString GameReport::lastMoveIn(const Game& game, const GameWords& words) {
    if (game.turns() == 0) {
        return {};
    }
    return sentences(
        {words.sideName(other(game.toMove())) + ": " + words.moveName(game.moves().back()) + u'.',
         words.remainder(game.position())});
}

QString GameReport::lastMove() const {
    const Game& game = m_scene.game;
    const BoxMap& map = m_scene.boxMap();
    if (game.turns() == 0 || m_scene.hasDials() ||
        !map.node(map.nodeOf(game.upTo(map.graph(), game.turns() - 1))).opensBox()) {
        return lastMoveIn(game, m_words);
    }
    const Bead bead = m_scene.pickedBeads().back();
    return sentences({tr("Out of box %1 came %2: %3.")
                          .arg(QString::number(map.numberOf(bead.box)), Names::the(bead.marker),
                               m_words.moveName(game.moves().back())),
                      m_words.remainder(game.position())});
}

QString GameReport::machinesMove() const {
    return m_scene.game.toMove() == m_scene.playerSide() ? lastMove() : QString();
}

QString GameReport::whyTurned() const {
    const auto used = m_scene.usedBoxes();
    return used.empty() || used.back().labelling == Symmetry::Identity
               ? QString()
               : m_words.whyTurned(m_scene.setup().boxes);
}

QString GameReport::ending() const {
    if (!m_scene.game.resigned()) {
        return m_words.ending(m_scene);
    }
    return m_scene.value() == Value::Loss ? tr("My box is empty, so I give up.")
                                          : tr("The other machine gives up.");
}

QString GameReport::lesson() const {
    const bool rewards = m_scene.setup().rule.changesEveryBox();
    if (!m_scene.game.teaches()) {
        return tr("Learning is paused, so my beads stay.");
    }
    if (m_scene.value() != Value::Loss) {
        return m_scene.lesson.empty() ? tr("I keep all my beads.")
                                      : tr("Every box that I used gains beads.");
    }
    if (m_scene.pickedBeads().empty()) {
        return tr("I drew no bead, so I lose none.");
    }
    if (m_scene.lesson.empty()) {
        return rewards ? tr("This rule takes no bead away.")
                       : tr("Every bead was alone, so none can go.");
    }
    if (rewards) {
        return tr("Every box that I used loses beads.");
    }
    return m_scene.lesson.back().bead == m_scene.pickedBeads().back()
               ? tr("That bead made me lose. Out it goes!")
               : tr("My last bead was alone. An earlier one goes!");
}

QString GameReport::lessonInFull() const {
    if (m_scene.hasDials()) {
        return DialCaptions(m_scene, m_words).lessonInFull();
    }
    if (m_scene.lesson.empty() || m_scene.setup().rule.changesEveryBox()) {
        return lesson();
    }
    const Bead bead = m_scene.lesson.back().bead;
    const Bead last = m_scene.pickedBeads().back();
    const QString sentence =
        bead == last
            ? tr("My last move lost, so %1 leaves box %2.")
            : tr("Box %3 keeps its only bead, so an earlier move is to blame: %1 leaves box %2.")
                  .replace(QStringLiteral("%3"),
                           QString::number(m_scene.boxMap().numberOf(last.box)));
    return sentence.arg(Names::the(bead.marker),
                        QString::number(m_scene.boxMap().numberOf(bead.box)));
}

QString GameReport::upshotForBoxes() const {
    const Machine& machine = m_scene.brain->machine();
    if (m_scene.isRecorded() && machine.changedItsBranches(m_scene.lesson)) {
        const int shut = Ways(machine.before(m_scene.lesson)).boxesInReach() -
                         m_scene.analysis->ways.boxesInReach();
        if (shut > 0) {
            return shut == 1
                       ? tr("One box is useless now. It shrinks!")
                       : tr("%1 boxes are useless now. They shrink!").arg(Names::number(shut));
        }
    }
    return m_scene.value() == Value::Loss || !m_scene.lesson.empty() || !m_scene.game.teaches()
               ? lesson()
               : QString();
}

QString GameReport::upshot() const {
    if (!m_scene.showsResult() || m_scene.phase == Phase::Ending) {
        return ending();
    }
    if (const QString learned =
            m_scene.hasDials() ? DialCaptions(m_scene, m_words).upshot() : upshotForBoxes();
        !learned.isEmpty()) {
        return learned;
    }
    if (wasLucky()) {
        return tr("I was just lucky. I never plan.");
    }
    const bool wasHopeless =
        m_scene.mode == Mode::Play && hopelessOpeningsIn(m_scene).contains(m_scene.game.moves()[0]);
    return wasHopeless ? tr("That first move can't beat me any more.") : ending();
}

bool GameReport::wasLucky() const {
    if (!m_scene.game.isOver() || m_scene.value() != Value::Win) {
        return false;
    }
    const BoxMap& map = m_scene.boxMap();
    const int firstTurn = m_scene.setup().side == Side::First ? 0 : 1;
    return m_scene.analysis->ways.toBeatIt(map.nodeOf(m_scene.game.upTo(map.graph(), firstTurn))) >
           0;
}

} // namespace hexapawn
