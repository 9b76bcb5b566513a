#include "app/cli/duel_command.h"
#include "core/analysis/solution.h"
#include "core/analysis/ways.h"
#include "core/disk/documents_on_disk.h"
#include "core/formats/csv.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "core/play/contents.h"
#include "core/play/duel.h"
#include "core/play/experiment.h"
#include "tests/support/games.h"

#include <QJsonDocument>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

Setup classroomNim() {
    return {nim::variant(), Side::Second, BoxSet::Folded};
}

Setup menace(Side side = Side::First, LearningRule rule = {}) {
    return {noughts::variant(), side, BoxSet::Folded, rule};
}

/// By result.
std::array<int, 3> completeGames(const GameGraph& graph, PositionId position = PositionId::Start) {
    std::array<int, 3> games{};
    games.at(static_cast<int>(graph.result(position))) = graph.isEnd(position) ? 1 : 0;
    for (const Move move : graph.moves(position)) {
        std::ranges::transform(games, completeGames(graph, graph.after(position, move)),
                               games.begin(), std::plus());
    }
    return games;
}

struct BoxCensus {
    std::vector<int> boxesByMove;
    std::vector<int> arrowsByMove;
    int mostArrows = 0;

    explicit BoxCensus(const BoxMap& map) : boxesByMove(4), arrowsByMove(4) {
        for (const BoxId id : map.boxIds()) {
            const Box& box = map.box(id);
            ++boxesByMove.at((box.turn - 1) / 2);
            arrowsByMove.at((box.turn - 1) / 2) += box.arrows.size();
            mostArrows = std::max(mostArrows, box.arrows.size());
        }
    }
    [[nodiscard]] int beadsAt(const std::array<int, 4>& perArrow) const {
        return std::inner_product(perArrow.begin(), perArrow.end(), arrowsByMove.begin(), 0);
    }
};

double meanGamesToUnbeatable(const Setup& setup, OpponentKind opponent, int machines, int games) {
    const auto result = runExperiment({setup, opponent, machines, games, 1}).result();
    return result.unbeatableShare() == 1 ? result.meanGamesToUnbeatable().value() : -1;
}

} // namespace

/// Nim, and noughts and crosses, on the same engine as Hexapawn.
class OtherGamesTest : public QObject {
    Q_OBJECT

private slots:
    void countsNim() {
        QCOMPARE(completeGames(nim::variant()->graph()), (std::array{40, 0, 41}));
        QCOMPARE(solve(nim::variant()).result, Result::SecondWins);
        const Machine machine(classroomNim());
        QCOMPARE(machine.boxMap().boxCount(), 7);
        QCOMPARE(BoxCensus(machine.boxMap()).beadsAt({1, 1, 1, 1}), 18);
        QCOMPARE(oddsOf(machine).againstRandom.win, 131.0 / 243);
        QCOMPARE(oddsOf(machine).againstBest.win, 1.0 / 9);
    }

    void solvesEveryNim() {
        for (int sticks = 2; sticks <= 30; ++sticks) {
            for (int take = 2; take <= 8; ++take) {
                for (const bool lastWins : {true, false}) {
                    const bool secondWins = sticks % (take + 1) == (lastWins ? 0 : 1);
                    QCOMPARE(solve(nim::variant({sticks, take, lastWins})).result,
                             winFor(secondWins ? Side::Second : Side::First));
                }
            }
        }
        const Setup longest{nim::variant({30, 2, true}), Side::First, BoxSet::All, Rule::Reward};
        QCOMPARE(taught(QString("1 ").repeated(30), longest).jar().count, 15);
    }

    void learnsTheSecretOfNim() {
        for (int seed = 0; seed < 20; ++seed) {
            const Brain brain = trained(classroomNim(), {}, seed);
            QCOMPARE(brain.score().losses, 11);
            const BoxMap& map = brain.boxMap();
            for (const BoxId box : map.boxIds()) {
                for (const Bead bead : map.beadsOf(box)) {
                    const int left = map.textOf(box).toInt() - map.textOf(bead).toInt();
                    QVERIFY(!Ways(brain.machine()).reaches(box) ||
                            brain.machine().count(bead) == (left % 4 == 0 ? 1 : 0));
                }
            }
        }
        QCOMPARE(qRound(meanGamesToUnbeatable(classroomNim(), OpponentKind::Coach, 2000, 100)), 15);
        QVERIFY(std::abs(meanGamesToUnbeatable(classroomNim(), OpponentKind::Random, 2000, 2000) -
                         120) < 8);
    }

    void readsWrittenNim() {
        QCOMPARE(taught("3 1 2 2", classroomNim()).score().wins, 1);
        QCOMPARE(changedBeads(taught("3, 2, 3", classroomNim()).machine()), QStringList{"5 2=0"});
        VERIFY_CONTAINS(refusalOf([] { taught("3 4", classroomNim()); }),
                        "4 is illegal on turn 2. Take at least 1 and at most 3.");
    }

    void countsNoughtsAndCrosses() {
        const GameGraph& graph = noughts::variant()->graph();
        QCOMPARE(graph.size(), 5478);
        QCOMPARE(completeGames(graph), (std::array{131'184, 46'080, 77'904}));
        QCOMPARE(solve(noughts::variant()).completeGames, 255'168);
        QCOMPARE(graph.result(PositionId::Start), Result::Draw);
        int upToSymmetry = 0;
        for (int index = 0; index < graph.size(); ++index) {
            const auto position = static_cast<PositionId>(index);
            upToSymmetry +=
                std::ranges::all_of(
                    graph.symmetries(),
                    [&](Symmetry symmetry) { return graph.image(position, symmetry) >= position; })
                    ? 1
                    : 0;
        }
        QCOMPARE(upToSymmetry, 765);
    }

    void derivesMichiesBoxes() {
        const auto figures = [](Side side) {
            const BoxCensus census(BoxMap::of(menace(side)));
            std::vector<int> all = census.boxesByMove;
            all.insert(all.end(), {BoxMap::of({noughts::variant(), side, BoxSet::All}).boxCount(),
                                   census.beadsAt({1, 1, 1, 1}), census.mostArrows,
                                   census.beadsAt({8, 4, 2, 1}), census.beadsAt({4, 3, 2, 1})});
            return all;
        };
        QCOMPARE(figures(Side::First), (std::vector{1, 12, 108, 183, 2201, 1087, 7, 1798, 1720}));
        QCOMPARE(figures(Side::Second), (std::vector{3, 38, 153, 95, 2097, 975, 6, 2237, 1991}));
    }

    void knowsTheOddsWhereGamesCanBeDrawn() {
        const Odds first = oddsOf(Machine(menace()));
        QCOMPARE(first.againstRandom.win, 391'477.0 / 645'120);
        QCOMPARE(first.againstRandom.loss, 1'549'447.0 / 5'806'080);
        QCOMPARE(first.againstBest.win, 23.0 / 630);
        QCOMPARE(first.againstBest.loss, 859.0 / 945);
        const Odds second = oddsOf(Machine(menace(Side::Second)));
        QCOMPARE(second.againstRandom.win, 16'843.0 / 56'700);
        QCOMPARE(second.againstRandom.loss, 1289.0 / 2268);
        QCOMPARE(second.againstBest.win, 0.0);
        QCOMPARE(second.againstBest.loss, 119.0 / 120);
    }

    void learnsFromADrawAsItsRuleSays() {
        const QString picked = "b2 a1 c3 a3 a2 c2 b3 b1 c1";
        for (const Rule rule : {Rule::KeepLast, Rule::Resign}) {
            const Brain brain = taught(picked, menace(Side::First, rule));
            QCOMPARE(brain.score(), (Score{.draws = 1}));
            QCOMPARE(changedBeads(brain.machine()), QStringList());
        }
        const Brain rewarded = taught(picked, menace(Side::First, Rule::Reward));
        QCOMPARE(changedBeads(rewarded.machine()).filter("=4").size(), 4);
        const QString csv = gamesAsCsv(rewarded).result();
        VERIFY_CONTAINS(csv,
                        "unbeatable,loss_chance_random,loss_chance_best\r\n1,draw,full-board,9,");
        const Odds odds = oddsOf(rewarded.machine());
        QVERIFY(csv.endsWith(QStringLiteral(",no,%1,%2\r\n")
                                 .arg(odds.againstRandom.loss, 0, 'f', 6)
                                 .arg(odds.againstBest.loss, 0, 'f', 6)));
    }

    void readsAnyOfTheMovesThatShareAnArrow() {
        const Machine expected = taught("a1 b2 b1 c1 a2 a3", menace()).machine();
        QCOMPARE(changedBeads(expected).size(), 1);
        for (const char* image : {"c1 b2 b1 a1 c2 c3", "c3 b2 c2 c1 b3 a3", "a1 b2 a2 a3 b1 c1"}) {
            QVERIFY2(taught(image, menace()).machine() == expected, image);
        }
        VERIFY_CONTAINS(refusalOf([] { taught("c3 c3", menace()); }), "That square is taken.");
    }

    void becomesUnbeatableThoughItMayOnlyDraw() {
        for (const auto& [side, games] :
             {std::pair(Side::First, 1500), std::pair(Side::Second, 990)}) {
            const double mean = meanGamesToUnbeatable(menace(side), OpponentKind::Coach, 30, 3000);
            QVERIFY2(std::abs((mean / games) - 1) < 0.1, qPrintable(QString::number(mean)));
        }
        const Brain brain = trained(menace(), {}, 1);
        QCOMPARE(oddsOf(brain.machine()).againstBest.loss, 0.0);
        QVERIFY(brain.isUnbeatable() && oddsOf(brain.machine()).againstBest.win < 1);
    }

    void anExperimentCountsNoDrawAsALoss() {
        const auto result = runExperiment({menace(), OpponentKind::Perfect, 1, 400, 2}).result();
        const Score score =
            trained(menace(), {OpponentKind::Perfect, 400}, Generator::stream(2, 0).state())
                .score();
        QVERIFY(score.wins == 0 && score.draws > 0);
        QCOMPARE(result.meanLosses(), score.losses);
    }

    void takesOneStepForEachMove() {
        const Transition moved = playMove(Session(), moveFrom("a1-a2"), true);
        QCOMPARE(moved.session.game.turns(), 1);
        QVERIFY(moved.session.generator == Generator() && moved.session.movesByItself());
        const Transition replied = playReply(moved.session, true);
        QCOMPARE(replied.session.game.turns(), 2);
        QVERIFY(!replied.session.movesByItself());
    }

    void seatsTwoPeopleOrTwoOpponents() {
        Session people(nim::variant(), Person(), Person(), Generator());
        for (const int sticks : {3, 3, 2}) {
            QVERIFY(!people.movesByItself());
            people = playMove(people, static_cast<Move>(sticks), true).session;
        }
        QCOMPARE(people.game.valueFor(Side::First), Value::Win);

        Session experts(noughts::variant(), OpponentKind::Perfect, OpponentKind::Coach,
                        Generator());
        for (int game = 0; game < 20; ++game) {
            experts = startGame(experts, true).session;
            QCOMPARE(experts.game.valueFor(Side::First), Value::Draw);
        }
    }

    void michiesNumbersRunOutMoreOften() {
        const auto shareThatRunsOut = [](const std::vector<int>& beads) {
            auto run =
                runExperiment({menace(Side::First, LearningRule::rewarding({StartingBeads(beads)})),
                               OpponentKind::Perfect, 2000, 220, 1});
            return static_cast<double>(run.result().ranOutOfBeads()) / 2000;
        };
        QVERIFY(std::abs(shareThatRunsOut(noughts::family().historicBeads) - 0.6) < 0.06);
        QVERIFY(std::abs(shareThatRunsOut(noughts::family().usualBeads) - 0.125) < 0.04);
    }

    void aMachineRunsOutInTheLastGameThatItPlays() {
        const Experiment experiment{{nim::variant(), Side::First, BoxSet::Folded, Rule::Resign},
                                    OpponentKind::Perfect,
                                    50,
                                    100,
                                    1};
        const Tally tally = runExperiment(experiment).result().tally;
        std::int64_t games = 0;
        for (int game = 1; game <= experiment.games; ++game) {
            games += game * tally.ranOutByGame[game - 1];
        }
        QCOMPARE(games, tally.gamesPlayed);
    }

    void twoMachinesSettleLongBeforeEitherIsPerfect() {
        std::vector<int> lastWins;
        int unbeatable = 0;
        for (int seed = 0; seed < 300; ++seed) {
            Training duel(duelOf(Brain({.side = Side::First, .boxes = BoxSet::Folded}),
                                 Brain({.boxes = BoxSet::Folded}), Generator(seed)),
                          {.games = 200});
            QVERIFY(!isSettled(duel.session()));
            lastWins.push_back(0);
            for (int number = 1; number <= 200; ++number) {
                lastWins.back() =
                    duel.playGame().valueFor(Side::First) == Value::Win ? number : lastWins.back();
            }
            QVERIFY(isSettled(duel.session()));
            unbeatable += duel.session().machineAt(Side::Second)->brain->isUnbeatable() ? 1 : 0;
        }
        std::ranges::sort(lastWins);
        // It would be game 16 if the two images of a move in a symmetric position shared an arrow.
        QVERIFY2(std::abs(lastWins[150] - 19) <= 2 && unbeatable <= 9,
                 qPrintable(QString::number(lastWins[150])));
    }

    void opensDuelFormatOne() {
        const QString text = contentOf(dataFile("format-1.hexaduel"));
        const auto read = [](const QString& json) {
            return std::get<Session>(DocumentFile::read(json).result().contents);
        };
        const Event duel = read(text).atRest();
        QCOMPARE(scoreBetween(*duel.brain, *duel.partner.brain), (Score{.wins = 1, .losses = 1}));
        QCOMPARE(changedBeads(duel.partner.brain->machine()),
                 (QStringList{"1 b3-b2=0", "1 c3-c2=0"}));
        QCOMPARE(DocumentFile::write({read(text)}).result(), text.toUtf8());
        VERIFY_CONTAINS(
            refusalOf([&] { read(QString(text).replace("c3-c2 a2xb3", "b3-b2 c1-c2")); }),
            "the second machine cannot have played game 1");
        VERIFY_CONTAINS(refusalOf([&] { read(QString(text).replace("white", "black")); }),
                        "first: this machine is made for another side");
        VERIFY_CONTAINS(refusalOf([&] { DocumentFile::readBrain(text); }),
                        "the file holds a duel, and a brain is needed");
    }

    void opensFormatTwo() {
        const Brain sticks = readBrainFile(dataFile("format-2-nim.hexapawn")).brain;
        QVERIFY(sticks.setup() ==
                    (Setup{nim::variant({10, 2, false}), Side::First, BoxSet::Folded}) &&
                sticks.games() == 6);
        const Brain michie = readBrainFile(dataFile("format-2-noughts.hexapawn")).brain;
        QVERIFY(michie.setup() ==
                    menace(Side::First,
                           LearningRule::rewarding({StartingBeads({4, 3, 2, 1}), 3, 1, 2})) &&
                michie.score().draws > 0);
        const QString duelled = contentOf(dataFile("format-2-duel.hexapawn"));
        VERIFY_CONTAINS(duelled, "opponent resigns");
        QCOMPARE(DocumentFile::writeBrain(DocumentFile::readBrain(duelled)), duelled.toUtf8());
    }

    void namesTheRangeOfANumberThatIsWrong() {
        const auto withSticks = [](const QString& sticks) {
            QString text = contentOf(dataFile("format-2-nim.hexapawn"));
            return DocumentFile::readBrain(text.replace(R"("sticks":10)", R"("sticks":)" + sticks));
        };
        for (const char* sticks : {"null", "true", "[10]", "1", "31", "10.0000001", R"("ten")"}) {
            VERIFY_CONTAINS(refusalOf([&] { withSticks(sticks); }),
                            "is not a whole number from 2 to 30");
        }
        QVERIFY(withSticks(R"("10")").brain == withSticks("10").brain);
    }

    void writesTheOldestFormatThatWillDo() {
        const auto versionOf = [](const Setup& setup) {
            return QJsonDocument::fromJson(DocumentFile::writeBrain({Brain(setup)}))["version"]
                .toInt();
        };
        QCOMPARE(versionOf({.rule = LearningRule::rewarding({StartingBeads({2, 2})})}), 1);
        QCOMPARE(versionOf({.rule = LearningRule::rewarding({StartingBeads({3, 2})})}), 2);
        QCOMPARE(versionOf(classroomNim()), 2);
        VERIFY_CONTAINS(refusalOf([] { taught("a1-a2 b3-b2 resigns"); }),
                        "only the machine resigns");
    }

    void twoMachinesLearnFromTheirOwnResults() {
        for (const Setup& second : {Setup(), classroomNim(), menace(Side::Second, Rule::Resign)}) {
            const Setup first{second.variant, Side::First, BoxSet::Folded, Rule::Resign};
            Session session(second.variant, SeatedMachine{std::make_shared<Brain>(first)},
                            SeatedMachine{std::make_shared<Brain>(second)}, Generator(3));
            for (int game = 0; game < 12; ++game) {
                session = startGame(session, true).session;
            }
            const Brain& one = *session.machineAt(Side::First)->brain;
            const Brain& two = *session.machineAt(Side::Second)->brain;
            QVERIFY(one.gameLog() == two.gameLog() && one.games() == 12);
            QCOMPARE(one.score(), (Score{two.score().losses, two.score().draws, two.score().wins}));
            Training duel(duelOf(Brain{first}, Brain{second}, Generator(3)), {.games = 12});
            duel.playToEnd();
            QVERIFY(haveSameGames(duel.session(), session));
            QCOMPARE(one.jar().count, one.score().losses);
            QCOMPARE(two.jar().count, two.score().losses);
        }
    }
};

TEST_SUITE(OtherGamesTest)
#include "other_games_test.moc"
