#include "core/games/catalog.h"
#include "core/games/noughts/noughts.h"
#include "tests/support/window_fixture.h"
#include "ui/look/paint/wall_painter.h"
#include "ui/pages/dialogs/emptying_warning.h"
#include "ui/pages/dialogs/train_dialog.h"
#include "ui/table/strips/curve_strip.h"
#include "ui/table/strips/progress_view.h"

#include <QComboBox>
#include <QLabel>
#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

class ProgressTest : public QObject {
    Q_OBJECT

    static Setup menace() { return Setup::usualFor(noughts::family()); }

    static void train(WindowFixture& ui, const TrainingPlan& plan) {
        ui.workspace.trainer.start(plan, Showing::ResultOnly);
        require(QTest::qWaitFor([&] { return !ui.workspace.trainer.isRunning(); }, 60'000),
                "the result");
        settle();
    }

private slots:
    void initTestCase() { prepareApplication(); }

    // "Plainly" is a third of the flags gone. Under rewards it also takes fewer lost games, and ten
    // times the first beads.
    void theUsualTrainingShowsPlainlyWithNearlyEverySeed() {
        for (const Family* family : catalog::families()) {
            const Setup setup = Setup::usualFor(*family);
            const Meter before{Analysis(AnyLearner(setup))};
            int plain = 0;

            for (std::uint64_t seed = 0; seed < 100; ++seed) {
                const Brain brain = trained(setup, TrainingPlan::usualFor(setup), seed);
                const Meter after{Analysis(brain.anyLearner())};
                const ThenAndNow games(brain, {});
                const bool rewardsShow =
                    games.latest.losses < games.first.losses &&
                    brain.machine().total(BoxId{0}) >= 10 * Machine(setup).total(BoxId{0});
                plain += after.headline != before.headline && 3 * after.flags <= 2 * before.flags &&
                                 (rewardsShow || !setup.rule.changesEveryBox())
                             ? 1
                             : 0;
            }
            qInfo("%s: %d of 100", qPrintable(family->keyword), plain);
            QVERIFY(plain >= 95);
        }
    }

    void menaceLeadsWithWhatHasChanged() {
        WindowFixture ui;
        ui.use(Brain(menace()), 1);
        VERIFY_CONTAINS(ui.score(), "A beginner would win 27 of 100. An expert would win 91");
        train(ui, TrainingPlan::usualFor(menace()));
        const ProgressView& view = *ui.area().progress;
        QVERIFY(view.isVisible() && !ui.area().curve->isVisible());
        const int each = ThenAndNow::mostGames;
        VERIFY_CONTAINS(
            view.accessibleName(),
            QString("At first I lost %1 of %2 games. Now I lose %3. I played a player who moves at "
                    "random.")
                .arg(ui.brain().after(each).score().losses)
                .arg(each)
                .arg((ui.brain().score() - ui.brain().after(1000 - each).score()).losses));
        QCOMPARE(view.accessibleDescription(),
                 "Beads in my first box: 24 at first, and " +
                     QLocale().toString(ui.brain().machine().total(BoxId{0})) + " now.");
        VERIFY_CONTAINS(ui.caption(), "I only beat careless players! An expert still wins");

        clickButton(ui.area(), "Details");
        QVERIFY(ui.area().curve->isVisible() && ui.area().boxes->isVisible());
        clickButton(ui.area(), "Back to now");
        ui.clickMove(ui.scene().node().moves[0]);
        QVERIFY(!view.isVisible() && ui.area().boxes->isVisible());
        ui.trigger(&Actions::score);
        clickButton(ui.area(), "Boxes");
        QVERIFY(!view.isVisible());
    }

    void comparesGamesAgainstOneOpponent() {
        WindowFixture ui;
        ui.use(Brain(menace()), 1);
        const auto compared = [&] { return ThenAndNow(ui.brain(), ui.workspace.trainer.streak()); };
        train(ui, {OpponentKind::Random, 60});
        train(ui, {OpponentKind::Random, 60});
        QCOMPARE(compared().first, ui.brain().after(60).score());
        train(ui, {OpponentKind::Perfect, 40});
        QCOMPARE(compared().opponent, OpponentKind::Perfect);
        QCOMPARE(compared().first, ui.brain().after(140).score() - ui.brain().after(120).score());
        ui.trigger(&Actions::undo);
        QVERIFY(!compared().opponent && compared().latest.games() == 60);
    }

    void theWallTellsUsedAndSureBoxes() {
        WindowFixture ui;
        const Brain brain = trained(menace(), {OpponentKind::Random, 300}, 1);
        ui.use(brain);
        const BeadRecords records = beadRecordsOf(brain).result();
        for (int box = 0; box < 304; ++box) {
            QCOMPARE(ui.boxes().part({box}).description.endsWith("never used"),
                     std::ranges::none_of(records[box], &BeadRecord::picked));
        }
        LabelLook look(brain.machine(), BoxId{0});
        using enum WallPainter::Shade;
        for (const auto& [counts, shade] :
             {std::pair(BeadCounts{8, 8, 8}, Unsure), std::pair(BeadCounts{60, 20, 20}, Leaning),
              std::pair(BeadCounts{0, 1, 9}, Sure), std::pair(BeadCounts{}, Empty)}) {
            look.counts = counts;
            QCOMPARE(WallPainter::shadeOf(look, true), shade);
        }
        QVERIFY(ui.area().boxes->rail()->part({0}).rect.width() >
                5 * ui.boxes().part({0}).rect.width());
    }

    void warnsOfTheCoachAndOffersAMachineThatLasts() {
        WindowFixture ui;
        ui.use(Brain(menace()));
        ui.trigger(&Actions::train);
        const auto& warning = *ui.dialog<TrainDialog>().findChild<EmptyingWarning*>();
        QVERIFY(!warning.isVisible());
        QTest::keyClick(&field<QComboBox>(ui.dialog<TrainDialog>(), "Opponent"), Qt::Key_End);
        QVERIFY(warning.isVisible());
        settle();
        QVERIFY(warning.findChildren<QLabel*>()[0]->text().contains(
            QRegularExpression("in (9|1[0-5]) of 20 trial runs, after about [23]. games")));
        QVERIFY(warning.findChildren<QLabel*>()[1]->text().contains(
            QRegularExpression("in about 1,?[4-7]00 games")));
        clickButton(ui.dialog<TrainDialog>(), "Keep the last bead instead");
        clickButton(ui.dialog<TrainDialog>(), "Result at once");
        QTRY_VERIFY(ui.brain().isUnbeatable());
        QCOMPARE(ui.brain().setup().variant, noughts::variant());
    }
};

TEST_SUITE(ProgressTest)
#include "progress_test.moc"
