#include "tests/support/desk.h"
#include "ui/dialogs/train_dialog.h"
#include "ui/widgets/box_inspector.h"
#include "ui/widgets/curve_strip.h"
#include "ui/widgets/jar_view.h"
#include "ui/widgets/past_bar.h"
#include "ui/widgets/training_bar.h"

#include <QComboBox>
#include <QProgressBar>
#include <QSpinBox>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

const char* const longGame = "a1-a2 b3-b2 c1xb2 c3-c2 b1xc2 a3xb2 a2-a3";

/// Fills in the Train dialog as a user would.
void train(Desk& desk, const TrainingPlan& plan, const QString& button) {
    press(Qt::Key_T, Qt::ControlModifier);
    auto& dialog = desk.dialog<TrainDialog>();
    field<QComboBox>(dialog, "Opponent").setCurrentIndex(static_cast<int>(plan.opponent));
    if (plan.games) {
        auto& games = field<QSpinBox>(dialog, "Number of games");
        games.selectAll();
        QTest::keyClicks(&games, QString::number(*plan.games));
    }
    clickButton(dialog, button);
    desk.activate();
}

bool isTraining(const Desk& desk) {
    return desk.workspace.trainer.training() != nullptr;
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void hintsAtTheCoachsMove() {
        Desk desk(seedFor("a1-a2 b3xa2"));
        clickButton(desk.window, "Hint");
        VERIFY_CONTAINS(desk.caption(), "Hint: b1 steps to b2");
        VERIFY_CONTAINS(desk.caption(), "88%");
        QCOMPARE(desk.workspace.stage.remark()->hint, moveFrom("b1-b2"));

        // One game short of unbeatable, and only b1-b2 still beats it.
        desk.use(trained({}, {OpponentKind::Coach, 15}, 2));
        desk.play("a1-a2");
        press(Qt::Key_H);
        VERIFY_CONTAINS(desk.caption(), "No win is left in this game");
        desk.use(trained({}, {}, 1));
        press(Qt::Key_H);
        VERIFY_CONTAINS(desk.caption(), "No win is left at all");
    }

    void offersAHintAfterThreeLosses() {
        Desk desk;
        const QString loss = "a1-a2 b3xa2 b1-b2 a2-a1\n";
        desk.use(taught(loss.repeated(2)));
        QVERIFY(!desk.caption().contains("hint"));
        desk.use(taught(loss.repeated(3)));
        VERIFY_CONTAINS(desk.caption(), "Would you like a hint?");
        clickButton(*desk.table().caption, "Hint");
        QVERIFY(desk.workspace.stage.remark()->hint.has_value());
    }

    void trainsAlikeWatchedOrAtOnceInOneUndoStep() {
        for (const char* button : {"Result at once", "Watch"}) {
            Desk desk(5);
            train(desk, {}, button);
            QVERIFY(QTest::qWaitFor([&] { return !isTraining(desk); }, 60'000));
            QVERIFY(desk.brain() == trained({}, {}, 5));
            VERIFY_CONTAINS(desk.caption(), "Now it is unbeatable!");
            press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(stateOf(desk.workspace.controller.session()),
                     stateOf({.generator = Generator(5)}));
            QVERIFY(!desk.action("undo")->isEnabled());
        }
    }

    void pausesAndStopsAWatchedRun() {
        Desk desk;
        TrainingBar& bar = *desk.table().trainingBar;
        train(desk, {OpponentKind::Perfect, 5000}, "Watch");
        QTRY_VERIFY(desk.brain().games() >= 2);
        QVERIFY(field<QProgressBar>(bar, "Progress").width() > 200);
        clickButton(bar, "Pause");
        const int played = desk.brain().games();
        QTest::qWait(150);
        QCOMPARE(desk.brain().games(), played);
        QTest::keyClick(&field<QComboBox>(bar, "Speed"), Qt::Key_Up);
        QCOMPARE(desk.workspace.stage.speed(), Speed::VeryFast);
        clickButton(bar, "Resume");
        QTRY_VERIFY(desk.brain().games() > played);
        press(Qt::Key_Escape);
        VERIFY_CONTAINS(desk.caption(), "Training stopped");
        QVERIFY(desk.brain() == trained({}, {OpponentKind::Perfect, desk.brain().games()}, 0));
        QVERIFY(desk.scene().takesMoves() && !bar.isVisible());
    }

    void finishesAWatchedRunAtOnceOrYieldsToAReset() {
        Desk desk;
        train(desk, {OpponentKind::Random, 900}, "Watch");
        clickButton(desk.window, "Finish now");
        QTRY_COMPARE(desk.brain().games(), 900);
        train(desk, {OpponentKind::Random, 901}, "Watch");
        desk.trigger("reset");
        QTest::qWait(150);
        QCOMPARE(desk.brain().games(), 0);
    }

    void cancelsALongRun() {
        Desk desk;
        desk.use(Brain({{4, 4}, Side::White, BoxSet::All, Rule::Reward, {3, 3, 0}}));
        train(desk, {OpponentKind::Coach, 100'000}, "Result at once");
        QVERIFY(isTraining(desk));
        clickButton(*desk.table().trainingBar, "Cancel");
        QVERIFY(!isTraining(desk) && desk.scene().takesMoves());
        QCOMPARE(desk.brain().games(), 0);
    }

    void rewindsABrainThatWasSavedAndOpened() {
        Desk desk;
        const Brain brain = trained({}, {}, 2);
        BrainFile::save(desk.path("b.hexapawn"), {brain});
        QVERIFY(desk.window.files().open(desk.path("b.hexapawn")));
        CurveStrip* strip = desk.table().curve;
        QTest::mouseMove(desk.window.windowHandle(),
                         strip->mapTo(&desk.window, strip->pointOfGame(0)));
        QTRY_VERIFY(strip->accessibleDescription().contains("40% against random play"));

        QTest::mousePress(strip, Qt::LeftButton, {}, strip->pointOfGame(3));
        QVERIFY(*desk.scene().brain == trained({}, {OpponentKind::Coach, 3}, 2));
        QTest::mouseMove(strip, strip->pointOfGame(9));
        QTest::mouseRelease(strip, Qt::LeftButton, {}, strip->pointOfGame(9));
        press(Qt::Key_Left);
        QVERIFY(*desk.scene().brain == trained({}, {OpponentKind::Coach, 8}, 2));
        QVERIFY(desk.table().pastBar->isVisible() && desk.brain() == brain);
        desk.play("a1-a2");
        QVERIFY(desk.scene().game == brain.history().game(8));
        clickButton(desk.window, "Back to now");
        QVERIFY(*desk.scene().brain == brain && desk.scene().takesMoves());
    }

    void stepsThroughTheGameThatLostABead() {
        Desk desk;
        desk.use(
            taught("a1-a2 c3-c2 a2xb3\nb1-b2 a3xb2 c1xb2 c3xb2 a1xb2\na1-a2 b3xa2 b1-b2 a2-a1"));
        clickPart(*desk.table().boxes->jar(), {1});
        VERIFY_CONTAINS(desk.caption(), "the blue circle leaves box 12");
        clickPart(*desk.table().boxes, {11});
        press(Qt::Key_Escape);
        QVERIFY(desk.workspace.rewind.isActive() && desk.table().boxes->isVisible());
        clickButton(desk.window, "Start of game");
        clickButton(desk.window, "Step forward");
        clickButton(desk.window, "Step forward");
        VERIFY_CONTAINS(desk.caption(), "Out of box 2 came the red square");
        QCOMPARE(desk.table().board->part({0}).name, "a3, black pawn");
        press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(desk.table().board->part({0}).name, "a3, empty");
        clickButton(desk.window, "Step forward");
        clickButton(desk.window, "Step back");

        clickButton(desk.window, "Play on from here");
        QCOMPARE(desk.brain().games(), 1);
        QVERIFY(desk.game() == "b1-b2 a3xb2" && desk.scene().takesMoves());
        QCOMPARE(desk.workspace.shelf.entries().first().games, 3);
        desk.trigger("undo");
        QCOMPARE(desk.brain().games(), 3);
    }

    void exportsGamesAndPictures() {
        Desk desk;
        desk.use(trained({}, {OpponentKind::Random, 30}, 1));
        desk.trigger("exportGames");
        desk.chooseFile(desk.path("games"));
        QCOMPARE(contentOf(desk.path("games.csv")).count('\n'), 31);
        for (const char* action : {"exportBoxes", "exportCurve"}) {
            desk.trigger(action);
            desk.chooseFile(desk.path(action));
            const QImage picture(desk.path(action) + ".png");
            QVERIFY(picture.width() >= 1800 &&
                    picture.convertToFormat(QImage::Format_Indexed8).colorCount() > 50);
        }
    }

    void looksInsideABox() {
        Desk desk;
        desk.use(taught(QString(longGame) + "\nc1-c2 b3-b2 a1-a2"));
        BoxInspector& inspector = *desk.table().inspector;
        clickPart(*desk.table().boxes, {4});
        QVERIFY(inspector.isVisible());
        QCOMPARE(inspector.part({0}).name, "blue circle, a3 captures on b2: 50% chance");
        VERIFY_CONTAINS(inspector.part({2}).description,
                        "Drawn 1 time. It left in game 1: that game was lost");
        VERIFY_CONTAINS(inspector.accessibleDescription(), "can no longer be reached");
        clickButton(inspector, "Mark winning and losing beads");
        VERIFY_CONTAINS(inspector.part({1}).description, "With perfect play it wins");
        QVERIFY(desk.action("marks")->isChecked());
        press(Qt::Key_Escape);

        desk.table().boxes->setFocus();
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        VERIFY_CONTAINS(inspector.accessibleDescription(), "mirror twin is box 10");
        clickButton(inspector, "Show its twin");
        QCOMPARE(inspector.accessibleName(), "Inside box 10, for turn 4");
    }

    void countsTheDrawOfTheGameOnTheBoard() {
        Desk desk(seedFor("a1-a2 b3-b2"));
        desk.play("a1-a2");
        clickPart(*desk.table().boxes, {0});
        QCOMPARE(desk.table().inspector->part({1}).description, "Drawn 1 time.");
    }

    void letsThePlayerDoTheChores() {
        Desk desk(seedFor(longGame));
        BoxPanel& boxes = *desk.table().boxes;
        desk.trigger("handsOn");
        desk.play("a1-a2");
        VERIFY_CONTAINS(desk.caption(), "Find the box");
        clickPart(boxes, {1});
        VERIFY_CONTAINS(desk.caption(), "Not box 2. It differs from the board on a2, b2, a1");
        clickPart(boxes, {0});
        VERIFY_CONTAINS(desk.caption(), "Shake box 1");
        clickPart(boxes, {0});
        for (const char* move : {"c1xb2", "b1xc2"}) {
            desk.play(move);
            press(Qt::Key_Space);
            VERIFY_CONTAINS(desk.caption(), "Shake box");
            press(Qt::Key_Space);
        }
        desk.play("a2-a3");
        VERIFY_CONTAINS(desk.caption(), "Which bead is to blame?");
        for (const auto& [pick, reason] : std::initializer_list<std::pair<PartId, const char*>>{
                 {{14}, "Box 15 must keep its only bead"},
                 {{0}, "still had a choice"},
                 {{7}, "drew no bead from box 8"},
                 {{4, 0}, "That bead was not drawn"}}) {
            clickPart(boxes, pick);
            VERIFY_CONTAINS(desk.caption(), reason);
        }
        QCOMPARE(boxes.part({4}).name, "Box 5, turn 4, 3 beads");
        clickPart(boxes, {4, 2});
        QCOMPARE(boxes.part({4}).name, "Box 5, turn 4, 2 beads");
        QVERIFY(desk.brain() == taught(longGame));
    }

    void recordsThatLearningWasPaused() {
        Desk desk(seedFor("a1-a2 b3-b2"));
        desk.trigger("pauseLearning");
        VERIFY_CONTAINS(desk.score(), "learning paused");
        desk.play("a1-a2 b3-b2 c1-c2");
        VERIFY_CONTAINS(desk.caption(), "Learning is paused");
        VERIFY_CONTAINS(stateOf(desk.workspace.controller.session()),
                        "\"paused: a1-a2 b3-b2 c1-c2\"");
        QVERIFY(desk.brain().machine() == Machine());
    }

    void growsItsTextForAProjector() {
        Desk desk;
        const int usual = desk.table().font().pixelSize();
        press(Qt::Key_F11);
        QTRY_VERIFY(desk.window.isFullScreen() && desk.table().font().pixelSize() > usual);
        press(Qt::Key_F11);
        QTRY_VERIFY(!desk.window.isFullScreen());
    }
};

QTEST_MAIN(LessonTest)
#include "lesson_test.moc"
