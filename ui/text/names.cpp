#include "ui/text/names.h"

#include "core/formats/rule_text.h"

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
    return pick(marker,
                {tr("blue circle"), tr("red square"), tr("green star"), tr("yellow cross"),
                 tr("purple diamond"), tr("turquoise ring"), tr("pink flower"), tr("brown bar")});
}

QString Names::the(Marker marker) {
    //: These eight always stand as a sentence's subject, and never at its start.
    return pick(marker, {tr("the blue circle"), tr("the red square"), tr("the green star"),
                         tr("the yellow cross"), tr("the purple diamond"), tr("the turquoise ring"),
                         tr("the pink flower"), tr("the brown bar")});
}

QString Names::of(Move move) {
    return (move.isCapture() ? tr("%1 captures on %2") : tr("%1 steps to %2"))
        .arg(textOf(move.from), textOf(move.to));
}

QString Names::of(const Position& position) {
    std::array<QStringList, 2> squares;
    for (int index = 0; index < position.size().squares(); ++index) {
        const Square square = position.size().squareAt(index);
        if (const auto pawn = position.at(square)) {
            squares[static_cast<int>(*pawn)] << textOf(square);
        }
    }
    return tr("White on %1. Black on %2.").arg(squares[0].join(u", "), squares[1].join(u", "));
}

QStringList Names::speeds() {
    return {tr("Slow"), tr("Normal"), tr("Fast"), tr("Very fast"), tr("Instant")};
}

QString Names::of(Side side) {
    return pick(side, {tr("White"), tr("Black")});
}

QString Names::of(Rule rule) {
    return pick(rule, {tr("Keep the last bead"), tr("Resign when empty"), tr("Reward and punish")});
}

QString Names::of(BoxSet boxes) {
    return pick(boxes, {tr("Classic 24"), tr("Folded"), tr("All positions")});
}

QString Names::of(BoardSize board) {
    return QStringLiteral("%1×%2").arg(board.files).arg(board.ranks);
}

QString Names::of(OpponentKind opponent) {
    return pick(opponent, {tr("Random player"), tr("Perfect player"), tr("Coach")});
}

QStringList Names::of(const Setup& setup) {
    return {of(setup.rule), of(setup.boxes), of(setup.side), of(setup.board)};
}

QString Names::explain(Side side) {
    return pick(side, {tr("The machine moves first, and the board is turned for you."),
                       tr("You move first, and the machine answers.")});
}

QString Names::explain(Rule rule) {
    return pick(rule,
                {tr("A loss costs the last bead drawn, but no box is ever emptied."),
                 tr("Gardner's rule: a loss costs the last bead drawn, and an empty box gives up."),
                 tr("Every box used gains beads for a win and loses beads for a loss.")});
}

QString Names::explain(BoxSet boxes) {
    return pick(boxes, {tr("Martin Gardner's set. It is only for Black on 3×3."),
                        tr("A position and its mirror image share one box."),
                        tr("Every position has a box of its own.")});
}

QString Names::explain(OpponentKind opponent) {
    return pick(opponent, {tr("Plays any legal move, like a beginner."),
                           tr("Never misses a forced win, but cannot see the beads."),
                           tr("Sees the beads and aims at the machine's weak spots.")});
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

QString Names::box(BoxId box) {
    return tr("Box %1").arg(numberOf(box));
}

QString Names::turn(int turn) {
    return tr("Turn %1").arg(turn);
}

} // namespace hexapawn
