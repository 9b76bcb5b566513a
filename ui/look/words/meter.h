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

    QString headline;
    /// What a flag stands for, unless that is one way to beat the machine.
    QString note;
    int places = 0;
    int flags = 0;
    /// If so, a place without a flag is a game that the machine wins.
    bool countsGames = false;

private:
    void countWays(const BeadAnalysis& analysis);
    void countGames(const QString& sentence, double chance);
};

} // namespace hexapawn
