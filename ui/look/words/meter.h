#pragma once

#include "ui/model/playback/bead_analysis.h"

#include <QCoreApplication>

namespace hexapawn {

/// How close a machine is to unbeatable, as flags that a child can count.
class Meter {
    Q_DECLARE_TR_FUNCTIONS(Meter)

public:
    Meter() = default;
    explicit Meter(const BeadAnalysis& analysis);

    /// The place of the flag that stands for that way, which must be left.
    [[nodiscard]] std::optional<int> placeOf(std::int64_t way) const;

    QString headline;
    /// What a flag stands for, unless that is one way to beat the machine.
    QString note;
    /// For each place on the strings, the number of the way that its flag stands for, while one
    /// hangs there.
    std::vector<std::optional<std::int64_t>> places;
    int flags = 0;
    /// If so, a place without a flag is a game that the machine wins.
    bool countsGames = false;

private:
    void countWays(const BeadAnalysis& analysis);
    void countGames(const QString& sentence, double chance, std::int64_t ways);
    /// The first places get flags, which share the ways among them.
    void hangInARow(int count, std::int64_t ways);
};

} // namespace hexapawn
