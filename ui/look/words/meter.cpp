#include "ui/look/words/meter.h"

#include "core/analysis/unbeatability.h"
#include "core/analysis/way_finder.h"
#include "core/base/cached.h"
#include "ui/look/words/names.h"
#include "ui/look/words/scene_captions.h"

#include <bit>
#include <cmath>

namespace hexapawn {
namespace {

constexpr int mostFlags = 72;

struct WaysAtFirst {
    WaysAtFirst(const Variant* variant, Side side, BoxSet boxes)
        : machine({variant, side, boxes}), ways(machine), odds(oddsOf(machine)) {}
    Machine machine;
    Ways ways;
    Odds odds;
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

Meter::Meter(const Analysis& analysis) {
    const Learner& machine = *analysis.learner;
    const Unbeatability unbeatability = unbeatabilityOf(machine);
    // On a losing side some ways always stay, and under rewards they only grow rare.
    if (unbeatability == Unbeatability::LosingSide ||
        (machine.setup().rule.changesEveryBox() && unbeatability != Unbeatability::Unbeatable)) {
        countGames(analysis);
    } else {
        countWays(analysis);
    }
    if (const QString why = SceneCaptions::whyNeverUnbeatable(unbeatability); !why.isEmpty()) {
        note = sentences({tr("It can never become unbeatable."), why});
    }
}

void Meter::countWays(const Analysis& analysis) {
    const Setup& setup = analysis.learner->setup();
    const auto& fresh = cached<WaysAtFirst>(setup.variant, setup.side, setup.boxes);
    const std::int64_t atFirst = fresh.ways.toBeatIt();
    const std::int64_t ways = analysis.ways.toBeatIt();
    const std::int64_t unit = waysPerFlag(atFirst);
    // Dials soon leave so few ways that equal shares would give them a single flag.
    const bool doubles = unit > 1 && setup.hasDials();
    const auto flagsFor = [&](std::int64_t count) {
        return doubles ? static_cast<int>(std::bit_width(static_cast<std::uint64_t>(count)))
                       : static_cast<int>((count + unit - 1) / unit);
    };
    places.resize(flagsFor(atFirst));
    if (unit > 1) {
        hangInARow(flagsFor(ways), ways);
    } else {
        // Each way keeps its place, so the flags that fall are those of the ways that go.
        flags = static_cast<int>(ways);
        for (std::int64_t way = 0; way < ways; ++way) {
            places.at(numberOfWay(fresh.machine, fresh.ways,
                                  wayNumbered(*analysis.learner, analysis.ways, way))) = way;
        }
    }
    headline = ways == 0 ? tr("No way left: I am unbeatable")
                         : tr("%Ln way(s) left to beat me", nullptr, static_cast<int>(ways));
    if (unit > 1 && ways > 0) {
        note = doubles ? tr("One flag more means twice as many ways.")
                       : tr("Each flag stands for %1 ways.").arg(Names::number(unit));
    }
}

int Meter::ofAHundred(double chance) {
    // Rounding must not turn "hardly ever" into "never".
    return std::clamp(static_cast<int>(std::lround(100 * chance)), chance > 0 ? 1 : 0,
                      chance < 1 ? 99 : 100);
}

bool Meter::beatsOnlyTheCareless(const Learner& machine) {
    constexpr double plainlyFewer = 0.75;
    const Setup& setup = machine.setup();
    const Odds now = oddsOf(machine);
    const Odds then = cached<WaysAtFirst>(setup.variant, setup.side, setup.boxes).odds;
    return now.againstRandom.loss <= plainlyFewer * then.againstRandom.loss &&
           now.againstBest.loss >= 0.5;
}

void Meter::countGames(const Analysis& analysis) {
    const Setup& setup = analysis.learner->setup();
    const int atFirst = ofAHundred(
        cached<WaysAtFirst>(setup.variant, setup.side, setup.boxes).odds.againstRandom.loss);
    const int now =
        ofAHundred(Forecast(*analysis.learner, Forecast::Against::Random).chances().loss);
    countsGames = true;
    places.resize(std::max(atFirst, now));
    hangInARow(now, analysis.ways.toBeatIt());
    headline = tr("A beginner would win %1 of 100").arg(now);
    note = tr("An expert would win %1.").arg(ofAHundred(analysis.bestPlay.chanceAt(NodeId::Start)));
}

void Meter::hangInARow(int count, std::int64_t ways) {
    flags = count;
    for (int place = 0; place < count; ++place) {
        places.at(place) = place * ways / count;
    }
}

std::optional<int> Meter::placeOf(std::int64_t way) const {
    std::optional<int> found;
    for (int place = 0; place < std::ssize(places); ++place) {
        if (const auto& first = places[place]; first && *first <= way) {
            found = place;
        }
    }
    return found;
}

} // namespace hexapawn
