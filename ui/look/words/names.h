#pragma once

#include "core/analysis/opponent.h"
#include "ui/look/words/game_words.h"

#include <QCoreApplication>

#include <chrono>

namespace hexapawn {

/// What things are called in the user's language.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    /// `green star`
    static QString of(Marker marker);
    /// `the green star`, as the subject of a sentence.
    static QString the(Marker marker);
    /// From slow to instant.
    static QStringList speeds();

    static QString of(BoxSet boxes);
    static QString of(LearnerKind learner);
    static QString of(OpponentKind opponent);

    /// Rule, boxes, side and variant.
    static QStringList of(const Setup& setup, const GameWords& words);

    static QString explain(Side side);
    static QString explain(LearnerKind learner);
    static QString explain(OpponentKind opponent);

    static QString number(qint64 number);
    /// `+2`, `0` or `−1`
    static QString withSign(int number);
    /// Says 0% and 100% only where that is exact.
    static QString percent(double share);
    static QString beads(int count);
    static QString games(int count);
    static QString box(const BoxMap& map, BoxId box);
    static QString turn(int turn);
    static QString timeLeft(std::chrono::seconds left);
};

} // namespace hexapawn
