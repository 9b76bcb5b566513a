#include "ui/games/nim/nim_words.h"

#include "ui/look/words/pointing.h"

namespace hexapawn::nim {

namespace {

QString withCommas(const QList<int>& numbers) {
    QStringList texts;
    for (const int number : numbers) {
        texts << QString::number(number);
    }
    return texts.join(u", ");
}

} // namespace

QString NimWords::anyOf(QList<int> numbers) {
    const QString last = QString::number(numbers.takeLast());
    return numbers.isEmpty() ? last : tr("%1 or %2").arg(withCommas(numbers), last);
}

QString NimWords::takes() const {
    return m_options.takes.areUsual() ? tr("1 to %1").arg(m_options.takes.most())
                                      : anyOf(m_options.takes.upTo());
}

QString NimWords::secret() const {
    if (!m_options.takes.areUsual()) {
        return tr("My secret: I always leave %1 sticks.").arg(anyOf(numbersToLeave(m_variant)));
    }
    const int step = m_options.takes.most() + 1;
    const int first = m_options.lastWins ? 0 : 1;
    return tr("My secret: I always leave %1, %2, %3… sticks.")
        .arg(first)
        .arg(first + step)
        .arg(first + (2 * step));
}

QStringList NimWords::choiceNames() const {
    return {sticks(m_options.sticks),
            m_options.takes.areUsual() ? tr("take up to %1").arg(m_options.takes.most())
                                       : tr("take %1").arg(takes()),
            m_options.lastWins ? tr("the last wins") : tr("the last loses")};
}

QStringList NimWords::rules() const {
    return {tr("There are %1 sticks. The players take turns, and each takes %2 of them.")
                .arg(m_options.sticks)
                .arg(takes()),
            m_options.lastWins ? tr("Whoever takes the last stick wins.")
                               : tr("Whoever takes the last stick loses.")};
}

QString NimWords::phrase(Phrase phrase) const {
    switch (phrase) {
    case Phrase::RulesInBrief:
        return rules().join(u' ');
    case Phrase::HowToMove:
    case Phrase::MovesInBrief:
        return clickOrTouch(tr("Click how many you take."), tr("Touch how many you take."));
    case Phrase::FollowTheArrow:
        return tr("Take sticks, from the arrow on!");
    case Phrase::WaysToWin:
        return m_options.lastWins ? tr("Take the last stick.") : tr("Leave me the last stick.");
    case Phrase::TryAnotherOpening:
        return tr("Take another number!");
    case Phrase::BeadChooses:
        return tr("Its number says how many I take.");
    case Phrase::OneBeadIsGone:
        return tr("That number made me lose. Its bead is gone.");
    case Phrase::BeadsAreGone:
        return tr("Those numbers made me lose. Their beads are gone.");
    case Phrase::WaysToMove:
        return tr("Click a stick to take it and all after it. With the keyboard, use the arrow "
                  "keys and Enter, or type how many you take.");
    case Phrase::AboutVariants:
        return tr("Take sticks in turn. The machine has a box for each number of sticks.");
    case Phrase::AboutTheMachine:
        return tr("Under the boxes, a line leads from each bead to the sticks that it leaves. "
                  "Watch where the last lines end.");
    case Phrase::Origin:
        return tr("Donald Michie invented such machines in 1961: matchboxes and beads that learn a "
                  "game.");
    case Phrase::Riddle:
        return tr("Can you spot my secret in the beads?");
    case Phrase::Secret:
        return secret();
    case Phrase::KitMaterials:
        return tr("You need %1 matchboxes or cups, some sticks, scissors and glue. Stick a label "
                  "on each, cut out the counters, and fill the boxes as the list says.");
    case Phrase::KitPreparation:
        return tr("Lay the sticks on the board, and take them from the end. The machine plays %1.");
    case Phrase::KitBoardTitle:
        return tr("Board and counters");
    default:
        return {}; // No label is ever turned.
    }
}

QStringList NimWords::examples(Topic topic) const {
    if (topic == Topic::Moving) {
        const QList<int> more = m_options.takes.upTo().mid(1);
        if (more.isEmpty()) {
            return {tr("Take one stick")};
        }
        return {tr("Take one stick"), m_options.takes.areUsual()
                                          ? tr("Or up to %1").arg(more.last())
                                          : tr("Or take %1").arg(anyOf(more))};
    }
    return {m_options.lastWins ? tr("Take the last stick") : tr("Leave the last stick")};
}

QString NimWords::invitation(Side /*side*/) const {
    return (m_options.lastWins ? tr("Take %1 sticks. The last one wins!")
                               : tr("Take %1 sticks. The last one loses!"))
        .arg(takes());
}

QString NimWords::ending(const Scene& scene) const {
    if (scene.game.toMove() == scene.playerSide()) {
        return tr("I took the last stick.");
    }
    return scene.mode == Mode::Play ? tr("You took the last stick.")
                                    : tr("My opponent took the last stick.");
}

QString NimWords::endingAt(PositionId /*position*/) const {
    return rules().last();
}

Caption NimWords::mismatch(const Scene& scene, BoxId /*box*/) const {
    return {tr("Not this box"), tr("Count the sticks on the board."), Icon::Hand, Offer::Nothing,
            describe(scene.game.position())};
}

} // namespace hexapawn::nim
