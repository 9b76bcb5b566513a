#include "tests/support/window_fixture.h"
#include "ui/table/strips/challenge_strip.h"
#include "ui/table/strips/curve_strip.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

void teachUntilUnbeatable(WindowFixture& ui) {
    while (!ui.brain().isUnbeatable()) {
        ui.trigger(&Actions::newGame);
        ui.playOut();
    }
}

} // namespace

/// What comes after "unbeatable".
class ChallengeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void showsWhatItTookAndKeepsTheBestRun() {
        WindowFixture ui(3);
        ChallengeStrip& strip = *ui.area().challenges;
        int best = Brain::maxGames;
        for (int run = 0; run < 3; ++run) {
            QVERIFY(!strip.isVisible());
            teachUntilUnbeatable(ui);
            best = std::min(best, ui.brain().games());
            clickButton(*ui.area().offers, "What next?");
            QCOMPARE(strip.accessibleName(),
                     QString("It took %1 games, %2 beads, Your best: %3 games")
                         .arg(ui.brain().games())
                         .arg(ui.brain().jar().count)
                         .arg(best));
            clickPart(strip, {0});
            QVERIFY(ui.brain() == Brain());
        }
        QCOMPARE(ui.recoverable().size(), 3);
        QCOMPARE(Settings(ui.path("settings")).bestRun({}), best);

        Settings unplayed(ui.path("other"));
        unplayed.noteRun(trained({}, {}, 1));
        QVERIFY(!unplayed.bestRun({}));
    }

    void offersEachChallengeInOneClick() {
        WindowFixture ui;
        ChallengeStrip& strip = *ui.area().challenges;
        const auto offer = [&] {
            ui.use(trained({}, {}, 1));
            clickButton(*ui.area().offers, "What next?");
        };
        offer();
        clickPart(strip, {1});
        QVERIFY(ui.brain().setup() == (Setup{pawns::variant(), pawns::white, BoxSet::Folded}));
        ui.playOut();
        VERIFY_CONTAINS(ui.caption(), "You win!");
        offer();
        strip.setFocus();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            press(key);
        }
        QVERIFY(ui.brain().setup() ==
                (Setup{pawns::variant({3, 4}), pawns::black, BoxSet::Folded}));
        offer();
        ui.play("a1-a2");
        QVERIFY(!strip.isVisible());
        offer();
        clickPart(strip, {strip.partCount({}) - 1});
        QVERIFY(ui.dialog<KitDialog>().isVisible() && ui.brain().isUnbeatable());
    }
};

TEST_SUITE(ChallengeTest)
#include "challenge_test.moc"
