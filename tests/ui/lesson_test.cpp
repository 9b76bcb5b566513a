#include "core/disk/documents_on_disk.h"
#include "tests/support/window_fixture.h"
#include "ui/pages/dialogs/export.h"
#include "ui/pages/dialogs/train_dialog.h"
#include "ui/table/area/past_bar.h"
#include "ui/table/area/training_bar.h"
#include "ui/table/shelf/box_inspector.h"
#include "ui/table/shelf/jar_view.h"
#include "ui/table/strips/curve_strip.h"

#include <QComboBox>
#include <QProgressBar>
#include <QProgressDialog>
#include <QSpinBox>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// Fills in the Train dialog as a user would.
void train(WindowFixture& ui, const TrainingPlan& plan, const QString& button) {
    press(Qt::Key_T, Qt::ControlModifier);
    auto& dialog = ui.dialog<TrainDialog>();
    field<QComboBox>(dialog, "Opponent").setCurrentIndex(static_cast<int>(plan.opponent));
    if (plan.games) {
        auto& games = field<QSpinBox>(dialog, "Number of games");
        games.selectAll();
        QTest::keyClicks(&games, QString::number(*plan.games));
    }
    clickButton(dialog, button);
    ui.activate();
}

/// Points along the curve until it speaks of that game.
QPoint pointAt(CurveStrip& strip, const QString& words) {
    for (QPoint point(0, strip.height() / 2); point.x() < strip.width(); ++point.rx()) {
        QMouseEvent hover(QEvent::MouseMove, point, strip.mapToGlobal(point), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&strip, &hover);
        if (strip.accessibleDescription().startsWith(words)) {
            return point;
        }
    }
    throw std::runtime_error("the curve never says " + words.toStdString());
}

bool isTraining(const WindowFixture& ui) {
    return ui.workspace.trainer.isRunning();
}

} // namespace

namespace {

/// A real one may be done before its progress shows.
Steps<QByteArray> endlessTable() {
    for (;;) {
        co_yield Progress{0.5};
    }
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void hintsAtTheCoachsMove() {
        WindowFixture ui(seedFor("a1-a2 b3xa2"));
        clickButton(ui.window, "Hint");
        VERIFY_CONTAINS(ui.caption(), "Hint: b1 steps to b2");
        VERIFY_CONTAINS(ui.caption(), "88%");
        QCOMPARE(ui.workspace.playback.remarkOf<Hint>()->move, moveFrom("b1-b2"));

        // One game short of unbeatable, and only b1-b2 still beats it.
        ui.use(trained({}, {OpponentKind::Coach, 15}, 2));
        ui.play("a1-a2");
        press(Qt::Key_H);
        VERIFY_CONTAINS(ui.caption(), "No win is left in this game");
        ui.use(trained({}, {}, 1));
        press(Qt::Key_H);
        VERIFY_CONTAINS(ui.caption(), "No win is left at all");
    }

    void trainsAlikeWatchedOrAtOnceInOneUndoStep() {
        for (const char* button : {"Result at once", "Watch"}) {
            WindowFixture ui(5);
            train(ui, {}, button);
            QVERIFY(QTest::qWaitFor([&] { return !isTraining(ui); }, 60'000));
            QVERIFY(ui.brain() == trained({}, {}, 5));
            VERIFY_CONTAINS(ui.caption(), "Now I am unbeatable!");
            press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(stateOf(ui.workspace.history.session()),
                     stateOf(Session(std::make_shared<Brain>(), Generator(5))));
            QVERIFY(!ui.actions().undo->isEnabled());
        }
    }

    void pausesAndStopsAWatchedRun() {
        WindowFixture ui;
        TrainingBar& bar = *ui.area().trainingBar;
        train(ui, {OpponentKind::Perfect, 5000}, "Watch");
        QTRY_VERIFY(ui.brain().games() >= 2);
        QVERIFY(field<QProgressBar>(bar, "Progress").width() > 200);
        clickButton(bar, "Pause");
        const int played = ui.brain().games();
        QTest::qWait(150);
        QCOMPARE(ui.brain().games(), played);
        QTest::keyClick(&field<QComboBox>(bar, "Speed"), Qt::Key_Up);
        QCOMPARE(ui.workspace.playback.speed(), Speed::VeryFast);
        clickButton(bar, "Resume");
        QTRY_VERIFY(ui.brain().games() > played);
        press(Qt::Key_Escape);
        VERIFY_CONTAINS(ui.caption(), "Training stopped");
        QVERIFY(ui.brain() == trained({}, {OpponentKind::Perfect, ui.brain().games()}, 0));
        QVERIFY(ui.scene().takesMoves() && !bar.isVisible());
    }

    void finishesAWatchedRunAtOnceOrYieldsToAReset() {
        WindowFixture ui;
        train(ui, {OpponentKind::Random, 900}, "Watch");
        clickButton(ui.window, "Finish now");
        QTRY_COMPARE(ui.brain().games(), 900);
        train(ui, {OpponentKind::Random, 902}, "Watch");
        press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(ui.brain().games(), 1802);
        train(ui, {OpponentKind::Random, 901}, "Watch");
        ui.trigger(&Actions::reset);
        QTest::qWait(150);
        QCOMPARE(ui.brain().games(), 0);
    }

    void cancelsALongRun() {
        WindowFixture ui;
        ui.use(
            Brain({pawns::variant({4, 4}), pawns::white, BoxSet::All, {Rule::Reward, {3, 3, 0}}}));
        train(ui, {OpponentKind::Coach, 100'000}, "Result at once");
        QVERIFY(isTraining(ui));
        clickButton(*ui.area().trainingBar, "Cancel");
        QVERIFY(!isTraining(ui) && ui.scene().takesMoves());
        QCOMPARE(ui.brain().games(), 0);
    }

    void rewindsABrainThatWasSavedAndOpened() {
        WindowFixture ui;
        const Brain brain = trained({}, {}, 2);
        writeBrainFile(ui.path("b.hexapawn"), {brain});
        ui.open(ui.path("b.hexapawn"));
        ui.trigger(&Actions::score);
        CurveStrip* strip = ui.area().curve;
        const QPoint third = pointAt(*strip, "Game 3:");
        const QPoint ninth = pointAt(*strip, "Game 9:");
        pointAt(*strip, "A new machine");
        VERIFY_CONTAINS(strip->accessibleDescription(), "40% against random play");

        QTest::mousePress(strip, Qt::LeftButton, {}, third);
        QVERIFY(*ui.scene().brain == trained({}, {OpponentKind::Coach, 3}, 2));
        QTest::mouseMove(strip, ninth);
        QTest::mouseRelease(strip, Qt::LeftButton, {}, ninth);
        press(Qt::Key_Left);
        QVERIFY(*ui.scene().brain == trained({}, {OpponentKind::Coach, 8}, 2));
        QVERIFY(ui.area().pastBar->isVisible() && ui.brain() == brain);
        ui.play("a1-a2");
        QVERIFY(ui.scene().game == brain.gameLog().game(8));
        clickButton(ui.window, "Back to now");
        QVERIFY(*ui.scene().brain == brain && ui.scene().takesMoves());
    }

    void stepsThroughTheGameThatLostABead() {
        WindowFixture ui;
        ui.use(taught("a1-a2 c3-c2 a2xb3\nb1-b2 a3xb2 c1xb2 c3xb2 a1xb2\na1-a2 b3xa2 b1-b2 a2-a1"));
        clickPart(ui.jar(), {1});
        clickButton(*ui.area().inspector, "Show that game");
        VERIFY_CONTAINS(ui.caption(), "the blue circle leaves box 12");
        clickPart(ui.boxes(), {11});
        press(Qt::Key_Escape);
        QVERIFY(ui.workspace.rewind.isActive() && ui.area().boxes->isVisible());
        clickButton(ui.window, "Start of game");
        clickButton(ui.window, "Step forward");
        clickButton(ui.window, "Step forward");
        VERIFY_CONTAINS(ui.caption(), "Out of box 2 came the red square");
        QCOMPARE(ui.area().board->part({0}).name, "a3, black pawn");
        press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(ui.area().board->part({0}).name, "a3, empty");
        clickButton(ui.window, "Step forward");
        clickButton(ui.window, "Step back");

        press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(ui.brain().games(), 1);
        QVERIFY(ui.game() == "b1-b2 a3xb2" && ui.scene().takesMoves());

        QCOMPARE(ui.recoverable().first().games, 3);
        ui.trigger(&Actions::undo);
        QCOMPARE(ui.brain().games(), 3);
    }

    void exportsGamesAndPictures() {
        WindowFixture ui;
        ui.use(trained({}, {OpponentKind::Random, 30}, 1));
        ui.trigger(&Actions::exportGames);
        ui.chooseFile(ui.path("games"));
        QTRY_COMPARE(contentOf(ui.path("games.csv")).count('\n'), 31);
        for (const auto& [action, name] : {std::pair(&Actions::exportBoxes, "boxes"),
                                           std::pair(&Actions::exportCurve, "curve")}) {
            ui.trigger(action);
            ui.chooseFile(ui.path(name));
            QTRY_VERIFY(QFile::exists(ui.path(name) + ".png"));
            const QImage picture(ui.path(name) + ".png");
            QVERIFY(picture.width() >= 1800 &&
                    picture.convertToFormat(QImage::Format_Indexed8).colorCount() > 50);
        }
    }

    void exportsALongTableWhilePlayGoesOn() {
        WindowFixture ui;
        const Brain brain =
            trained({pawns::variant({4, 4}), pawns::white, BoxSet::Folded, Rule::Reward},
                    {OpponentKind::Random, 1000}, 1);
        ui.use(brain);
        ui.trigger(&Actions::exportGames);
        ui.chooseFile(ui.path("games"));
        ui.use(Brain());
        QVERIFY(QTest::qWaitFor([&] { return QFile::exists(ui.path("games.csv")); }, 100'000));
        QCOMPARE(contentOf(ui.path("games.csv")).count('\n'), 1001);
        QTRY_VERIFY(ui.window.findChild<QProgressDialog*>() == nullptr);
    }

    void cancelsALongExportOrQuitsDuringIt() {
        WindowFixture ui;
        ui.use(trained({pawns::variant({4, 4}), pawns::white, BoxSet::Folded, Rule::Reward},
                       {OpponentKind::Random, 50'000}, 1));
        Export::write(&ui.window, ui.path("games.csv"), endlessTable());
        const QPointer progress = ui.window.findChild<QProgressDialog*>();
        QTRY_VERIFY(progress->isVisible());
        QTest::keyClick(progress, Qt::Key_Escape);
        QTRY_VERIFY(progress.isNull());
        QVERIFY(!QFile::exists(ui.path("games.csv")));
        ui.trigger(&Actions::exportGames);
        ui.chooseFile(ui.path("games"));
    }

    void looksInsideABox() {
        WindowFixture ui;
        ui.use(taught(QString(longGame) + "\nc1-c2 b3-b2 a1-a2"));
        BoxInspector& inspector = *ui.area().inspector;
        clickPart(ui.boxes(), {4});
        QVERIFY(inspector.isVisible());
        QCOMPARE(inspector.part({0}).name, "blue circle, a3 captures on b2: 50% chance");
        VERIFY_CONTAINS(inspector.part({2}).description,
                        "Drawn 1 time. It went when the machine lost game 1.");
        VERIFY_CONTAINS(inspector.accessibleDescription(), "never needs this box now");
        clickButton(inspector, "Mark winning and losing beads");
        VERIFY_CONTAINS(inspector.part({1}).description, "A winning move");
        QVERIFY(ui.actions().marks->isChecked());
        press(Qt::Key_Escape);

        ui.boxes().setFocus();
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        VERIFY_CONTAINS(inspector.accessibleDescription(), "mirror twin is box 10");
        clickButton(inspector, "Show its twin");
        QCOMPARE(inspector.accessibleName(), "Inside box 10");
    }

    void countsTheDrawOfTheGameOnTheBoard() {
        WindowFixture ui(seedFor("a1-a2 b3-b2"));
        ui.play("a1-a2");
        clickPart(ui.boxes(), {0});
        VERIFY_CONTAINS(ui.area().inspector->part({1}).description, "Drawn 1 time.");
    }

    void letsThePlayerDoTheChores() {
        WindowFixture ui(seedFor(longGame));
        BoxShelf& boxes = ui.boxes();
        ui.trigger(&Actions::handsOn);
        ui.play("a1-a2");
        VERIFY_CONTAINS(ui.caption(), "Find my box!");
        clickPart(boxes, {1});
        VERIFY_CONTAINS(ui.caption(),
                        "The marked squares differ. It differs from the board on a2, b2, a1");
        clickPart(boxes, {0});
        VERIFY_CONTAINS(ui.caption(), "Shake box 1");
        clickPart(boxes, {0});
        for (const char* move : {"c1xb2", "b1xc2"}) {
            ui.play(move);
            press(Qt::Key_Space);
            VERIFY_CONTAINS(ui.caption(), "Shake box");
            press(Qt::Key_Space);
        }
        ui.play("a2-a3");
        VERIFY_CONTAINS(ui.caption(), "Which bead is to blame?");
        for (const auto& [pick, reason] : std::initializer_list<std::pair<PartId, const char*>>{
                 {{14}, "A box keeps its only bead"},
                 {{0}, "still had a choice"},
                 {{7}, "drew no bead from that box"},
                 {{4, 0}, "I didn't draw that bead"}}) {
            clickPart(boxes, pick);
            VERIFY_CONTAINS(ui.caption(), reason);
        }
        QCOMPARE(boxes.part({4}).name, "Box 5, turn 4, 3 beads");
        clickPart(boxes, {4, 2});
        QCOMPARE(boxes.part({4}).name, "Box 5, turn 4, 2 beads");
        QVERIFY(ui.brain() == played(longGame));
    }

    void recordsThatLearningWasPaused() {
        WindowFixture ui(seedFor("a1-a2 b3-b2"));
        ui.trigger(&Actions::pauseLearning);
        VERIFY_CONTAINS(ui.score(), "learning paused");
        ui.play("a1-a2 b3-b2 c1-c2");
        VERIFY_CONTAINS(ui.caption(), "Learning is paused");
        VERIFY_CONTAINS(stateOf(ui.workspace.history.session()), "\"paused: a1-a2 b3-b2 c1-c2\"");
        QVERIFY(ui.brain().machine() == Machine());
    }

    void growsItsTextForAProjector() {
        WindowFixture ui;
        const int usual = ui.area().font().pixelSize();
        press(Qt::Key_F11);
        QTRY_VERIFY(ui.window.isFullScreen() && ui.area().font().pixelSize() > usual);
        press(Qt::Key_F11);
        QTRY_VERIFY(!ui.window.isFullScreen());
    }
};

TEST_SUITE(LessonTest)
#include "lesson_test.moc"
