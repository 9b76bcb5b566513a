#include "core/play/experiment.h"

#include "core/machine/machine.h"
#include "core/machine/proof.h"

#include <QScopeGuard>

#include <atomic>
#include <cmath>
#include <future>
#include <numeric>
#include <thread>
#include <utility>

namespace hexapawn {
namespace {

/// Adds one machine after another to a tally. It hears only of the games that are not won, since
/// they are soon the fewer.
class Scorer {
public:
    explicit Scorer(const Experiment& experiment)
        : m_games(experiment.games), m_stretchLength(experiment.stretchLength()),
          m_tally(experiment), m_missesByStretch(m_tally.squaredWinsByStretch.size()) {}

    /// A game's `index` is its number less one.
    void noteNoWin(int index, Value value) {
        --m_tally.winsByGame[index];
        m_tally.drawsByGame[index] += value == Value::Draw ? 1 : 0;
        ++m_missesByStretch[index / m_stretchLength];
    }
    void noteProof(int index) { ++m_tally.provedByGame[index]; }

    void finishMachine(int gamesPlayed, bool hasGivenUp) {
        ++m_machines;
        m_tally.provedByGame[0] += m_tally.startUnbeatable ? 1 : 0;
        m_tally.gamesPlayed += gamesPlayed;
        m_tally.ranOutByGame[gamesPlayed - 1] += hasGivenUp ? 1 : 0;
        for (int index = gamesPlayed; index < m_games; ++index) {
            noteNoWin(index, Value::Loss);
        }
        for (int stretch = 0; stretch < std::ssize(m_missesByStretch); ++stretch) {
            const int games = std::min(m_stretchLength, m_games - (stretch * m_stretchLength));
            const std::int64_t wins = games - std::exchange(m_missesByStretch[stretch], 0);
            m_tally.squaredWinsByStretch[stretch] += wins * wins;
        }
    }

    [[nodiscard]] Tally tally() const {
        Tally whole = m_tally;
        for (std::int64_t& wins : whole.winsByGame) {
            wins += m_machines;
        }
        return whole;
    }

private:
    int m_games;
    int m_stretchLength;
    int m_machines = 0;
    Tally m_tally;
    std::vector<int> m_missesByStretch;
};

/// One thread's machine. Nothing is allocated from one machine to the next.
template <typename Kind>
class Bench {
public:
    explicit Bench(const Experiment& experiment)
        : m_experiment(experiment), m_newMachine(experiment.setup), m_machine(m_newMachine),
          m_newOpponent(experiment.opponent), m_opponent(m_newOpponent), m_scorer(experiment) {
        m_newOpponent.meet(m_newMachine);
    }

    /// Runs the next few machines that no thread has taken. False if none is left.
    bool runBatch(std::atomic<int>& nextMachine) {
        // Batches keep the threads off the shared counter, yet end together and often.
        const int batchGames = m_experiment.opponent == OpponentKind::Coach ? 500 : 20'000;
        const int batch = std::max(1, batchGames / m_experiment.games);
        const int first = nextMachine.fetch_add(batch);
        for (int number = first; number < std::min(first + batch, m_experiment.machines);
             ++number) {
            runMachine(number);
        }
        return first + batch < m_experiment.machines;
    }

    [[nodiscard]] Tally tally() const { return m_scorer.tally(); }

private:
    void runMachine(int number) {
        Generator generator = Generator::stream(m_experiment.seed, number);
        m_machine = m_newMachine;
        m_opponent = m_newOpponent;
        m_prover.forget();
        m_gaveUp = false;
        typename Kind::Notes notes;
        const auto note = [&](const Node& node, BoxId box, int branch) {
            Kind::note(notes, node, box, branch);
        };
        const int games = m_experiment.games;
        const bool learnsFromWins = m_machine.learnsFrom(Value::Win);
        int played = 0;
        while (played < games && !m_gaveUp) {
            // Wins that teach nothing follow each other in a loop that does nothing else.
            Value value{};
            do {
                notes.clear();
                value = m_opponent.play(m_machine, generator, note);
            } while (++played < games && value == Value::Win && !learnsFromWins);
            if (value != Value::Win) {
                m_scorer.noteNoWin(played - 1, value);
            }
            if (m_machine.learnsFrom(value)) {
                learn(notes, value, played - 1);
            }
        }
        m_scorer.finishMachine(played, m_gaveUp);
    }

    void learn(const typename Kind::Notes& notes, Value value, int index) {
        const Lesson lesson = m_machine.learn(notes, value);
        m_opponent.follow(m_machine, lesson);
        if (m_machine.changedItsBranches(lesson)) {
            if (m_prover.isUnbeatable(m_machine)) {
                m_scorer.noteProof(index);
            }
            m_gaveUp = m_machine.setup().rule.canEmptyABox() && m_machine.hasGivenUp();
        }
    }

    const Experiment& m_experiment;

    Kind m_newMachine;
    Kind m_machine;
    Opponent m_newOpponent;
    Opponent m_opponent;
    Prover m_prover;
    Scorer m_scorer;
    bool m_gaveUp = false;
};

template <typename Kind>
Steps<ExperimentResult> runOnBenches(Experiment experiment, int mostThreads) {
    co_yield Progress();
    std::atomic<int> nextMachine = 0;
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::future<Tally>> helpers;
    // If the steps are dropped, the helpers find no more work.
    const auto dismiss = qScopeGuard([&] { nextMachine = experiment.machines; });
    for (int thread = 1; thread < std::min({mostThreads, cores, experiment.machines}); ++thread) {
        // With both policies, a thread that the system refuses becomes a call that finds no work.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, [&] {
            Bench<Kind> bench(experiment);
            while (bench.runBatch(nextMachine)) {
            }
            return bench.tally();
        }));
    }
    Bench<Kind> bench(experiment);
    while (bench.runBatch(nextMachine)) {
        co_yield Progress{std::min(1.0, 1.0 * nextMachine / experiment.machines)};
    }
    ExperimentResult result{experiment, bench.tally()};
    for (auto& helper : helpers) {
        result.tally.add(helper.get());
    }
    co_return result;
}

std::int64_t sumOf(const std::vector<std::int64_t>& counts) {
    return std::reduce(counts.begin(), counts.end());
}

/// The first game by which `percent` of that many machines were unbeatable.
std::optional<int> gameThatProved(const Tally& tally, std::int64_t machines, int percent) {
    if (tally.startUnbeatable) {
        return 0;
    }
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
    : startUnbeatable(startsUnbeatable(experiment.setup)), winsByGame(experiment.games),
      drawsByGame(experiment.games), provedByGame(experiment.games), ranOutByGame(experiment.games),
      squaredWinsByStretch(((experiment.games - 1) / experiment.stretchLength()) + 1) {}

void Tally::add(const Tally& that) {
    gamesPlayed += that.gamesPlayed;
    for (const auto sums : {&Tally::winsByGame, &Tally::drawsByGame, &Tally::provedByGame,
                            &Tally::ranOutByGame, &Tally::squaredWinsByStretch}) {
        std::ranges::transform(this->*sums, that.*sums, (this->*sums).begin(), std::plus());
    }
}

double ExperimentResult::meanLosses() const {
    const std::int64_t games = std::int64_t{experiment.machines} * experiment.games;
    return static_cast<double>(games - sumOf(tally.winsByGame) - sumOf(tally.drawsByGame)) /
           experiment.machines;
}

std::int64_t ExperimentResult::ranOutOfBeads() const {
    return sumOf(tally.ranOutByGame);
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
    if (tally.startUnbeatable) {
        return 0;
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

std::optional<int> ExperimentResult::gameByWhichUnbeatable(int percent) const {
    return gameThatProved(tally, experiment.machines, percent);
}

double ExperimentResult::shareOf(const std::vector<std::int64_t>& byGame, int first,
                                 int last) const {
    const auto sum = std::reduce(byGame.begin() + first - 1, byGame.begin() + last);
    return static_cast<double>(sum) / (last - first + 1) / experiment.machines;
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

Steps<ExperimentResult> runExperiment(Experiment experiment, int mostThreads) {
    return experiment.setup.hasDials() ? runOnBenches<DialMachine>(experiment, mostThreads)
                                       : runOnBenches<Machine>(experiment, mostThreads);
}

} // namespace hexapawn
