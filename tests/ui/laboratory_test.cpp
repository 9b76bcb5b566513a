#include "core/formats/csv.h"
#include "core/formats/keywords.h"
#include "tests/support/desk.h"
#include "ui/dialogs/new_machine_dialog.h"
#include "ui/lab/experiment_window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <QTableWidget>

using namespace hexapawn;
using namespace hexapawn::test;

class LaboratoryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void buildsTheChosenMachine() {
        Desk desk;
        press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        auto& dialog = desk.dialog<NewMachineDialog>();
        QVERIFY(!field<QSpinBox>(dialog, "Beads added for a win").isEnabled());
        QTest::keyClick(&field<QComboBox>(dialog, "Rule"), Qt::Key_End);
        QTest::keyClick(&field<QSpinBox>(dialog, "Beads added for a win"), Qt::Key_Up);
        QTest::keyClick(&field<QComboBox>(dialog, "The machine's side"), Qt::Key_Up);
        QTest::keyClicks(&field<QComboBox>(dialog, "Board"), "5");
        QTest::keyClick(&field<QComboBox>(dialog, "Boxes"), Qt::Key_Home);
        clickButton(dialog, "Build it");
        QVERIFY(desk.brain().setup() ==
                (Setup{{5, 3}, Side::White, BoxSet::Folded, Rule::Reward, {3, 4, 1}}));
        QCOMPARE(desk.scene().game.turns(), 1);
        QVERIFY(desk.pointOf("a3").y() > desk.pointOf("a1").y());
        QVERIFY(!desk.action("printKit")->isEnabled() && !desk.action("handsOn")->isEnabled());
    }

    void playsTrainsAndRewindsWithEverySetup() {
        Desk desk;
        for (const Setup& setup : allSetups()) {
            desk.use(Brain(setup));
            desk.playOut();
            QVERIFY2(desk.brain().games() == 1, qPrintable(Keywords::of(setup)));
            desk.workspace.trainer.start({OpponentKind::Random, 3}, false);
            QTRY_COMPARE(desk.brain().games(), 4);
            desk.workspace.rewind.showGame(1);
            QCOMPARE(desk.scene().brain->games(), 1);
            desk.window.repaint();
        }
    }

    void doesTheChoresOfEveryThreeByThreeMachine() {
        Desk desk;
        desk.trigger("handsOn");
        for (const Setup& setup : allSetups()) {
            if (!setup.board.isThreeByThree()) {
                continue;
            }
            desk.use(Brain(setup));
            for (int step = 0; step < 30 && desk.scene().phase != Phase::Over; ++step) {
                const Scene& scene = desk.scene();
                if (scene.takesMoves()) {
                    desk.playOut();
                } else if (scene.phase == Phase::Learn) {
                    clickPart(*desk.table().boxes, {indexOf(scene.lesson[scene.change].bead.box)});
                } else {
                    clickPart(*desk.table().boxes,
                              {indexOf(scene.table().node(scene.game.node()).box)});
                }
            }
            QCOMPARE(desk.scene().phase, Phase::Over);
        }
    }

    void saysWhenItCanNeverBecomeUnbeatable() {
        Desk desk;
        desk.use(Brain({{4, 4}, Side::Black, BoxSet::Folded}));
        VERIFY_CONTAINS(desk.score(),
                        "It can never become unbeatable. Perfect play beats its side");
        desk.use(
            taught("b1-b2 a3xb2 c1xb2 c3xb2 a1xb2", {.rule = Rule::Reward, .rewards = {1, 0, 1}}));
        VERIFY_CONTAINS(desk.score(), "never become unbeatable. It has thrown away a winning bead");
    }

    void stopsWhenTheFirstBoxesAreEmpty() {
        Desk desk;
        desk.use(Brain({{}, Side::White, BoxSet::Folded, Rule::Resign}));
        desk.workspace.trainer.start({OpponentKind::Perfect, 500}, false);
        QTRY_VERIFY(desk.caption().contains("first boxes are empty"));
        const int games = desk.brain().games();
        desk.trigger("newGame");
        desk.clickSquare("a3");
        VERIFY_CONTAINS(desk.caption(),
                        "No more games. All of the machine's first boxes are empty");
        QCOMPARE(desk.brain().games(), games);
    }

    void followsAndFiltersThousandsOfBoxes() {
        Desk desk;
        desk.use(Brain({{4, 4}, Side::Black, BoxSet::Folded}));
        const BoxPanel& panel = *desk.table().boxes;
        QCOMPARE(panel.partCount({}), 2791);
        desk.playOut();
        const Draws draws = desk.scene().game.draws(desk.scene().table());
        const BoxId blamed = desk.scene().lesson.back().bead.box;
        QVERIFY(numberOf(blamed) > 40);
        QVERIFY(QRectF(panel.rect()).contains(panel.part({indexOf(blamed)}).rect));
        desk.trigger("newGame");
        desk.trigger("filter1");
        QCOMPARE(panel.partCount({}), draws.size());
        desk.trigger("filter2");
        QCOMPARE(panel.partCount({}), desk.brain().jar().count);
    }

    void answersAQuestionInOneClick() {
        Desk desk;
        press(Qt::Key_E, Qt::ControlModifier);
        auto& lab = desk.dialog<ExperimentWindow>();
        const auto& table = field<QTableWidget>(lab, "Results");
        clickButton(lab, "A random teacher or a coach?");
        QVERIFY(QTest::qWaitFor([&] { return table.rowCount() == 3; }, 200'000));
        QCOMPARE(table.item(2, 2)->text(), "0 of 10,000");
        QCOMPARE(qRound(table.item(2, 3)->text().toDouble()), 23);
        clickButton(lab, "Export as PNG…");
        desk.chooseFile(desk.path("chart"));
        QCOMPARE(QImage(desk.path("chart.png")).width(), 2000);
    }

    void runsCancelsAndExportsOwnSetups() {
        Desk desk;
        desk.trigger("experiments");
        auto& lab = desk.dialog<ExperimentWindow>();
        const auto& table = field<QTableWidget>(lab, "Results");
        field<QSpinBox>(lab, "Machines").setValue(Experiment::maxMachines);
        clickButton(lab, "Run");
        QTest::qWait(100);
        clickButton(lab, "Cancel");
        QCOMPARE(table.rowCount(), 0);

        clickButton(lab, "B");
        QTest::keyClick(&field<QComboBox>(lab, "Rule", 1), Qt::Key_End);
        field<QSpinBox>(lab, "Machines").setValue(50);
        clickButton(lab, "Run");
        QTRY_COMPARE(table.rowCount(), 2);
        QCOMPARE(table.item(1, 2)->text(), "50 of 50");
        clickButton(lab, "Export as CSV…");
        desk.chooseFile(desk.path("results"));
        ExperimentProgress progress;
        const auto resultFor = [&](Rule rule) {
            return runExperiment({{.rule = rule}, OpponentKind::Random, 50, 300, 1}, 1, progress)
                .value();
        };
        QCOMPARE(contentOf(desk.path("results.csv")),
                 experimentsAsCsv({resultFor(Rule::KeepLast), resultFor(Rule::Reward)}));
    }
};

QTEST_MAIN(LaboratoryTest)
#include "laboratory_test.moc"
