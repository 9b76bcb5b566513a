#include "ui/look/words/names.h"

#include "ui/look/words/rule_words.h"

#include <QLocale>

#include <cmath>

namespace hexapawn {
namespace {

/// The text for `value`, from a list in the order of its enumeration.
QString pick(auto value, const QStringList& texts) {
    return texts.at(static_cast<int>(value));
}

} // namespace

QString Names::of(Marker marker) {
    return pick(marker, {tr("blue circle"), tr("red square"), tr("green star"), tr("yellow cross"),
                         tr("purple diamond"), tr("turquoise ring"), tr("pink flower"),
                         tr("brown bar"), tr("grey hourglass")});
}

QString Names::the(Marker marker) {
    //: These always stand as a sentence's subject, and never at its start.
    return pick(marker, {tr("the blue circle"), tr("the red square"), tr("the green star"),
                         tr("the yellow cross"), tr("the purple diamond"), tr("the turquoise ring"),
                         tr("the pink flower"), tr("the brown bar"), tr("the grey hourglass")});
}

QStringList Names::speeds() {
    return {tr("Slow"), tr("Normal"), tr("Fast"), tr("Very fast"), tr("Instant")};
}

QString Names::of(BoxSet boxes) {
    return pick(boxes,
                {tr("The classic 24"), tr("Mirror images share"), tr("One for every position")});
}

QString Names::of(LearnerKind learner) {
    return pick(learner, {tr("Matchboxes"), tr("Dials")});
}

QString Names::explain(LearnerKind learner) {
    return pick(learner,
                {tr("A box for each position. It remembers, and understands nothing."),
                 tr("A few dials that serve all positions. It generalises, and can be wrong.")});
}

QString Names::withSign(int number) {
    return (number > 0 ? QStringLiteral("+") : QString()) +
           QString::number(number).replace(u'-', u'−');
}

QString Names::of(OpponentKind opponent) {
    return pick(opponent, {tr("Random player"), tr("Perfect player"), tr("Coach")});
}

QStringList Names::of(const Setup& setup, const GameWords& words) {
    if (setup.hasDials()) {
        return {words.variantName(), words.sideName(setup.side), of(setup.learner)};
    }
    QStringList facts{words.variantName(), words.sideName(setup.side),
                      RuleWords::name(setup.rule.kind())};
    return setup.variant->hasSymmetries() ? facts << of(setup.boxes) : facts;
}

QString Names::explain(Side side) {
    return pick(side, {tr("The machine moves first, and you answer."),
                       tr("You move first, and the machine answers.")});
}

QString Names::explain(OpponentKind opponent) {
    return pick(opponent, {tr("Plays any legal move, like a beginner."),
                           tr("Never misses a forced win, but cannot see into the machine."),
                           tr("Sees into the machine and aims at its weak spots.")});
}

QString Names::number(qint64 number) {
    return QLocale().toString(number);
}

QString Names::percent(double share) {
    // Halves go to the even number, so that two shares of a whole add up to 100.
    const auto rounded = static_cast<int>(std::nearbyint(share * 100));
    QString digits = QString::number(rounded);
    if (rounded == 0 && share > 0) {
        digits = QStringLiteral("<1");
    } else if (rounded == 100 && share < 1) {
        digits = QStringLiteral(">99");
    }
    return tr("%1%").arg(digits);
}

QString Names::beads(int count) {
    return tr("%Ln bead(s)", nullptr, count);
}

QString Names::games(int count) {
    return tr("%Ln game(s)", nullptr, count);
}

QString Names::box(const BoxMap& map, BoxId box) {
    return tr("Box %1").arg(map.numberOf(box));
}

QString Names::timeLeft(std::chrono::seconds left) {
    using std::chrono::round;
    if (left > std::chrono::minutes(90)) {
        return tr("%Ln hour(s) left", nullptr,
                  static_cast<int>(round<std::chrono::hours>(left).count()));
    }
    return left > std::chrono::seconds(90)
               ? tr("%Ln minute(s) left", nullptr,
                    static_cast<int>(round<std::chrono::minutes>(left).count()))
               : tr("%Ln second(s) left", nullptr, static_cast<int>(left.count()));
}

QString Names::turn(int turn) {
    return tr("Turn %1").arg(turn);
}

} // namespace hexapawn
