#pragma once

#include "core/analysis/opponent.h"
#include "core/base/steps.h"
#include "core/machine/setup.h"

namespace hexapawn {

/// Many new machines of one kind, each playing all the games.
struct Experiment {
    static constexpr int maxMachines = 100'000'000;
    static constexpr int maxThreads = 256;

    Setup setup{};
    OpponentKind opponent = OpponentKind::Random;
    int machines = 1;
    int games = 1;
    std::uint64_t seed = 0;

    /// The spread between machines is measured over stretches of this many games.
    [[nodiscard]] int stretchLength() const { return (games + 19) / 20; }

    bool operator==(const Experiment&) const = default;
};

/// Sums over machines. They are whole numbers, so the order of adding cannot change them.
struct Tally {
    explicit Tally(const Experiment& experiment);
    void add(const Tally& that);

    /// Less than machines × games if some machines ran out of first beads.
    std::int64_t gamesPlayed = 0;
    /// The machines could never be beaten. `provedByGame` then has them in the first game.
    bool startUnbeatable = false;
    std::vector<std::int64_t> winsByGame; ///< Game 1 first.
    std::vector<std::int64_t> drawsByGame;
    std::vector<std::int64_t> provedByGame; ///< Machines that became unbeatable in that game.
    std::vector<std::int64_t> ranOutByGame; ///< Machines whose first boxes all ran empty in it.
    std::vector<std::int64_t> squaredWinsByStretch;

    bool operator==(const Tally&) const = default;
};

/// The figures that people read off a tally.
struct ExperimentResult {
    Experiment experiment;
    Tally tally;

    /// Games that were not played count as lost.
    [[nodiscard]] double meanLosses() const;
    [[nodiscard]] std::int64_t ranOutOfBeads() const;
    [[nodiscard]] std::int64_t unbeatableMachines() const;
    [[nodiscard]] double unbeatableShare() const;
    /// Of the machines that got there, if any did.
    [[nodiscard]] std::optional<double> meanGamesToUnbeatable() const;
    /// The first game by which `percent` of those machines had got there.
    [[nodiscard]] std::optional<int> gamesToUnbeatable(int percent) const;
    /// The same of all machines, if that many got there.
    [[nodiscard]] std::optional<int> gameByWhichUnbeatable(int percent) const;

    /// Whether its game can end in one.
    [[nodiscard]] bool hasDraws() const { return experiment.setup.variant->graph().hasDraws(); }
    /// The share of all machines' games `first` to `last` that they won.
    [[nodiscard]] double shareWon(int first, int last) const {
        return shareOf(tally.winsByGame, first, last);
    }
    [[nodiscard]] double shareDrawn(int first, int last) const {
        return shareOf(tally.drawsByGame, first, last);
    }
    [[nodiscard]] double shareOf(const std::vector<std::int64_t>& byGame, int first,
                                 int last) const;

    struct Stretch {
        int first = 0;
        int last = 0;
        double shareWon = 0;
        double deviation = 0; ///< The standard deviation of that share between machines.
    };
    [[nodiscard]] Stretch stretchAround(int game) const;
};

/// It uses no more threads than there are cores, or than the system grants. Machine n always gets
/// the same generator, so their number does not change the result.
Steps<ExperimentResult> runExperiment(Experiment experiment,
                                      int mostThreads = Experiment::maxThreads);

} // namespace hexapawn
