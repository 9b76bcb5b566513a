// The machine with dials: its figures, and that its exact odds are exact.

#include "core/analysis/learning_curve.h"
#include "core/analysis/unbeatability.h"
#include "core/analysis/ways.h"
#include "core/formats/keywords.h"
#include "core/formats/link.h"
#include "core/games/hexapawn/hexapawn.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "core/play/duel.h"
#include "core/play/pool.h"
#include "core/play/studies.h"
#include "tests/support/games.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

struct Enumerated {
    double random = 0;
    double best = 0;
    std::int64_t ways = 0;
};

/// Every game, one by one, from the rules alone: no graph, no table of clues and no boxes.
Enumerated enumerate(const Setup& setup, const Dials& dials, PositionCode position, Side toMove) {
    const Rules& rules = setup.variant->rules();
    std::vector<Move> moves = rules.moves(position);
    if (moves.empty()) {
        return rules.result(position) == winFor(other(setup.side)) ? Enumerated{1, 1, 1}
                                                                   : Enumerated();
    }
    const auto scoreOf = [&](Move move) {
        int score = 0;
        for (const Clue clue : setup.variant->family().clues()) {
            score += rules.cluesOf(position, move).contains(clue) ? dials[clue] : 0;
        }
        return score;
    };
    if (toMove == setup.side) {
        const int highest = scoreOf(std::ranges::max(moves, {}, scoreOf));
        std::erase_if(moves, [&](Move move) { return scoreOf(move) < highest; });
    }
    Enumerated all;
    const auto count = static_cast<double>(moves.size());
    for (const Move move : moves) {
        const Enumerated next = enumerate(setup, dials, rules.after(position, move), other(toMove));
        all.random += next.random / count;
        all.best =
            toMove == setup.side ? all.best + (next.best / count) : std::max(all.best, next.best);
        all.ways += next.ways;
    }
    return all;
}

Dials randomDials(const Setup& setup, Generator& chance, int reach) {
    Dials dials;
    for (const Clue clue : setup.variant->family().clues()) {
        dials.set(clue, chance.below((2 * reach) + 1) - reach);
    }
    return dials;
}

struct Mean {
    double sum = 0;
    double squares = 0;
    int count = 0;

    void add(double value) {
        sum += value;
        squares += value * value;
        ++count;
    }
    [[nodiscard]] double value() const { return sum / count; }
    [[nodiscard]] double standardError() const {
        return std::sqrt(std::abs((squares / count) - (value() * value())) / count);
    }
};

/// The exact chance to lose to random play, of some machines after each of those games.
std::vector<Mean> meanLosses(const Setup& setup, const std::vector<int>& stops, int machines) {
    std::vector<Mean> means(stops.size());
    for (int number = 0; number < machines; ++number) {
        DialMachine machine(setup);
        Generator chance = Generator::stream(7, number);
        Opponent random(OpponentKind::Random);
        for (int game = 0, stop = 0; stop < std::ssize(stops); ++game) {
            if (game == stops[stop]) {
                means[stop++].add(Forecast(machine, Forecast::Against::Random).chances().loss);
            }
            machine.learn(random.play(machine, chance));
        }
    }
    return means;
}

QString cluesAfter(const QString& link, const QString& move) {
    const Variant& variant = *invented(link);
    const PositionCode start = variant.rules().start();
    QStringList names;
    for (const Clue clue : variant.family().clues()) {
        if (variant.rules()
                .cluesOf(start, variant.notation().readMove(move, start).move)
                .contains(clue)) {
            names << variant.family().clueKeywords[indexOf(clue)];
        }
    }
    return names.join(u' ');
}

} // namespace

class DialsTest : public QObject {
    Q_OBJECT

private slots:
    void oneLossTurnsTheDialsAsTheRuleSays() {
        const Odds atFirst = oddsOf(Brain(withDials()).learner());
        QCOMPARE(atFirst.againstRandom.loss, 259.0 / 432);
        QCOMPARE(atFirst.againstBest.loss, 7.0 / 8);

        const Brain wise = taught("a1-a2 c3-c2 a2xb3", withDials());
        QVERIFY(wise.dials() ==
                dialsOf("arrives=1,captures=1,free-run=1,guarded=-1,blocks=-1,lets-through=-1"));
        QCOMPARE(oddsOf(wise.learner()).againstRandom.loss, 1.0 / 12);

        const Brain misled = taught(shortWin, withDials());
        QVERIFY(misled.dials() == dialsOf("edge=2"));
        QCOMPARE(oddsOf(misled.learner()).againstRandom.loss, 2.0 / 3);
    }

    void onlyALossTeaches() {
        QVERIFY(taught("b1-b2 a3xb2 a1-a2 b2xc1", withDials()).dials().areZero());
        QVERIFY(taught(QString("paused: ") + shortWin, withDials()).dials().areZero());
    }

    void aDialStopsAtNine() {
        Brain brain = turned(withDials(), "edge=8,blocks=9");
        brain.record(taught(shortWin, withDials()).gameLog().game(1));
        QVERIFY(brain.dials() == dialsOf("edge=9,blocks=9"));
    }

    void dialsThatAreSetByHandHaveTheirOdds() {
        const Odds greedy = oddsOf(turned(withDials(), "captures=1").learner());
        QCOMPARE(greedy.againstRandom.loss, 1.0 / 12);
        QCOMPARE(greedy.againstBest.loss, 1.0);
        const Brain fours = turned(withDials({nim::variant({28})}), "fours=1");
        QCOMPARE(oddsOf(fours.learner()).againstBest.loss, 0.0);
        QVERIFY(fours.isUnbeatable());
        const Odds noughts =
            oddsOf(turned(withDials({noughts::variant()}), "three=9,blocks=5").learner());
        QCOMPARE(noughts.againstRandom.loss, 691.0 / 11340);
        QCOMPARE(noughts.againstBest.loss, 89.0 / 96);
    }

    void cluesFollowAnInventedGamesRules() {
        QCOMPARE(cluesAfter("pawns=BBB/.../WWW&capture=ahead", "b1-b2"), "exposed blocks");
        QCOMPARE(cluesAfter("pawns=..B/.../.../WW.&step=both&capture=ahead", "a1-b2"), "guarded");
        QCOMPARE(cluesAfter("pawns=...B/#.../..B./W...", "a1-a2"), "lets-through free-run edge");
        QCOMPARE(cluesAfter("game=nim&sticks=14&takes=1,2,4", "2"), "twos threes fours");
    }

    void exactOddsAgreeWithPlainEnumeration() {
        Generator chance(22);
        std::vector<const Variant*> games{pawns::variant(),
                                          pawns::variant({4, 3}),
                                          pawns::variant({3, 4}),
                                          nim::variant({11}),
                                          invented("game=nim&sticks=12&takes=1,3,4&last=loses"),
                                          noughts::variant()};
        while (games.size() < 40) {
            try {
                const Variant* game = pawns::family().variant(randomPawnGame(chance, 10));
                Keywords::checkPlayable(*game);
                games.push_back(game);
            } catch (const Refusal&) {
                continue;
            }
        }
        for (const Variant* game : games) {
            for (const Side side : bothSides) {
                const Setup setup = withDials({game, side});
                Brain brain(setup);
                // Small numbers tie often, and noughts has too many games for many ties.
                brain.turnByHand(randomDials(setup, chance,
                                             game == noughts::variant() ? 9 : 1 + chance.below(2)));
                const Enumerated plain =
                    enumerate(setup, brain.dials(), game->rules().start(), Side::First);
                const Odds odds = oddsOf(brain.learner());
                QVERIFY2(std::abs(odds.againstRandom.loss - plain.random) < 1e-12 &&
                             std::abs(odds.againstBest.loss - plain.best) < 1e-12,
                         qPrintable(Keywords::of(setup)));
                QCOMPARE(Ways(brain.learner()).toBeatIt(), plain.ways);
                QCOMPARE(brain.isUnbeatable(), plain.ways == 0);
            }
        }
    }

    void liveOddsFollowTheDials() {
        for (const Setup& setup :
             {withDials({pawns::variant({3, 4})}), withDials({noughts::variant()})}) {
            DialMachine machine(setup);
            LiveOdds live(machine);
            Opponent coach(OpponentKind::Coach);
            Generator chance(3);
            for (int game = 0; game < 25; ++game) {
                const Lesson lesson = machine.learn(coach.play(machine, chance));
                coach.follow(machine, lesson);
                live.update(machine, lesson);
                QVERIFY(live.odds() == oddsOf(machine));
            }
        }
    }

    void meansAreThoseOfASeparateModel_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QList<double>>("means");
        QTest::newRow("3x3") << "side=black" << QList{0.60, 0.16, 0.02, 0.0};
        QTest::newRow("3x4") << "board=3x4&side=black" << QList{0.51, 0.23, 0.13, 0.13};
        QTest::newRow("4x4") << "board=4x4&side=white" << QList{0.46, 0.14, 0.09, 0.06};
        QTest::newRow("nim") << "game=nim&sticks=20" << QList{0.50, 0.07, 0.003, 0.0};
        QTest::newRow("noughts") << "game=noughts&side=second" << QList{0.585, 0.17, 0.05, 0.04};
    }

    void meansAreThoseOfASeparateModel() {
        QFETCH(const QString, game);
        QFETCH(const QList<double>, means);
        const auto found =
            meanLosses(Link::read(game + "&learner=dials").setup.value(), {0, 10, 100, 1000}, 120);
        // The model gives two places, and is a sample itself.
        constexpr double itsOwnError = 0.015;
        for (int stop = 0; stop < 4; ++stop) {
            QVERIFY2(std::abs(found[stop].value() - means[stop]) <
                         itsOwnError + (3 * found[stop].standardError()),
                     qPrintable(QStringLiteral("%1: %2").arg(stop).arg(found[stop].value())));
        }
    }

    void dialsThatWereTaughtOn3x3PlayWellOn4x4() {
        constexpr int machines = 60;
        DialMachine carried(largeBoardFor(LearnerKind::Dials));
        double mean = 0;
        for (int seed = 0; seed < machines; ++seed) {
            carried.setDials(trained(withDials(), {OpponentKind::Random, 1000}, seed).dials());
            mean += Forecast(carried, Forecast::Against::Random).chances().loss / machines;
        }
        QVERIFY2(std::abs(mean - 0.13) < 0.025, qPrintable(QString::number(mean)));
    }

    void theStudiesFindWhatTheLessonSays() {
        const OpeningStudy opening = OpeningStudy::run().result();
        QVERIFY(std::abs(opening.onAnyOpening(opening.taughtOne) - 0.33) < 0.02);
        QVERIFY(std::abs(opening.onAnyOpening(opening.taughtAll) - 0.02) < 0.01);

        const GeneralisingStudy generalising = GeneralisingStudy::run().result();
        const auto& [boxes, dials] =
            std::pair(generalising.learners.front(), generalising.learners.back());
        QVERIFY(std::abs(boxes.race.shareWon(950, 1000) - 0.69) < 0.02);
        QVERIFY(dials.race.shareWon(10, 12) > boxes.race.shareWon(950, 1000));
        QVERIFY(dials.right > 0.9 && boxes.right < 0.6);

        const HoleStudy hole = HoleStudy::run().result();
        QVERIFY(hole.odds.againstRandom.win > 0.9 && hole.odds.againstBest.loss > 0.5);
        QCOMPARE(hole.race.unbeatableMachines(), 0);
    }

    void anExperimentPlaysTheGamesOfATraining() {
        for (const OpponentKind opponent : {OpponentKind::Random, OpponentKind::Coach}) {
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const ExperimentResult result =
                    runExperiment({withDials(), opponent, 1, 150, seed}, 1).result();
                Training training(Brain(withDials()), Generator::stream(seed, 0), {opponent, 150});
                training.playToEnd();
                QCOMPARE(result.meanLosses(), training.score().losses);
                QVERIFY(result.gameByWhichUnbeatable(100) == training.brain().provedIn());
            }
        }
    }

    void aLossCanBringWaysBack() {
        int comebacks = 0;
        for (int seed = 0; seed < 30; ++seed) {
            const Brain brain = trained(withDials(), {OpponentKind::Coach, 12}, seed);
            for (int game = 1; game <= brain.games(); ++game) {
                const Brain before = brain.after(game - 1);
                const Brain after = brain.after(game);
                const Ways ways(after.learner());
                const bool regained = hasRegainedWays(before.learner(), after.learner(), ways);
                QVERIFY(regained || ways.toBeatIt() <= Ways(before.learner()).toBeatIt());
                QVERIFY(!regained || game > 1);
                comebacks += regained ? 1 : 0;
            }
        }
        QVERIFY(comebacks > 0);
    }

    void theHandsTurnsArePartOfThePast() {
        Generator chance(5);
        Brain brain(withDials());
        std::vector<Brain> past;
        LearningCurve curve;
        for (int game = 0; game < 60; ++game) {
            if (game % 7 == 0) {
                brain.turnByHand(randomDials(brain.setup(), chance, 2));
                curve = LearningCurve::of(brain, curve).result();
                brain.turnByHand(game == 21 ? bestSmallDials(withDials()).result()
                                            : randomDials(brain.setup(), chance, 2));
            }
            past.push_back(brain);
            curve = LearningCurve::of(brain, curve).result();
            brain.record(Opponent(OpponentKind::Coach).play(brain.learner(), chance));
        }
        curve = LearningCurve::of(brain, curve).result();
        QVERIFY(past[27].isUnbeatable() && !past[28].isUnbeatable());
        for (int game = 0; game < 60; ++game) {
            QVERIFY(brain.after(game) == past[game]);
            QVERIFY(curve.points()[game].odds == oddsOf(past[game].learner()));
        }
    }

    void turningADialBackLeavesNoTrace() {
        const Brain learned = taught(shortWin, withDials());
        Brain brain = learned;
        brain.turnByHand(dialsOf("captures=3"));
        QCOMPARE(gamesLost(Session(std::make_shared<Brain>(brain)),
                           Session(std::make_shared<Brain>(learned))),
                 1);
        brain.turnByHand(learned.dials());
        QVERIFY(brain == learned);
    }

    void newDialsEndAGameThatTheyCouldNotHavePlayed() {
        Session session(std::make_shared<Brain>(withDials()));
        for (const char* move : {"a1-a2", "b3-b2"}) {
            session.game.play(session.variant->graph(), moveFrom(move));
        }
        QCOMPARE(turnByHand(session, dialsOf("edge=-1"), true).session.game.turns(), 2);
        QCOMPARE(turnByHand(session, dialsOf("captures=1"), true).session.game.turns(), 0);
    }

    void aDuelHasSettledOnlyIfNoGameTeaches() {
        int settled = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const Setup first = Setup::of(pawns::variant(), Side::First, {})
                                    .with(seed % 2 == 0 ? LearnerKind::Dials : LearnerKind::Boxes);
            Training duel(duelOf(Brain(first), Brain(withDials()), Generator(seed)),
                          {.games = 200});
            duel.playToEnd();
            const Session then = duel.session();
            Training more(then, {.games = 300});
            more.playToEnd();
            const bool hasLearned = std::ranges::any_of(bothSides, [&](Side side) {
                return more.session().machineAt(side)->brain->corrections() >
                       then.machineAt(side)->brain->corrections();
            });
            QCOMPARE(isSettled(then), !hasLearned);
            settled += hasLearned ? 0 : 1;
        }
        QVERIFY(settled > 0);
        QVERIFY(!isSettled(Brain(withDials()), newPartnerFor(withDials())));
    }

    void aPoolLearnsTheGamesThatItsDialsWouldPlay() {
        Classroom classroom;
        classroom.add({"Owls", std::make_shared<Brain>(taught("a1-a2 c3-c2 a2xb3", withDials()))});
        classroom.add({"Bats", std::make_shared<Brain>(taught(shortWin, withDials()))});
        const Pool pool(classroom);
        QVERIFY(pool.brain->dials() == classroom.groups[0].brain->dials());
        QVERIFY(pool.passedOver.contains({1, 1}));
        VERIFY_CONTAINS(refusalOf([&] { classroom.add({"Bees", std::make_shared<Brain>()}); }),
                        "learner");
    }
};

TEST_SUITE(DialsTest)
#include "dials_test.moc"
