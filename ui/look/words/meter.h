#pragma once

#include "ui/model/playback/analysis.h"

#include <QCoreApplication>

namespace hexapawn {

/// How close a machine is to unbeatable, as flags that a child can count.
class Meter {
    Q_DECLARE_TR_FUNCTIONS(Meter)

public:
    Meter() = default;
    explicit Meter(const Analysis& analysis);

    /// 0 and 100 only where that is exact.
    static int ofAHundred(double chance);
    /// Whether it loses plainly less than a new machine to random play, and still mostly to the
    /// best.
    static bool beatsOnlyTheCareless(const Learner& machine);

    /// The place of the flag that stands for that way, which must be left.
    [[nodiscard]] std::optional<int> placeOf(std::int64_t way) const;

    QString headline;
    /// What a flag stands for, unless that is one way to beat the machine.
    QString note;
    /// For each place on the strings, the number of the way that its flag stands for, while one
    /// hangs there.
    std::vector<std::optional<std::int64_t>> places;
    int flags = 0;
    /// If so, a flag is a game in a hundred that a beginner wins, and a free place is one that it
    /// used to.
    bool countsGames = false;

private:
    void countWays(const Analysis& analysis);
    void countGames(const Analysis& analysis);
    /// The first places get flags, which share the ways among them.
    void hangInARow(int count, std::int64_t ways);
};

} // namespace hexapawn
