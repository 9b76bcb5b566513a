#include "core/play/experiment.h"
#include "tests/support/games.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

ExperimentResult resultOf(const Experiment& experiment, int threads = 2) {
    return runExperiment(experiment, threads).result();
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

private slots:
    void meetsTheExactMeans() {
        // The bounds are four standard errors.
        const auto result = resultOf({.machines = 4000, .games = 1500, .seed = 1});
        QCOMPARE(result.tally.gamesPlayed, 6'000'000);
        QCOMPARE(result.unbeatableShare(), 1.0);
        QVERIFY(std::abs(result.meanGamesToUnbeatable().value() - 129.09) < 4.4);
        QVERIFY(std::abs(result.meanLosses() - 10.9646) < 0.08);
        QVERIFY(std::abs(result.shareWon(1, 1) - (173.0 / 432)) < 0.031);
    }

    void theCoachNeedsAboutTwentyThreeGames() {
        const auto result = resultOf({{}, OpponentKind::Coach, 2000, 200, 2});
        QCOMPARE(qRound(result.meanGamesToUnbeatable().value()), 23);
    }

    void anyNumberOfThreadsGivesTheSameResult() {
        Experiment experiment{{.rule = Rule::Reward}, OpponentKind::Perfect, 777, 151, 3};
        const Tally single = resultOf(experiment, 1).tally;
        QVERIFY(resultOf(experiment, 2).tally == single && resultOf(experiment, 7).tally == single);
        ++experiment.seed;
        QVERIFY(resultOf(experiment).tally != single);
    }

    void agreesWithMachinesTrainedOneByOne() {
        const Experiment experiment{{}, OpponentKind::Coach, 25, 30, 4};
        std::vector<int> provedIn;
        double wins = 0;
        double squaredWins = 0;
        for (int number = 0; number < experiment.machines; ++number) {
            const Brain brain =
                trained({}, {OpponentKind::Coach, 30}, Generator::stream(4, number).state());
            if (const auto game = brain.provedIn()) {
                provedIn.push_back(*game);
            }
            const double share =
                (brain.after(18).score().wins - brain.after(16).score().wins) / 2.0;
            wins += share / 25;
            squaredWins += share * share / 25;
        }
        std::ranges::sort(provedIn);
        const auto result = resultOf(experiment);
        QCOMPARE(result.unbeatableMachines(), std::ssize(provedIn));
        QCOMPARE(result.gamesToUnbeatable(50), provedIn[(provedIn.size() - 1) / 2]);
        QCOMPARE(result.gameByWhichUnbeatable(50), provedIn[12]);
        QCOMPARE(result.gamesToUnbeatable(100), provedIn.back());
        QCOMPARE(result.stretchAround(17).shareWon, wins);
        QCOMPARE(result.stretchAround(18).deviation, std::sqrt(squaredWins - (wins * wins)));
    }

    void countsGamesAfterGivingUpAsLost() {
        const auto result =
            resultOf({{pawns::variant(), pawns::white, BoxSet::Folded, Rule::Resign},
                      OpponentKind::Perfect,
                      50,
                      500,
                      5});
        QCOMPARE(result.meanLosses(), 500.0);
        QVERIFY(result.tally.gamesPlayed > 50 && result.tally.gamesPlayed < 2500);
        QVERIFY(!result.meanGamesToUnbeatable() && !result.gamesToUnbeatable(50));
    }

    void canBeDroppedLongBeforeItsEnd() {
        auto run = runExperiment({.machines = Experiment::maxMachines, .games = 1000}, 2);
        QVERIFY(run.step() && run.step());
        QVERIFY(run.progress().share > 0 && run.progress().share < 0.5);
    }
};

TEST_SUITE(ExperimentTest)
#include "experiment_test.moc"
