#include "core/experiment.h"

#include "core/proof.h"

#include <cmath>
#include <future>
#include <numeric>
#include <thread>

namespace hexapawn {
namespace {

/// One thread's machine and sums. Nothing is allocated from one machine to the next.
class Bench {
public:
    Bench(const Experiment& experiment, ExperimentProgress& progress)
        : m_experiment(experiment), m_progress(progress), m_newMachine(experiment.setup),
          m_machine(m_newMachine), m_opponent(experiment.opponent), m_tally(experiment) {}

    void runMachine(int number) {
        Generator generator = Generator::stream(m_experiment.seed, number);
        m_machine = m_newMachine;
        m_opponent.noteChangedBeads();
        m_gaveUp = false;
        const int games = m_experiment.games;
        const int length = m_experiment.stretchLength();
        int index = 0;
        for (std::int64_t& squaredWins : m_tally.squaredWinsByStretch) {
            std::int64_t wins = 0;
            for (const int end = std::min(index + length, games); index < end && !m_gaveUp;
                 ++index) {
                const Game game = m_opponent.play(m_machine, generator);
                const int won = game.machineWon() ? 1 : 0;
                wins += won;
                m_tally.winsByGame[index] += won;
                if (m_machine.canLearnFrom(game) && !learn(game, index)) {
                    return;
                }
            }
            squaredWins += wins * wins;
        }
        m_tally.gamesPlayed += index;
    }

    [[nodiscard]] const Tally& tally() const { return m_tally; }

private:
    /// False if cancelled. Only games that teach can be slow, so this is the place to ask.
    bool learn(const Game& game, int index) {
        const Lesson lesson = m_machine.learn(game);
        if (!lesson.empty()) {
            m_opponent.noteChangedBeads();
        }
        if (m_machine.lostAnArrow(lesson)) {
            m_tally.provedByGame[index] += m_prover.isUnbeatable(m_machine) ? 1 : 0;
            m_gaveUp = m_machine.hasGivenUp();
        }
        return !m_progress.cancelled.load(std::memory_order_relaxed);
    }

    const Experiment& m_experiment;
    ExperimentProgress& m_progress;
    Machine m_newMachine;
    Machine m_machine;
    Opponent m_opponent;
    Prover m_prover;
    Tally m_tally;
    bool m_gaveUp = false;
};

std::int64_t sumOf(const std::vector<std::int64_t>& counts) {
    return std::reduce(counts.begin(), counts.end());
}

/// The first game by which `percent` of that many machines were unbeatable.
std::optional<int> gameThatProved(const Tally& tally, std::int64_t machines, int percent) {
    std::int64_t soFar = 0;
    for (int game = 1; game <= std::ssize(tally.provedByGame); ++game) {
        soFar += tally.provedByGame[game - 1];
        if (soFar > 0 && soFar * 100 >= machines * percent) {
            return game;
        }
    }
    return std::nullopt;
}

} // namespace

Tally::Tally(const Experiment& experiment)
    : winsByGame(experiment.games), provedByGame(experiment.games),
      squaredWinsByStretch(((experiment.games - 1) / experiment.stretchLength()) + 1) {}

void Tally::add(const Tally& that) {
    gamesPlayed += that.gamesPlayed;
    for (const auto sums :
         {&Tally::winsByGame, &Tally::provedByGame, &Tally::squaredWinsByStretch}) {
        std::ranges::transform(this->*sums, that.*sums, (this->*sums).begin(), std::plus());
    }
}

double ExperimentResult::meanLosses() const {
    const std::int64_t games = std::int64_t{experiment.machines} * experiment.games;
    return static_cast<double>(games - sumOf(tally.winsByGame)) / experiment.machines;
}

std::int64_t ExperimentResult::unbeatableMachines() const {
    return sumOf(tally.provedByGame);
}

double ExperimentResult::unbeatableShare() const {
    return static_cast<double>(unbeatableMachines()) / experiment.machines;
}

std::optional<double> ExperimentResult::meanGamesToUnbeatable() const {
    if (unbeatableMachines() == 0) {
        return std::nullopt;
    }
    std::int64_t games = 0;
    for (int game = 1; game <= experiment.games; ++game) {
        games += game * tally.provedByGame[game - 1];
    }
    return static_cast<double>(games) / static_cast<double>(unbeatableMachines());
}

std::optional<int> ExperimentResult::gamesToUnbeatable(int percent) const {
    return gameThatProved(tally, unbeatableMachines(), percent);
}

std::optional<int> ExperimentResult::gameByWhichHalfWereUnbeatable() const {
    return gameThatProved(tally, experiment.machines, 50);
}

double ExperimentResult::shareWon(int first, int last) const {
    const auto wins =
        std::reduce(tally.winsByGame.begin() + first - 1, tally.winsByGame.begin() + last);
    return static_cast<double>(wins) / (last - first + 1) / experiment.machines;
}

ExperimentResult::Stretch ExperimentResult::stretchAround(int game) const {
    const int index = (game - 1) / experiment.stretchLength();
    const int first = (index * experiment.stretchLength()) + 1;
    const int last = std::min(first + experiment.stretchLength() - 1, experiment.games);
    const double length = last - first + 1;
    const double mean = shareWon(first, last);
    const double meanSquare = static_cast<double>(tally.squaredWinsByStretch[index]) /
                              (length * length) / experiment.machines;
    return {first, last, mean, std::sqrt(std::max(0.0, meanSquare - (mean * mean)))};
}

int availableCores() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1,
                      Experiment::maxThreads);
}

std::optional<ExperimentResult> runExperiment(const Experiment& experiment, int threads,
                                              ExperimentProgress& progress) {
    // Batches keep the threads off the shared counters, yet end together and report often.
    const int batchGames = experiment.opponent == OpponentKind::Coach ? 500 : 20'000;
    const int batch = std::max(1, batchGames / experiment.games);
    std::atomic<int> nextMachine = 0;
    const auto work = [&] {
        Bench bench(experiment, progress);
        for (int first = nextMachine.fetch_add(batch);
             first < experiment.machines && !progress.cancelled;
             first = nextMachine.fetch_add(batch)) {
            const int end = std::min(first + batch, experiment.machines);
            for (int number = first; number < end && !progress.cancelled; ++number) {
                bench.runMachine(number);
            }
            progress.gamesDone += std::int64_t{end - first} * experiment.games;
        }
        return bench.tally();
    };
    std::vector<std::future<Tally>> helpers;
    for (int thread = 1; thread < std::min(threads, experiment.machines); ++thread) {
        helpers.push_back(std::async(std::launch::async, work));
    }
    Tally tally = work();
    for (auto& helper : helpers) {
        tally.add(helper.get());
    }
    if (progress.cancelled) {
        return std::nullopt;
    }
    return ExperimentResult{experiment, std::move(tally)};
}

} // namespace hexapawn
