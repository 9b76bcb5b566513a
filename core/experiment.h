#pragma once

#include "core/opponent.h"

#include <atomic>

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
};

/// Sums over machines. They are whole numbers, so the order of adding cannot change them.
struct Tally {
    explicit Tally(const Experiment& experiment);
    void add(const Tally& that);

    /// Less than machines × games if some machines ran out of first beads.
    std::int64_t gamesPlayed = 0;
    std::vector<std::int64_t> winsByGame;   ///< Game 1 first.
    std::vector<std::int64_t> provedByGame; ///< Machines that became unbeatable in that game.
    std::vector<std::int64_t> squaredWinsByStretch;

    bool operator==(const Tally&) const = default;
};

/// The figures that people read off a tally.
struct ExperimentResult {
    Experiment experiment;
    Tally tally;

    /// Games that were not played count as lost.
    [[nodiscard]] double meanLosses() const;
    [[nodiscard]] std::int64_t unbeatableMachines() const;
    [[nodiscard]] double unbeatableShare() const;
    /// Of the machines that got there, if any did.
    [[nodiscard]] std::optional<double> meanGamesToUnbeatable() const;
    /// The first game by which `percent` of those machines had got there.
    [[nodiscard]] std::optional<int> gamesToUnbeatable(int percent) const;
    /// Of all machines, if half of them got there.
    [[nodiscard]] std::optional<int> gameByWhichHalfWereUnbeatable() const;

    /// The share of all machines' games `first` to `last` that they won.
    [[nodiscard]] double shareWon(int first, int last) const;

    struct Stretch {
        int first = 0;
        int last = 0;
        double shareWon = 0;
        double deviation = 0; ///< The standard deviation of that share between machines.
    };
    [[nodiscard]] Stretch stretchAround(int game) const;
};

/// Shared between a running experiment and whoever watches it.
struct ExperimentProgress {
    std::atomic<std::int64_t> gamesDone = 0;
    std::atomic<bool> cancelled = false;
};

int availableCores();

/// Blocks until done; gives nothing if cancelled. Machine n always gets the same generator, so the
/// number of threads does not change the result.
std::optional<ExperimentResult> runExperiment(const Experiment& experiment, int threads,
                                              ExperimentProgress& progress);

} // namespace hexapawn
