#include "ui/look/words/meter.h"

#include "core/analysis/outlook.h"
#include "core/base/kept.h"
#include "ui/look/words/names.h"
#include "ui/look/words/narrator.h"

#include <cmath>

namespace hexapawn {
namespace {

constexpr int mostFlags = 72;
constexpr int gamesShown = 20;

struct WaysAtFirst {
    WaysAtFirst(const Variant* variant, Side side, BoxSet boxes)
        : count(Ways(Machine({variant, side, boxes})).toBeatIt()) {}
    std::int64_t count;
};

/// The smallest of 1, 2, 5, 10, 20 and so on for which the flags fit.
std::int64_t waysPerFlag(std::int64_t ways) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (ways <= factor * power * mostFlags) {
                return factor * power;
            }
        }
    }
}

} // namespace

Meter::Meter(const Standing& standing) {
    const Machine& machine = standing.machine;
    const Outlook outlook = outlookOf(machine);
    if (outlook == Outlook::LosingSide) {
        // Some ways always stay, but it does get better against a beginner.
        countGames(tr("A beginner would win %1 of %2"), oddsOf(machine).againstRandom.loss);
    } else if (machine.setup().rule.changesEveryBox() && outlook != Outlook::Unbeatable) {
        // Ways seldom go under rewards; they only grow rare.
        countGames(tr("At best you win %1 of %2 games"), standing.bestPlay.chanceAt(NodeId::Start));
    } else {
        countWays(standing);
    }
    if (const QString why = Narrator::whyNeverUnbeatable(outlook); !why.isEmpty()) {
        note = sentences({tr("It can never become unbeatable."), why});
    }
}

void Meter::countWays(const Standing& standing) {
    const Setup& setup = standing.machine.setup();
    const std::int64_t atFirst = kept<WaysAtFirst>(setup.variant, setup.side, setup.boxes).count;
    const std::int64_t ways = standing.ways.toBeatIt();
    const std::int64_t unit = waysPerFlag(atFirst);
    places = static_cast<int>((atFirst + unit - 1) / unit);
    flags = static_cast<int>((ways + unit - 1) / unit);
    headline = ways == 0 ? tr("No way left: it is unbeatable")
                         : tr("%Ln way(s) left to beat it", nullptr, static_cast<int>(ways));
    if (unit > 1 && ways > 0) {
        note = tr("Each flag stands for %1 ways.").arg(Names::number(unit));
    }
}

void Meter::countGames(const QString& sentence, double chance) {
    countsGames = true;
    places = gamesShown;
    // Rounding must not turn "hardly ever" into "never".
    flags = std::clamp(static_cast<int>(std::lround(chance * places)), chance > 0 ? 1 : 0,
                       chance < 1 ? places - 1 : places);
    headline = sentence.arg(flags).arg(places);
}

} // namespace hexapawn
