#include "core/formats/csv.h"
#include "core/formats/keywords.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "tests/support/window_fixture.h"
#include "ui/look/views/notice.h"
#include "ui/pages/dialogs/new_machine_dialog.h"
#include "ui/pages/experiments/experiment_charts.h"
#include "ui/pages/experiments/experiment_form.h"
#include "ui/pages/experiments/experiment_page.h"
#include "ui/pages/experiments/series_names.h"
#include "ui/table/shelf/box_inspector.h"
#include "ui/window/shared/appearance.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QScroller>
#include <QSpinBox>
#include <QTableWidget>

using namespace hexapawn;
using namespace hexapawn::test;

class LaboratoryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void buildsTheChosenMachine() {
        WindowFixture ui;
        press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        auto& dialog = ui.dialog<NewMachineDialog>();
        QVERIFY(!field<QSpinBox>(dialog, "Beads added for a win").isEnabled());
        QTest::keyClick(&field<QComboBox>(dialog, "Rule"), Qt::Key_End);
        QTest::keyClick(&field<QSpinBox>(dialog, "Beads added for a win"), Qt::Key_Up);

        QTest::keyClicks(&field<QComboBox>(dialog, "Board"), "5");
        QTest::keyClick(&field<QComboBox>(dialog, "Boxes"), Qt::Key_Home);
        clickButton(dialog, "Build it");
        QVERIFY(
            ui.brain().setup() ==
            (Setup{
                pawns::variant({5, 3}), pawns::white, BoxSet::Folded, {Rule::Reward, {3, 4, 1}}}));
        QCOMPARE(ui.scene().game.turns(), 1);
        QVERIFY(ui.pointOf("a3").y() > ui.pointOf("a1").y());
        QVERIFY(!ui.actions().printKit->isEnabled() && !ui.actions().handsOn->isEnabled());
    }

    void proposesTheSideThatCanBecomeUnbeatable() {
        WindowFixture ui;
        ui.trigger(&Actions::newMachine);
        auto& dialog = ui.dialog<NewMachineDialog>();
        for (std::size_t board = 1; board < pawns::family().variants().size(); ++board) {
            QTest::keyClick(&field<QComboBox>(dialog, "Board"), Qt::Key_Down);
            QCOMPARE(dialog.setup().variant, pawns::family().variants()[board]);
            QCOMPARE(unbeatabilityOf(Machine(dialog.setup())), Unbeatability::Learning);
        }
        QTest::keyClick(&field<QComboBox>(dialog, "Board"), Qt::Key_Home);
        QVERIFY(dialog.setup() == Setup());
    }

    void playsTrainsAndRewindsWithEverySetup() {
        WindowFixture ui;
        for (const Setup& setup : allSetups()) {
            ui.use(Brain(setup));
            ui.playOut();
            QVERIFY2(ui.brain().games() == 1, qPrintable(Keywords::of(setup)));
            ui.workspace.trainer.start({OpponentKind::Random, 3}, Showing::ResultOnly);
            QTRY_COMPARE(ui.brain().games(), 4);
            ui.workspace.rewind.showGame(1);
            QCOMPARE(ui.scene().brain->games(), 1);
            ui.window.repaint();
        }
    }

    void doesTheChoresOfEveryThreeByThreeMachine() {
        WindowFixture ui;
        ui.trigger(&Actions::handsOn);
        for (const Setup& setup : allSetups()) {
            if (setup.variant != pawns::variant()) {
                continue;
            }
            ui.use(Brain(setup));
            for (int step = 0; step < 30 && ui.scene().phase != Phase::Over; ++step) {
                const Scene& scene = ui.scene();
                if (scene.takesMoves()) {
                    ui.playOut();
                } else if (scene.phase == Phase::Learn) {
                    clickPart(ui.boxes(), {indexOf(scene.lesson[scene.change].bead.box)});
                } else {
                    clickPart(ui.boxes(), {indexOf(scene.node().box)});
                }
            }
            QCOMPARE(ui.scene().phase, Phase::Over);
        }
    }

    void saysWhenItCanNeverBecomeUnbeatable() {
        WindowFixture ui;
        ui.use(Brain({pawns::variant({4, 4}), pawns::black, BoxSet::Folded}));
        VERIFY_CONTAINS(ui.score(), "It can never become unbeatable. Perfect play beats its side");
        ui.use(taught("b1-b2 a3xb2 c1xb2 c3xb2 a1xb2", {.rule = {Rule::Reward, {1, 0, 1}}}));
        VERIFY_CONTAINS(ui.score(), "never become unbeatable. It has thrown away a winning bead");
    }

    void stopsWhenTheFirstBoxesAreEmpty() {
        WindowFixture ui;
        ui.use(Brain({pawns::variant(), pawns::white, BoxSet::Folded, Rule::Resign}));
        ui.workspace.trainer.start({OpponentKind::Perfect, 500}, Showing::ResultOnly);
        QTRY_VERIFY(ui.caption().contains("first boxes are empty"));
        const int games = ui.brain().games();
        ui.trigger(&Actions::newGame);
        ui.clickSquare("a3");
        VERIFY_CONTAINS(ui.caption(), "No more games. My first boxes are empty");
        QCOMPARE(ui.brain().games(), games);
    }

    void followsAndFiltersThousandsOfBoxes() {
        WindowFixture ui;
        ui.use(Brain({pawns::variant({4, 4}), pawns::black, BoxSet::Folded}));
        const BoxShelf& panel = ui.boxes();
        QCOMPARE(panel.partCount({}), 2791);
        ui.playOut();
        const PickedBeads draws = ui.scene().pickedBeads();
        const BoxId blamed = ui.scene().lesson.back().bead.box;
        QVERIFY(indexOf(blamed) >= 40);
        QVERIFY(QRectF(panel.visibleRegion().boundingRect())
                    .contains(panel.part({indexOf(blamed)}).rect));
        ui.trigger(&Actions::newGame);
        ui.actions().filters[1]->trigger();
        QCOMPARE(panel.partCount({}), draws.size());
        ui.actions().filters[2]->trigger();
        QCOMPARE(panel.partCount({}), ui.brain().jar().count);
    }

    void scrollsThousandsOfBoxesByKeysAndFinger() {
        WindowFixture ui;
        ui.use(Brain({pawns::variant({4, 4}), pawns::black, BoxSet::Folded}));
        BoxShelf& shelf = ui.boxes();
        QList<QPoint> stroke;
        for (int pixels = 0; pixels <= 150; pixels += 10) {
            stroke << QPoint(300, 300 - pixels);
        }
        touch(shelf, stroke);
        QTRY_VERIFY(shelf.y() < -80);
        QVERIFY(!ui.workspace.options.inspected());
        QScroller::scroller(shelf.parentWidget())->stop();

        const int afterFinger = shelf.y();
        shelf.setFocus();
        press(Qt::Key_PageDown);
        QVERIFY(shelf.y() < afterFinger - 200);
        press(Qt::Key_Home);
        QCOMPARE(shelf.y(), 0);
    }

    void keepsResultsAndChoicesInAnotherLanguage() {
        const auto english = qScopeGuard([] { appearance::applyLanguage("en"); });
        WindowFixture ui;
        ui.use(taught("a1-a2 b3-b2 c1-c2"));
        ui.actions().filters[2]->trigger();
        ui.trigger(&Actions::marks);
        clickPart(ui.boxes(), {0});
        ui.window.notice().add("trouble");
        clickButton(ui.show(PageId::Experiments), "Details");
        field<QSpinBox>(ui.dialog<ExperimentPage>(), "Machines").setValue(50);
        clickButton(ui.dialog<ExperimentPage>(), "Run");
        QTRY_VERIFY(!ui.workspace.experiments.isRunning());
        const QString median = ui.dialog<QTableWidget>().item(7, 0)->text();

        ui.actions().languages[2]->trigger();
        QTRY_COMPARE(ui.window.windowTitle(), "Experimente – Hexapawn");
        QCOMPARE(ui.dialog<QTableWidget>().item(7, 0)->text(), median);
        QCOMPARE(field<QSpinBox>(ui.dialog<ExperimentPage>(), "Maschinen").value(), 50);
        ui.show(PageId::Machine);
        QVERIFY(ui.actions().filters[2]->isChecked() && ui.actions().marks->isChecked());
        QTRY_VERIFY(ui.area().inspector->isVisible());
        QCOMPARE(ui.window.notice().text(), "trouble");
        ui.workspace.options.inspect(std::nullopt);
        QCOMPARE(ui.boxes().partCount({}), 1);
    }

    void namesEachSetUpByWhatSetsItApart() {
        const auto namesOf = [](const std::vector<Setup>& setups) {
            std::vector<ExperimentResult> results(setups.size(), {{}, Tally(Experiment())});
            for (std::size_t index = 0; index < setups.size(); ++index) {
                results[index].experiment.setup = setups[index];
            }
            return SeriesNames(results);
        };
        const SeriesNames games = namesOf({{}, Setup::usualFor(nim::family())});
        QCOMPARE(games.own, (QList<QStringList>{{"Hexapawn"}, {"Nim"}}));
        QCOMPARE(games.common, (QStringList{"Keep the last bead", "Random player"}));

        const Setup usual = Setup::usualFor(noughts::family());
        Setup michies = usual;
        michies.rule = LearningRule::rewarding({StartingBeads({4, 3, 2, 1})});
        QCOMPARE(namesOf({michies, usual}).shortNameOf(0), "A (Michie's numbers 4,3,2,1/+3/+1/−1)");
    }

    void theClassGuessesAndTheMachinesRace() {
        WindowFixture ui;
        ui.workspace.playback.setSpeed(Speed::Normal);
        press(Qt::Key_E, Qt::ControlModifier);
        auto& lab = ui.dialog<ExperimentPage>();
        auto& race = *lab.findChild<RaceView*>();
        const auto& table = field<QTableWidget>(lab, "Results");
        clickButton(lab, "Which teacher teaches fastest?");
        QVERIFY(QTest::qWaitFor([&] { return !ui.workspace.experiments.isRunning(); }, 200'000));
        QVERIFY(race.isVisible() && !table.isVisible() && race.part({2}).name == "Coach");

        clickPart(race, {1});
        race.advance(4000);
        QCOMPARE(race.stage(), RaceView::Stage::Racing);
        race.advance(6000);
        VERIFY_CONTAINS(race.accessibleName(),
                        "Fastest: Coach. Unbeatable in only 21 games. A surprise!");
        QCOMPARE(race.part({0}).name + ", " + race.part({1}).name,
                 "Random player: 113 games, Perfect player: 84 games");

        clickButton(lab, "Details");
        QCOMPARE(table.item(4, 2)->text(), "0 of 10,000");
        QCOMPARE(qRound(table.item(5, 2)->text().toDouble()), 23);
        clickButton(lab, "Export as PNG…");
        ui.chooseFile(ui.path("chart"));
        QTRY_COMPARE(QImage(ui.path("chart.png")).width(), 2000);
    }

    void everyQuestionHasAnAnswer() {
        QStringList sentences;
        for (const Question::Topic topic : Question::topics) {
            const Question question(topic);
            QCOMPARE(std::ssize(question.contenders), Question::contendersOf(topic));
            std::vector<ExperimentResult> results;
            for (Experiment experiment : question.experiments()) {
                experiment.machines /= 10;
                results.push_back(runExperiment(experiment).result());
            }
            sentences << Answer(question, results)
                             .sentence()
                             .remove(QRegularExpression("Fastest: |\\. Unbeatable.*"));
        }
        QCOMPARE(sentences.join(" | "),
                 "Coach | About equally fast: " +
                     QLocale().createSeparatedList({"Keep the last bead", "Resign when empty"}) +
                     ". | 24 boxes | Nim | "
                     "Most often out of beads: 4 beads for each first move.");
    }

    void theFormStartsFromTheGameOnScreenAndOffersOnlyWhatThatHas() {
        WindowFixture ui;
        for (const Family* family : catalog::families()) {
            const Setup setup = Setup::usualFor(*family);
            ui.show(PageId::Machine);
            ui.use(Brain(setup));
            Page& lab = ui.show(PageId::Experiments);
            if (!lab.findChild<ExperimentForm*>()->isVisible()) {
                clickButton(lab, "Your own experiment");
            }
            QVERIFY(lab.findChild<ExperimentForm*>()->experiments().at(0).setup == setup);
            const auto& boxes = field<QComboBox>(lab, "Boxes");
            QCOMPARE(boxes.isVisible(), setup.variant->hasSymmetries());
            QCOMPARE(qobject_cast<QListView*>(boxes.view())->isRowHidden(0),
                     !setup.allowsClassicBoxes());
            QCOMPARE(field<QSpinBox>(lab, "Beads added for a draw").isVisible(),
                     setup.variant->graph().hasDraws());
        }
    }

    void givesOneMedianAndDimsItWhileTheNextRunGoesOn() {
        WindowFixture ui;
        clickButton(ui.show(PageId::Experiments), "Details");
        auto& lab = ui.dialog<ExperimentPage>();
        const auto& table = field<QTableWidget>(lab, "Results");
        const auto says = [&](const QString& words) {
            return std::ranges::any_of(lab.findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->text().contains(words);
            });
        };
        // So few games that many machines do not get there.
        field<QSpinBox>(lab, "Machines").setValue(500);
        field<QSpinBox>(lab, "Games each").setValue(150);
        clickButton(lab, "Run");
        QTRY_COMPARE(table.columnCount(), 1);
        QVERIFY(says("Unbeatable in " + table.item(7, 0)->text() + " games"));

        field<QSpinBox>(lab, "Machines").setValue(30'000'000);
        clickButton(lab, "Run");
        QVERIFY(!table.isEnabled() && !lab.findChild<ExperimentCharts*>()->isEnabled());
        QVERIFY(QTest::qWaitFor([&] { return says(" left"); }, 200'000));
        clickButton(lab, "Cancel");
        QVERIFY(table.isEnabled() && !says(" left"));
    }

    void runsCancelsAndExportsOwnSetups() {
        WindowFixture ui;
        clickButton(ui.show(PageId::Experiments), "Details");
        auto& lab = ui.dialog<ExperimentPage>();
        const auto& table = field<QTableWidget>(lab, "Results");
        field<QSpinBox>(lab, "Machines").setValue(Experiment::maxMachines);
        clickButton(lab, "Run");
        QTest::qWait(100);
        clickButton(lab, "Cancel");
        QCOMPARE(table.columnCount(), 0);

        clickButton(lab, "Set-up B");
        QTest::keyClick(&field<QComboBox>(lab, "Rule", 1), Qt::Key_End);
        field<QSpinBox>(lab, "Machines").setValue(50);
        clickButton(lab, "Run");
        QTRY_COMPARE(table.columnCount(), 2);
        QCOMPARE(table.item(4, 1)->text(), "50 of 50");
        clickButton(lab, "Export as CSV…");
        ui.chooseFile(ui.path("results"));
        const auto resultFor = [&](Rule rule) {
            return runExperiment({{.rule = rule}, OpponentKind::Random, 50, 300, 1}, 1).result();
        };
        QTRY_COMPARE(
            contentOf(ui.path("results.csv")),
            experimentsAsCsv({resultFor(Rule::KeepLast), resultFor(Rule::Reward)}).result());
    }
};

TEST_SUITE(LaboratoryTest)
#include "laboratory_test.moc"
