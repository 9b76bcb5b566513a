#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "tests/support/window_fixture.h"
#include "ui/table/shelf/jar_view.h"
#include "ui/table/shelf/scene_box_painter.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QScreen>
#include <QTextBrowser>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

int runningTimers(const QObject& root) {
    qsizetype timers =
        QAbstractEventDispatcher::instance()->registeredTimers(const_cast<QObject*>(&root)).size();
    for (const QObject* child : root.children()) {
        timers += runningTimers(*child);
    }
    return static_cast<int>(timers);
}

bool showsWhatItWouldPaint(WindowFixture& ui) {
    // Only these: on Windows the real clock's ticks are posted events too.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    const QImage onScreen = ui.window.screen()->grabWindow(ui.window.winId()).toImage();
    return onScreen.convertToFormat(QImage::Format_RGB32) ==
           ui.window.grab().toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void explainsItselfAtTheFirstStart() {
        WindowFixture ui;
        VERIFY_CONTAINS(ui.caption(), "You are White. Click a pawn!");
        QCOMPARE(ui.score(), "51 ways left to beat me. Game 1");
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
        press(Qt::Key_F1);
        const QString help = ui.dialog<QTextBrowser>().toPlainText();
        QVERIFY(help.contains("blocked loses") && help.contains("seven turns"));
    }

    void givesEveryEndingItsReason_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("caption");
        const auto row = [](const char* game, const char* caption) {
            QTest::newRow(game) << game << caption;
        };
        row("a1-a2 c3-c2 a2xb3",
            "You win! 2 boxes are useless now. They shrink! Your pawn reached the "
            "far side. My last move lost, so the green star leaves box 1.");
        row("c1-c2 b3-b2 a1-a2",
            "You win! One box is useless now. It shrinks! I am blocked "
            "and cannot move. My last move lost, so the red square leaves box 1.");
        row("a1-a2 b3xa2 b1-b2 a2-a1",
            "I win! I was just lucky. I never plan. Out of box 3 came the yellow cross: a2 steps "
            "to a1. My pawn reached the far side. I keep all my beads.");
        row("a1-a2 b3xa2 b1xa2 c3-c2",
            "I win! I was just lucky. I never plan. Out of box 13 came the blue circle: c3 steps "
            "to c2. You are blocked and cannot move. I keep all my beads.");
        row("b1-b2 a3xb2 c1-c2 b2xa1",
            "I win! I was just lucky. I never plan. Out of box 7 came the red square: b2 captures "
            "on a1. My pawn reached the far side. I keep all my beads.");
        row(longGame, "You win! My last bead was alone. An earlier one goes! Your pawn reached the "
                      "far side. Box 15 keeps its only bead, so an earlier move is to blame: the "
                      "green star leaves box 5.");
    }
    void givesEveryEndingItsReason() {
        QFETCH(const QString, game);
        WindowFixture ui(seedFor(game));
        ui.play(game);
        QCOMPARE(ui.game(), game);
        QTEST(ui.caption(), "caption");
        QVERIFY(ui.brain() == played(game));
        ui.clickSquare("b1");
        QCOMPARE(ui.game(), game);
        clickButton(*ui.area().offers, "Play again");
        VERIFY_CONTAINS(ui.score(), "Game 2");
    }

    void playsByDragging() {
        WindowFixture ui(seedFor("a1-a2 b3-b2"));
        BoardView* board = ui.area().board;
        for (const auto& [from, to] :
             {std::pair("a1", "b2"), std::pair("a1", "a2"), std::pair("c1", "c2")}) {
            QTest::mousePress(board, Qt::LeftButton, {}, ui.pointOf(from));
            QTest::mouseMove(board, ui.pointOf(to));
            QTest::mouseRelease(board, Qt::LeftButton, {}, ui.pointOf(to));
        }
        QCOMPARE(ui.game(), "a1-a2 b3-b2 c1-c2");
    }

    void playsByKeys() {
        WindowFixture ui(seedFor("a1-a2 b3-b2"));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Space}) {
            press(key);
        }
        QTest::keyClicks(QApplication::focusWidget(), "c1c2");
        QCOMPARE(ui.game(), "a1-a2 b3-b2 c1-c2");
        press(Qt::Key_Return);
        QCOMPARE(ui.game(), "");
    }

    void marksTargetsAndExplainsWrongMoves() {
        WindowFixture ui(seedFor("a1-a2 b3-b2"));
        ui.clickSquare("b3");
        VERIFY_CONTAINS(ui.caption(), "First click a white pawn");
        ui.play("a1-a2");
        ui.clickSquare("a2");
        VERIFY_CONTAINS(ui.caption(), "stuck");
        ui.clickSquare("a3");
        VERIFY_CONTAINS(ui.caption(), "The way is blocked");
        press(Qt::Key_Escape);
        ui.clickSquare("b2");
        VERIFY_CONTAINS(ui.caption(), "First click a white pawn");
        ui.clickSquare("c1");
        QCOMPARE(ui.area().board->part({4}).description, "Your pawn can move here.");
        QCOMPARE(ui.area().board->part({2}).description, "");
        ui.clickSquare("c3");
        VERIFY_CONTAINS(ui.caption(), "one square at a time");
        QCOMPARE(ui.game(), "a1-a2 b3-b2");
    }

    void showsTheMachinesTurnStepByStep() {
        WindowFixture ui(seedFor("c1-c2 b3-b2"));
        Playback& playback = ui.workspace.playback;
        playback.setSpeed(Speed::Normal);
        ui.play("c1-c2");
        QList<Phase> phases;
        QList<int> facings;
        for (; playback.isMoving(); playback.skipEvent()) {
            phases << ui.scene().phase;
            facings << qRound(SceneBoxPainter(playback, false).lookOf(boxNumber(1)).turned);
        }
        QCOMPARE(phases, (QList{Phase::Move, Phase::FindBox, Phase::TurnOver, Phase::Shake,
                                Phase::Pick, Phase::Move, Phase::PutBack}));
        QCOMPARE(facings, (QList{0, 0, 0, 1, 1, 1, 1}));
        VERIFY_CONTAINS(ui.caption(), "began on the right, so each label is read in the mirror");

        ui.play("a1-a2");
        playback.skipEvent();
        playback.skipEvent();
        QCOMPARE(ui.boxes().part({0}).name, "Box 1, turn 2, 2 beads");
        QCOMPARE(ui.jar().partCount({}), 0);
        QTRY_COMPARE(ui.jar().partCount({}), 1);
    }

    void endsTheSameHoweverItIsPlayedBack() {
        const auto ending = [](Speed speed, bool interrupt) {
            WindowFixture ui(seedFor(longGame));
            ui.workspace.playback.setSpeed(speed);
            for (const char* move : {"a1-a2", "c1xb2", "b1xc2", "a2-a3"}) {
                ui.play(move);
                for (int frame = 0; ui.workspace.playback.isMoving(); ++frame) {
                    ui.workspace.playback.advance(130);
                    QCoreApplication::processEvents();
                    if (interrupt && frame == 7) {
                        ui.clickSquare("b3");
                    }
                }
            }
            ui.area().board->setCursor(Qt::ArrowCursor);
            return std::pair(stateOf(ui.workspace.history.session()), ui.window.grab().toImage());
        };
        const auto instant = ending(Speed::Instant, false);
        QVERIFY(ending(Speed::Normal, false) == instant);
        QVERIFY(ending(Speed::Slow, true) == instant);
    }

    void leavesNoStalePixelsBehind_data() {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<bool>("showsMap");
        QTest::newRow("trays") << Setup{.rule = Rule::Reward} << false;
        QTest::newRow("shrinking") << Setup() << false;
        QTest::newRow("map") << Setup() << true;
        QTest::newRow("row") << Setup::usualFor(nim::family()) << false;
        QTest::newRow("wall") << Setup::usualFor(noughts::family()) << false;
        QTest::newRow("rail") << Setup::learnable(pawns::variant({4, 3}), {}) << false;
    }
    void leavesNoStalePixelsBehind() {
        QFETCH(const Setup, setup);
        QFETCH(const bool, showsMap);
        WindowFixture ui;
        Playback& playback = ui.workspace.playback;
        playback.setSpeed(Speed::Normal);
        ui.workspace.options.setShowsMap(showsMap);
        ui.use(Brain(setup), 1);
        for (int game = 0; game < 2; ++game) {
            ui.trigger(&Actions::newGame);
            while (ui.scene().takesMoves() || playback.isMoving()) {
                if (playback.isMoving()) {
                    playback.advance(290);
                } else {
                    const Node& node = ui.scene().node();
                    ui.workspace.input.move(node.moves[node.branches - 1]);
                }
                QVERIFY(showsWhatItWouldPaint(ui));
            }
        }
    }

    void leavesNoGhostOfTheFlyingBead() {
        WindowFixture ui;
        ui.window.resize(1366, 768);
        QTest::qWait(50);
        Playback& playback = ui.workspace.playback;
        playback.setSpeed(Speed::Normal);
        const Brain brain = trained({}, {}, 1);
        // Their beads fly from low boxes, in an arc over the first column.
        for (const int game : {1, 2, 25}) {
            ui.workspace.history.commit(
                replayGame(Session(std::make_shared<Brain>(brain.after(game - 1))),
                           brain.gameLog().game(game)));
            ui.runTo(Phase::Learn);

            while (ui.scene().phase == Phase::Learn) {
                // As when the shelf below repaints itself, or a window above has moved.
                ui.area().boxes->repaint();
                playback.advance(100);
                QVERIFY(showsWhatItWouldPaint(ui));
            }
        }
    }

    void undoesBeadsScoreAndGeneratorTogether() {
        WindowFixture ui(7);
        QByteArrayList states{stateOf(ui.workspace.history.session())};
        connect(&ui.workspace.history, &UndoHistory::changed, &ui.window,
                [&] { states << stateOf(ui.workspace.history.session()); });
        for (int game = 0; game < 4; ++game) {
            ui.playOut();
            press(Qt::Key_N, Qt::ControlModifier);
        }
        ui.trigger(&Actions::reset);
        const QByteArrayList forward = states;
        for (auto step = forward.size() - 2; step >= 0; --step) {
            press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(states.last(), forward[step]);
        }
        QVERIFY(!ui.actions().undo->isEnabled());
        for (const QByteArray& state : forward.mid(1)) {
            press(Qt::Key_Y, Qt::ControlModifier);
            QCOMPARE(states.last(), state);
        }
    }

    void learnsNothingFromAnAbandonedGame() {
        WindowFixture ui(seedFor("a1-a2 b3-b2"));
        ui.play("a1-a2");
        clickButton(ui.window, "New game");
        QVERIFY(ui.brain() == Brain());
        QCOMPARE(ui.game(), "");
    }

    void leavesNothingBehindAfterAReset() {
        WindowFixture ui(seedFor("a1-a2 b3-b2"));
        const auto picture = [&] {
            // Without the buttons, since Undo is on.
            return ui.area().grab({0, 0, ui.area().width(), ui.area().offers->y()}).toImage();
        };
        const QImage fresh = picture();
        ui.play("a1-a2 b3-b2 c1-c2");
        ui.trigger(&Actions::reset);
        VERIFY_CONTAINS(ui.caption(), "Undo brings my brain back");
        ui.trigger(&Actions::newGame);
        QCOMPARE(picture(), fresh);

        ui.workspace.playback.setSpeed(Speed::VeryFast);
        ui.play("c1-c2");
        while (ui.scene().phase != Phase::Pick) {
            ui.workspace.playback.skipEvent();
        }
        ui.trigger(&Actions::reset);
        QTest::qWait(300);
        QCOMPARE(ui.game(), "");
        QCOMPARE(picture(), fresh);
    }

    void celebratesTheProof() {
        WindowFixture ui(3);
        while (!ui.brain().isUnbeatable() && ui.brain().games() < 100) {
            VERIFY_CONTAINS(ui.score(), "left to beat me");
            ui.trigger(&Actions::newGame);
            ui.playOut();
        }
        VERIFY_CONTAINS(ui.caption(), "Now I am unbeatable!");
        VERIFY_CONTAINS(ui.score(), "No way left: I am unbeatable");
    }

    void refusesAGameBeyondTheLimit() {
        WindowFixture ui;
        ui.use(trained({}, {OpponentKind::Random, Brain::maxGames}, 1));
        ui.play("a1-a2");
        QCOMPARE(ui.game(), "");
        VERIFY_CONTAINS(ui.caption(), "100,000 games, which is the limit");
    }

    void keepsAllBoxesInViewAndGrowsThem() {
        WindowFixture ui;
        const BoxShelf& panel = ui.boxes();
        for (const auto& [size, leastWidth] :
             {std::pair(QSize(1024, 600), 72), std::pair(QSize(1366, 700), 92),
              std::pair(QSize(1920, 1080), 140)}) {
            ui.window.resize(size);
            QTRY_COMPARE(ui.area().width(), size.width());
            QCOMPARE(panel.partCount({}), 24);
            for (int item = 0; item < 24; ++item) {
                const QRectF box = panel.part({item}).rect;
                QVERIFY(QRectF(panel.rect()).contains(box) && box.width() >= leastWidth);
                QVERIFY(!box.intersects(
                    QRect(panel.mapFromGlobal(ui.jar().mapToGlobal(QPoint())), ui.jar().size())));
            }
        }
    }

    void runsNoTimerWhenIdle() {
        WindowFixture ui;
        ui.workspace.playback.setSpeed(Speed::VeryFast);
        ui.play("a1-a2");
        const auto timers = [&] {
            return runningTimers(ui.window) + runningTimers(ui.workspace.playback) +
                   runningTimers(ui.workspace.trainer) +
                   runningTimers(ui.workspace.brainDocument.autoSave);
        };
        QVERIFY(timers() >= 2);
        QTRY_COMPARE(timers(), 0);
    }
};

TEST_SUITE(PlayTest)
#include "play_test.moc"
