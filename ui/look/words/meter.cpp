#include "ui/look/words/meter.h"

#include "core/analysis/unbeatability.h"
#include "core/base/cached.h"
#include "ui/look/words/names.h"
#include "ui/look/words/scene_captions.h"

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

Meter::Meter(const BeadAnalysis& analysis) {
    const Machine& machine = analysis.machine;
    const Unbeatability unbeatability = unbeatabilityOf(machine);
    if (unbeatability == Unbeatability::LosingSide) {
        // Some ways always stay, but it does get better against a beginner.
        countGames(tr("A beginner would win %1 of %2"), oddsOf(machine).againstRandom.loss);
    } else if (machine.setup().rule.changesEveryBox() &&
               unbeatability != Unbeatability::Unbeatable) {
        // Ways seldom go under rewards; they only grow rare.
        countGames(tr("At best you win %1 of %2 games"), analysis.bestPlay.chanceAt(NodeId::Start));
    } else {
        countWays(analysis);
    }
    if (const QString why = SceneCaptions::whyNeverUnbeatable(unbeatability); !why.isEmpty()) {
        note = sentences({tr("It can never become unbeatable."), why});
    }
}

void Meter::countWays(const BeadAnalysis& analysis) {
    const Setup& setup = analysis.machine.setup();
    const std::int64_t atFirst = cached<WaysAtFirst>(setup.variant, setup.side, setup.boxes).count;
    const std::int64_t ways = analysis.ways.toBeatIt();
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
