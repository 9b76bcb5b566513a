#include "core/analysis/learning_curve.h"
#include "core/analysis/ways.h"
#include "tests/support/games.h"

#include <map>
#include <memory_resource>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// Follows every way in which a classic machine can learn from a random player, with its chance.
class ExactLearning {
public:
    struct Expectation {
        double losses = 0;
        double games = 0;
        double squaredGames = 0;
        int fewestLosses = 0;
        int mostLosses = 0;
    };

    Expectation from(const Machine& machine) {
        const std::uint64_t key = keyOf(machine);
        if (const auto known = m_known.find(key); known != m_known.end()) {
            return known->second;
        }
        std::vector<std::pair<Game, double>> losses;
        collectLosses(machine, Game(), 1, losses);
        if (losses.empty()) {
            return {};
        }
        double chance = 0;
        Expectation after{.fewestLosses = 99};
        for (const auto& [game, weight] : losses) {
            Machine next = machine;
            next.learn(game);
            const Expectation rest = from(next);
            chance += weight;
            after.losses += weight * rest.losses;
            after.games += weight * rest.games;
            after.squaredGames += weight * rest.squaredGames;
            after.fewestLosses = std::min(after.fewestLosses, rest.fewestLosses);
            after.mostLosses = std::max(after.mostLosses, rest.mostLosses);
        }
        // The wait for the next loss is geometric, and independent of which loss it is.
        const double wait = 1 / chance;
        return m_known[key] = {1 + (after.losses * wait), wait + (after.games * wait),
                               (wait * wait * (2 - chance + (2 * after.games))) +
                                   (after.squaredGames * wait),
                               after.fewestLosses + 1, after.mostLosses + 1};
    }

private:
    static std::uint64_t keyOf(const Machine& machine) {
        std::uint64_t key = 0;
        for (const BoxId box : machine.boxMap().boxIds()) {
            for (const Bead bead : machine.boxMap().beadsOf(box)) {
                key = (key * 2) + machine.count(bead);
            }
        }
        return key;
    }

    static void collectLosses(const Machine& machine, Game game, double chance,
                              std::vector<std::pair<Game, double>>& losses) {
        const BoxMap& map = machine.boxMap();
        const Node& node = map.node(map.nodeOf(game));
        if (machine.resignsAt(node)) {
            game.resign();
        }
        if (game.isOver() && game.valueFor(pawns::black) == Value::Loss) {
            losses.emplace_back(game, chance);
            return;
        }
        for (int branch = 0; branch < node.branches; ++branch) {
            Game next = game;
            next.play(map.graph(), node.moves[branch]);
            if (!node.opensBox()) {
                collectLosses(machine, next, chance / node.branches, losses);
            } else if (machine.allows(node, branch)) {
                collectLosses(machine, next, chance / machine.total(node.box), losses);
            }
        }
    }

    /// Wine's heap crawls once it holds millions of small blocks.
    std::pmr::monotonic_buffer_resource m_memory;
    std::pmr::map<std::uint64_t, Expectation> m_known{&m_memory};
};

const Setup harshRewards{.rule = {Rule::Reward, {1, 0, 1}}};

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheRightBead_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QStringList>("changes");
        const auto row = [](const char* game, const QStringList& changes) {
            QTest::newRow(game) << game << changes;
        };
        row("b1-b2 a3xb2 c1xb2 c3xb2 a1xb2", {"12 c3xb2=0"});
        row("a1-a2 c3-c2 a2xb3", {"1 c3-c2=0"});
        row("a1-a2 b3-b2 c1-c2", {"1 b3-b2=0"});
        row("c1-c2 b3-b2 a1-a2", {"1 b3-b2=0"});
        row("a1-a2 b3xa2 b1-b2 a2-a1", {});
        row("a1-a2 b3-b2 c1xb2 c3-c2 b1xc2 a3xb2 a2-a3", {"5 c3-c2=0"});
        row("b1-b2 c3xb2 a1xb2 a3xb2 c1xb2", {"12 c3xb2=0"});
        row("paused: a1-a2 b3-b2 c1-c2", {});
    }
    void takesTheRightBead() {
        QFETCH(const QString, game);
        QTEST(changedBeads(taught(game).machine()), "changes");
    }

    void resignsAtAnEmptyBoxAndBlamesTheMoveBefore() {
        const QString first = "a1-a2 b3-b2 c1xb2 c3-c2 b1xc2 a3xb2 a2-a3\n";
        const Setup setup{.rule = Rule::Resign};
        QCOMPARE(changedBeads(taught(first, setup).machine()), QStringList{"15 a3xb2=0"});
        const Brain brain = taught(first + "a1-a2 b3-b2 c1xb2 c3-c2 b1xc2 resigns", setup);
        QCOMPARE(changedBeads(brain.machine()), (QStringList{"5 c3-c2=0", "15 a3xb2=0"}));
        QCOMPARE(brain.score().wins, 0);
    }

    void rewardsEveryBoxUsedAndStopsAtZero() {
        const QString games = "a1-a2 b3xa2 b1-b2 a2-a1\nb1-b2 a3xb2 c1xb2 c3xb2 a1xb2";
        const Brain usual = taught(games, {.rule = Rule::Reward});
        QCOMPARE(changedBeads(usual.machine()),
                 (QStringList{"1 b3xa2=6", "2 a3xb2=2", "3 a2-a1=6", "12 c3xb2=2"}));
        QCOMPARE(usual.jar().count, 2);
        const Brain strict = taught(games, {.rule = {Rule::Reward, {2, 0, 99}}});
        QCOMPARE(changedBeads(strict.machine()), (QStringList{"2 a3xb2=0", "12 c3xb2=0"}));
        QCOMPARE(strict.jar().count, 4);
    }

    void knowsTheExactOdds() {
        const Odds odds = oddsOf(Machine());
        QCOMPARE(odds.againstRandom.win, 173.0 / 432);
        QCOMPARE(odds.againstBest.win, 1.0 / 8);
    }

    void needsTheExactNumberOfLossesAndGames() {
        const auto keepLast = ExactLearning().from(Machine());
        QCOMPARE(std::pair(keepLast.fewestLosses, keepLast.mostLosses), std::pair(9, 16));
        QCOMPARE(QString::number(keepLast.losses, 'f', 4), "10.9646");
        QCOMPARE(QString::number(keepLast.games, 'f', 2), "129.09");
        const double variance = keepLast.squaredGames - (keepLast.games * keepLast.games);
        QCOMPARE(QString::number(std::sqrt(variance), 'f', 1), "69.6");
        const auto resign = ExactLearning().from(Machine({.rule = Rule::Resign}));
        QCOMPARE(std::pair(resign.fewestLosses, resign.mostLosses), std::pair(9, 19));
    }

    void isUnbeatableWithLosingBeadsOutOfReach() {
        const Brain brain = trained({}, {}, 1);
        QVERIFY(brain.isUnbeatable());
        QCOMPARE(oddsOf(brain.machine()), (Odds{{1, 0}, {1, 0}}));
        QVERIFY(oddsOf(brain.after(brain.games() - 1).machine()).againstBest.win < 1);
        QCOMPARE(brain.machine().count(beadFor(brain.boxMap(), 15, "a3xb2")), 1);
        QVERIFY(!Ways(brain.machine()).reaches(boxNumber(15)));
        QVERIFY(Ways(brain.machine()).reaches(boxNumber(3)));
    }

    void opponentsWinAsOftenAsTheOddsSay() {
        const Machine machine;
        for (const auto& [kind, share] : {std::pair(OpponentKind::Random, 173.0 / 432),
                                          std::pair(OpponentKind::Coach, 0.125)}) {
            Opponent opponent(kind);
            Generator generator(7);
            int wins = 0;
            for (int game = 0; game < 40'000; ++game) {
                wins +=
                    opponent.play(machine, generator).valueFor(pawns::black) == Value::Win ? 1 : 0;
            }
            QVERIFY(std::abs((wins / 40'000.0) - share) < 0.01);
        }
    }

    void perfectPlayNeverLetsAWinGo() {
        const Brain brain = trained({.side = pawns::white, .boxes = BoxSet::Folded},
                                    {OpponentKind::Perfect, 500}, 3);
        QCOMPARE(brain.games(), 500);
        QCOMPARE(brain.score().wins, 0);
        QVERIFY(Machine(brain.machine()).learn(brain.gameLog().game(500)).empty());

        Opponent perfect(OpponentKind::Perfect);
        Generator generator(3);
        QSet<QString> openings;
        for (int game = 0; game < 50; ++game) {
            openings << spelled(perfect.play(Machine(), generator).moves()[0]);
        }
        QCOMPARE(openings.size(), 3);
    }

    void stopsTrainingThatCannotSucceed() {
        const auto endOf = [](const Setup& setup, const TrainingPlan& plan) {
            return Training(Brain(setup), Generator(1), plan).playToEnd();
        };
        const Setup white{.side = pawns::white, .boxes = BoxSet::All, .rule = Rule::Resign};
        QCOMPARE(unbeatabilityOf(Machine(white)), Unbeatability::LosingSide);
        QCOMPARE(endOf(white, {}), TrainingEnd::Hopeless);
        QCOMPARE(endOf(white, {OpponentKind::Perfect, 1000}), TrainingEnd::FirstBoxesEmpty);
        QCOMPARE(endOf({}, {.games = std::nullopt, .teaches = false}), TrainingEnd::Hopeless);
        QCOMPARE(endOf({}, {OpponentKind::Random, Brain::maxGames + 1}), TrainingEnd::GameLimit);
        QCOMPARE(endOf(harshRewards, {}), TrainingEnd::Hopeless);
        QCOMPARE(unbeatabilityOf(taught("b1-b2 a3xb2 c1xb2 c3xb2 a1xb2", harshRewards).machine()),
                 Unbeatability::WinningBeadsLost);
        QCOMPARE(unbeatabilityOf(Machine({.rule = {Rule::Reward, {3, 3, 0}}})),
                 Unbeatability::NeverPunished);
    }

    void remembersEachBeadsPast() {
        const Brain brain = taught("a1-a2 b3-b2 c1xb2 c3-c2 b1xc2 a3xb2 a2-a3\nc1-c2 b3-b2 a1-a2");
        const BeadRecord record = beadRecordsOf(brain).result()[0][indexOf(Marker::RedSquare)];
        QCOMPARE(record.picked, 2);
        QCOMPARE(record.removed, 1);
        QCOMPARE(record.lastRemovedIn, 2);
    }

    void rewindsAcrossCheckpoints() {
        for (const Rule rule : {Rule::KeepLast, Rule::Reward}) {
            const Brain brain = trained({.rule = rule}, {OpponentKind::Random, 9000}, 6);
            for (const int games : {0, 4095, 4096, 4097, 8192, 8999, 9000}) {
                QVERIFY(brain.after(games) ==
                        trained({.rule = rule}, {OpponentKind::Random, games}, 6));
            }
        }
    }

    void curveHoldsTheOddsAfterEachGame() {
        const Brain brain = trained({.rule = Rule::Reward}, {OpponentKind::Random, 3000}, 5);
        LearningCurve followed;
        for (const int games : {0, 5, 2001, 1030, 1031, 3000}) {
            followed = LearningCurve::of(brain.after(games), followed).result();
            QCOMPARE(followed.points().back().games, games);
        }
        const LearningCurve fresh = LearningCurve::of(brain, {}).result();
        QVERIFY(followed.points() == fresh.points());
        QVERIFY(fresh.points().size() < 1200);
        for (const int index : {0, 1, 77, 1024, 1100}) {
            const auto& point = fresh.points().at(index);
            QCOMPARE(point.odds, oddsOf(brain.after(point.games).machine()));
            QCOMPARE(point.machineWins, brain.after(point.games).score().wins);
        }
    }
};

TEST_SUITE(LearningTest)
#include "learning_test.moc"
