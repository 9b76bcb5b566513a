#include "core/analysis/way_finder.h"
#include "core/games/catalog.h"
#include "tests/support/child.h"
#include "tests/support/window_fixture.h"
#include "ui/model/playback/advice.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

constexpr const char* machinesWin = "a1-a2 b3xa2 b1-b2 a2-a1";

/// Follows the arrows, and shakes again where that is offered.
void huntToTheEnd(WindowFixture& ui) {
    while (ui.scene().phase != Phase::Over) {
        if (ui.scene().waitsToShakeAgain()) {
            clickButton(*ui.area().offers, "Shake again");
        } else {
            ui.clickMove(huntedMoveIn(ui.scene()).value());
        }
    }
}

} // namespace

class HuntTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void numbersEveryWayOnce() {
        for (const Brain& brain : {Brain(), trained({}, {}, 1).after(8),
                                   trained({.rule = Rule::Resign}, {}, 2).after(14)}) {
            const Machine& machine = brain.machine();
            const Ways ways(machine);
            QVERIFY(ways.toBeatIt() > 0);
            for (int number = 0; number < ways.toBeatIt(); ++number) {
                const Game way = wayNumbered(machine, ways, number);
                QVERIFY(machine.canPlay(way) && way.valueFor(brain.setup().side) == Value::Loss);
                QCOMPARE(numberOfWay(machine, ways, way), number);
            }
        }
        QVERIFY(!likeliestWay(trained({}, {}, 1).machine(), {}));
    }

    void everyFlagFallsWhenItIsHunted() {
        WindowFixture ui;
        QSet<QString> games;
        for (int flag = 0; flag < 51; ++flag) {
            ui.use(Brain(), flag);
            clickPart(*ui.area().bunting, {flag});
            huntToTheEnd(ui);
            games << ui.game();
            QVERIFY(ui.brain().games() == 1 && ui.brain().gameLog().game(1).isHelped());
            QVERIFY(!ui.area().bunting->meter().places.at(flag));
        }
        QCOMPARE(games.size(), 51);
    }

    void drawsHonestlyAndForgetsAGameThatIsShakenAgain() {
        // The first box has three beads, and after the third the machine may win at once.
        std::map<QString, int> replies;
        PlayModel model;
        model.playback.setSpeed(Speed::Instant);
        const Game way = taught(longGame).gameLog().game(1);
        for (int seed = 0; seed < 300; ++seed) {
            model.history.begin(
                Transition{Session(std::make_shared<const Brain>(), Generator(seed))});
            model.input.hunt(way);
            model.input.move(way.moves()[0]);
            const Scene& scene = model.playback.scene();
            ++replies[spelled(scene.game.moves()[1])];
            QCOMPARE(scene.waitsToShakeAgain(), !way.continues(scene.game));
            while (scene.phase != Phase::Over) {
                scene.waitsToShakeAgain() ? model.input.shakeAgain()
                                          : model.input.move(huntedMoveIn(scene).value());
            }
            QVERIFY(model.history.brain().score() == (Score{.losses = 1}));
        }
        QCOMPARE(replies.size(), 3);
        for (const auto& [reply, count] : replies) {
            QVERIFY2(count > 70 && count < 130, qPrintable(reply));
        }
    }

    void playsOnWithTheOtherBeadAndFindsAnotherFlag() {
        WindowFixture ui(seedFor("a1-a2 c3-c2"));
        ui.workspace.input.hunt(taught(shortWin).gameLog().game(1));
        ui.play("a1-a2");
        VERIFY_CONTAINS(ui.caption(), "Oops, another bead!");
        clickButton(*ui.area().offers, "Play on");
        QCOMPARE(spelled(huntedMoveIn(ui.scene()).value()), "a2xb3");
        clickButton(*ui.area().offers, "Stop hunting");
        QVERIFY(!suggestionIn(ui.scene()));
        ui.play("a2xb3");
        QCOMPARE(ui.brain().helpedGames(), 1);
        clickButton(*ui.area().offers, "Play again");
        ui.playOut();
        QCOMPARE(ui.brain().helpedGames(), 1);
    }

    void pressingOnWhereTheGreenButtonWasLosesNoGame() {
        WindowFixture ui(seedFor("a1-a2 c3-c2"));
        ui.workspace.input.hunt(taught(shortWin).gameLog().game(1));
        ui.play("a1-a2");
        QCOMPARE(ui.scene().misses.size(), 1);
        ui.workspace.playback.setSpeed(Speed::Normal);
        const OfferButtons& offers = *ui.area().offers;
        for (int press = 0; press < 60; ++press) {
            QTest::mouseClick(offers.childAt(30, offers.height() / 2), Qt::LeftButton);
            ui.workspace.playback.advance(250);
        }
        QCOMPARE(ui.game(), "a1-a2 b3-b2");
    }

    void neverShakesAgainUnderRewards() {
        for (int seed = 0; seed < 10; ++seed) {
            WindowFixture ui;
            ui.use(Brain({.rule = Rule::Reward}), seed);
            ui.trigger(&Actions::hunt);
            while (ui.scene().takesMoves()) {
                ui.clickMove(huntedMoveIn(ui.scene()).value_or(ui.scene().node().moves[0]));
            }
            QCOMPARE(ui.scene().phase, Phase::Over);
        }
    }

    void isOfferedAfterTwoLossesRunning() {
        WindowFixture ui;
        ui.use(played(machinesWin));
        QCOMPARE(ui.area().caption->caption().offer, Offer::Nothing);
        ui.use(played(machinesWin), seedFor(machinesWin));
        ui.play(machinesWin);
        QCOMPARE(ui.shownCaption(), "I win! Just luck! Shall we hunt a flag?");
        clickButton(*ui.area().offers, "Hunt a flag");
        huntToTheEnd(ui);
        clickButton(*ui.area().offers, "Next flag");
        QVERIFY(huntedMoveIn(ui.scene()));
        ui.trigger(&Actions::reset);
        QVERIFY(!ui.scene().hunt);
    }

    void leadsToUnbeatableInEveryGameThatAllowsIt() {
        std::vector<Setup> setups{
            {}, {.rule = Rule::Resign}, Setup::usualFor(*catalog::families().at(1))};
        setups.push_back(Setup::learnable(pawns::variant({3, 4}), {}));
        for (const Setup& setup : setups) {
            PlayModel model;
            model.history.begin(model.freshStart(setup));
            model.take(Offer::Hunt);
            Child child(model, 1);
            child.playUntilUnbeatable();
            QVERIFY(model.history.brain().isUnbeatable() && !model.playback.scene().hunt);
            QCOMPARE(child.mostLossesRunning, 0);
        }
    }

    void aHelpedRunIsMarkedKeptAndSetsNoRecord() {
        WindowFixture ui;
        ui.trigger(&Actions::hunt);
        Child(ui.workspace, 1).playUntilUnbeatable();
        const Brain brain = ui.brain();
        QVERIFY(brain.isUnbeatable() && !ui.workspace.settings.bestRun({}));
        VERIFY_CONTAINS(ui.score(), QString::number(brain.games()) + " helped");
        ui.save(ui.path("helped.hexapawn"));
        VERIFY_CONTAINS(contentOf(ui.path("helped.hexapawn")),
                        QString("\"helped\": \"1-%1\"").arg(brain.games()));
        ui.trigger(&Actions::reset);
        ui.open(ui.path("helped.hexapawn"));
        QVERIFY(ui.brain() == brain);
        ui.workspace.rewind.showGame(2);
        QVERIFY(*ui.scene().brain == brain.after(2));
    }
};

TEST_SUITE(HuntTest)
#include "hunt_test.moc"
