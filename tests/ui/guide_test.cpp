#include "tests/support/window_fixture.h"
#include "ui/model/playback/advice.h"

#include <QTextBrowser>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

void rest(WindowFixture& ui) {
    while (ui.workspace.playback.isMoving()) {
        ui.workspace.playback.advance(400);
    }
}

void followTheArrow(WindowFixture& ui) {
    ui.play(spelled(suggestionIn(ui.scene()).value_or(ui.scene().node().moves[0])));
    rest(ui);
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void waitsAtEachStepAndLeadsToAWin_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 12; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }
    void waitsAtEachStepAndLeadsToAWin() {
        QFETCH(const int, seed);
        WindowFixture ui(seed);
        ui.workspace.playback.setSpeed(seed % 2 == 0 ? Speed::Instant : Speed::Normal);
        ui.workspace.playback.setHandsOn(seed % 3 == 0);
        ui.window.guideANewcomer();
        QVERIFY(ui.boxes().isVisible() && ui.jar().isVisible());
        VERIFY_CONTAINS(ui.caption(), "Move a pawn along the arrow!");
        followTheArrow(ui);
        VERIFY_CONTAINS(ui.caption(), "To win: Get across, block me");
        clickButton(*ui.area().offers, "Next");
        rest(ui);
        VERIFY_CONTAINS(ui.caption(), "Which one looks like this?");
        const BoxId sought = ui.scene().node().box;
        QCOMPARE(ui.boxes().boxPainter().activeBox(), BoxId::None);
        if (seed % 4 < 2) {
            clickPart(ui.boxes(), {17});
            VERIFY_CONTAINS(ui.caption(), "Not this box");
            QCOMPARE(ui.boxes().boxPainter().activeBox(), sought);
        }
        clickPart(ui.boxes(), {indexOf(sought)});
        rest(ui);
        VERIFY_CONTAINS(ui.caption(), "A bead came out!");
        press(Qt::Key_Space);
        rest(ui);
        for (int move = 0; move < 30 && ui.scene().guideStep() != GuideStep::LostBead; ++move) {
            if (ui.scene().takesMoves()) {
                followTheArrow(ui);
            } else {
                clickButton(*ui.area().offers, "Play again");
            }
        }
        VERIFY_CONTAINS(ui.caption(), "That bead made me lose. Click it!");
        QCOMPARE(ui.jar().partCount({}), 0);
        QTest::mouseClick(ui.area().robot, Qt::LeftButton, {},
                          ui.area().robot->beadPlace().center().toPoint());
        rest(ui);
        QCOMPARE(ui.jar().partCount({}), 1);
        VERIFY_CONTAINS(ui.caption(), "I can't make that mistake again.");
        clickButton(*ui.area().offers, "Play again");
        QVERIFY(!ui.scene().guide && ui.workspace.settings.hasSeenGuide());
    }

    void isSkippedWithOneClickForGood() {
        const QTemporaryDir home;
        {
            WindowFixture ui(0, home.path());
            ui.window.guideANewcomer();
            clickButton(ui.window, "Skip the guide");
            QVERIFY(ui.boxes().isVisible() && !suggestionIn(ui.scene()));
        }
        WindowFixture again(0, home.path());
        again.window.guideANewcomer();
        QVERIFY(!again.scene().guide);
    }

    void letsTheTurnGoOnWhenSkippedOrUndone() {
        WindowFixture ui;
        ui.trigger(&Actions::guide);
        followTheArrow(ui);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.scene().guideStep(), GuideStep::HowToMove);
        followTheArrow(ui);
        clickButton(ui.window, "Skip the guide");
        QVERIFY(ui.scene().takesMoves() && ui.scene().game.turns() == 2);
    }

    void staysAwayFromABrainOfLastTime() {
        const QTemporaryDir home;
        WindowFixture(0, home.path()).play("a1-a2");
        WindowFixture ui(0, home.path());
        ui.window.guideANewcomer();
        QVERIFY(!ui.scene().guide);
    }

    void isUnderHelpAndKeepsABrainThatItCannotUse() {
        WindowFixture ui;
        ui.use(taught("a1-a2 b3-b2 c1-c2"));
        ui.trigger(&Actions::guide);
        QVERIFY(ui.scene().guideStep() == GuideStep::HowToMove && ui.brain().games() == 1);
        ui.use(trained({}, {}, 1));
        ui.trigger(&Actions::guide);
        QVERIFY(ui.scene().guideStep() == GuideStep::HowToMove && ui.brain().games() == 0);
        QCOMPARE(ui.recoverable().first().games, 25);
    }

    void theHelpHasPictures() {
        WindowFixture ui;
        press(Qt::Key_F1);
        QCOMPARE(ui.dialog<QTextBrowser>().toHtml().count("<img"), 9);
    }
};

TEST_SUITE(GuideTest)
#include "guide_test.moc"
