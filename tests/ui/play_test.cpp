#include "tests/support/desk.h"
#include "ui/widgets/jar_view.h"
#include "ui/widgets/scene_box_painter.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QScreen>
#include <QTextBrowser>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

const char* const longGame = "a1-a2 b3-b2 c1xb2 c3-c2 b1xc2 a3xb2 a2-a3";

int runningTimers(const QObject& root) {
    qsizetype timers =
        QAbstractEventDispatcher::instance()->registeredTimers(const_cast<QObject*>(&root)).size();
    for (const QObject* child : root.children()) {
        timers += runningTimers(*child);
    }
    return static_cast<int>(timers);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void explainsItselfAtTheFirstStart() {
        Desk desk;
        VERIFY_CONTAINS(desk.caption(), "You are White. Click a pawn!");
        VERIFY_CONTAINS(desk.score(), "You 0 : 0 Machine. Game 1. You can still beat it");
        VERIFY_CONTAINS(desk.score(), "it wins 12%, and you win 88%");
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
        press(Qt::Key_F1);
        const QString help = desk.dialog<QTextBrowser>().toPlainText();
        QVERIFY(help.contains("blocked loses") && help.contains("seven turns"));
    }

    void givesEveryEndingItsReason_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("caption");
        const auto row = [](const char* game, const char* caption) {
            QTest::newRow(game) << game << caption;
        };
        row("a1-a2 c3-c2 a2xb3", "You win! Your pawn reached the far side. The machine's last move "
                                 "lost, so the green star leaves box 1.");
        row("c1-c2 b3-b2 a1-a2", "You win! The machine is blocked. The machine's last move lost, "
                                 "so the red square leaves box 1.");
        row("a1-a2 b3xa2 b1-b2 a2-a1",
            "The machine wins. Its pawn reached the far side. It keeps all its beads.");
        row("a1-a2 b3xa2 b1xa2 c3-c2",
            "The machine wins. You are blocked and cannot move. It keeps all its beads.");
        row("b1-b2 a3xb2 c1-c2 b2xa1",
            "The machine wins. Its pawn reached the far side. It keeps all its beads.");
        row(longGame, "You win! Your pawn reached the far side. Box 15 keeps its only bead, so an "
                      "earlier move is to blame: the green star leaves box 5.");
    }
    void givesEveryEndingItsReason() {
        QFETCH(const QString, game);
        Desk desk(seedFor(game));
        desk.play(game);
        QCOMPARE(desk.game(), game);
        QTEST(desk.caption(), "caption");
        QVERIFY(desk.brain() == taught(game));
        desk.clickSquare("b1");
        QCOMPARE(desk.game(), game);
        clickButton(*desk.table().caption, "Play again");
        VERIFY_CONTAINS(desk.score(), "Game 2");
    }

    void playsByDragging() {
        Desk desk(seedFor("a1-a2 b3-b2"));
        BoardView* board = desk.table().board;
        for (const auto& [from, to] :
             {std::pair("a1", "b2"), std::pair("a1", "a2"), std::pair("c1", "c2")}) {
            QTest::mousePress(board, Qt::LeftButton, {}, desk.pointOf(from));
            QTest::mouseMove(board, desk.pointOf(to));
            QTest::mouseRelease(board, Qt::LeftButton, {}, desk.pointOf(to));
        }
        QCOMPARE(desk.game(), "a1-a2 b3-b2 c1-c2");
    }

    void playsByKeys() {
        Desk desk(seedFor("a1-a2 b3-b2"));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Space}) {
            press(key);
        }
        QTest::keyClicks(QApplication::focusWidget(), "c1c2");
        QCOMPARE(desk.game(), "a1-a2 b3-b2 c1-c2");
        press(Qt::Key_Return);
        QCOMPARE(desk.game(), "");
    }

    void marksTargetsAndExplainsWrongMoves() {
        Desk desk(seedFor("a1-a2 b3-b2"));
        desk.clickSquare("b3");
        VERIFY_CONTAINS(desk.caption(), "First click a white pawn");
        desk.play("a1-a2");
        desk.clickSquare("a2");
        VERIFY_CONTAINS(desk.caption(), "stuck");
        desk.clickSquare("a3");
        VERIFY_CONTAINS(desk.caption(), "The way is blocked");
        press(Qt::Key_Escape);
        desk.clickSquare("b2");
        VERIFY_CONTAINS(desk.caption(),
                        "First click a white pawn. Out of box 1 came the red square");
        desk.clickSquare("c1");
        QCOMPARE(desk.table().board->part({4}).description, "Your pawn can move here.");
        QCOMPARE(desk.table().board->part({2}).description, "");
        desk.clickSquare("c3");
        VERIFY_CONTAINS(desk.caption(), "one square at a time");
        QCOMPARE(desk.game(), "a1-a2 b3-b2");
    }

    void showsTheMachinesTurnStepByStep() {
        Desk desk(seedFor("c1-c2 b3-b2"));
        Stage& stage = desk.workspace.stage;
        stage.setSpeed(Speed::Normal);
        desk.play("c1-c2");
        QList<Phase> phases;
        QList<int> facings;
        for (; stage.isMoving(); stage.skipEvent()) {
            phases << desk.scene().phase;
            facings << qRound(SceneBoxPainter(stage, false).lookOf(boxNumber(1)).facing);
        }
        QCOMPARE(phases, (QList{Phase::Move, Phase::FindBox, Phase::TurnOver, Phase::Shake,
                                Phase::Draw, Phase::Move}));
        QCOMPARE(facings, (QList{1, 1, 1, -1, -1, -1}));
        VERIFY_CONTAINS(desk.caption(), "began on the right, so each label is read in the mirror");

        desk.play("a1-a2");
        stage.skipEvent();
        stage.skipEvent();
        QCOMPARE(desk.table().boxes->part({0}).name, "Box 1, turn 2, 2 beads");
        QCOMPARE(desk.table().boxes->jar()->partCount({}), 0);
        QTRY_COMPARE(desk.table().boxes->jar()->partCount({}), 1);
    }

    void endsTheSameHoweverItIsPlayedBack() {
        const auto ending = [](Speed speed, bool interrupt) {
            Desk desk(seedFor(longGame));
            desk.workspace.stage.setSpeed(speed);
            for (const char* move : {"a1-a2", "c1xb2", "b1xc2", "a2-a3"}) {
                desk.play(move);
                for (int frame = 0; desk.workspace.stage.isMoving(); ++frame) {
                    desk.workspace.stage.advance(130);
                    QCoreApplication::processEvents();
                    if (interrupt && frame == 7) {
                        desk.clickSquare("b3");
                    }
                }
            }
            desk.table().board->setCursor(Qt::ArrowCursor);
            return std::pair(stateOf(desk.workspace.controller.session()),
                             desk.window.grab().toImage());
        };
        const auto instant = ending(Speed::Instant, false);
        QVERIFY(ending(Speed::Normal, false) == instant);
        QVERIFY(ending(Speed::Slow, true) == instant);
    }

    void leavesNoStalePixelsBehind() {
        Desk desk;
        Stage& stage = desk.workspace.stage;
        stage.setSpeed(Speed::Normal);
        desk.use(Brain({.rule = Rule::Reward}), 1);
        for (int game = 0; game < 3; ++game) {
            desk.trigger("newGame");
            while (desk.scene().takesMoves()) {
                desk.workspace.player.move(
                    desk.scene().table().moves(desk.scene().game.node()).back());
                for (stage.setPaused(true); stage.isMoving();) {
                    stage.advance(290);
                    QCoreApplication::sendPostedEvents();
                    const QImage onScreen =
                        desk.window.screen()->grabWindow(desk.window.winId()).toImage();
                    QCOMPARE(onScreen.convertToFormat(QImage::Format_RGB32),
                             desk.window.grab().toImage().convertToFormat(QImage::Format_RGB32));
                }
            }
        }
    }

    void undoesBeadsScoreAndGeneratorTogether() {
        Desk desk(7);
        QByteArrayList states{stateOf(desk.workspace.controller.session())};
        connect(&desk.workspace.controller, &Controller::changed, &desk.window,
                [&] { states << stateOf(desk.workspace.controller.session()); });
        for (int game = 0; game < 4; ++game) {
            desk.playOut();
            press(Qt::Key_N, Qt::ControlModifier);
        }
        desk.trigger("reset");
        const QByteArrayList forward = states;
        for (auto step = forward.size() - 2; step >= 0; --step) {
            press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(states.last(), forward[step]);
        }
        QVERIFY(!desk.action("undo")->isEnabled());
        for (const QByteArray& state : forward.mid(1)) {
            press(Qt::Key_Y, Qt::ControlModifier);
            QCOMPARE(states.last(), state);
        }
    }

    void learnsNothingFromAnAbandonedGame() {
        Desk desk(seedFor("a1-a2 b3-b2"));
        desk.play("a1-a2");
        clickButton(desk.window, "New game");
        QVERIFY(desk.brain() == Brain());
        QCOMPARE(desk.game(), "");
    }

    void leavesNothingBehindAfterAReset() {
        Desk desk(seedFor("a1-a2 b3-b2"));
        const auto picture = [&] {
            return desk.table().grab(desk.table().rect().adjusted(0, 50, 0, 0)).toImage();
        };
        const QImage fresh = picture();
        desk.play("a1-a2 b3-b2 c1-c2");
        desk.trigger("reset");
        VERIFY_CONTAINS(desk.caption(), "Undo brings the old brain back");
        desk.trigger("newGame");
        QCOMPARE(picture(), fresh);

        desk.workspace.stage.setSpeed(Speed::VeryFast);
        desk.play("c1-c2");
        while (desk.scene().phase != Phase::Draw) {
            desk.workspace.stage.skipEvent();
        }
        desk.trigger("reset");
        QTest::qWait(300);
        QCOMPARE(desk.game(), "");
        QCOMPARE(picture(), fresh);
    }

    void celebratesTheProof() {
        Desk desk(3);
        while (!desk.brain().isUnbeatable() && desk.brain().games() < 100) {
            VERIFY_CONTAINS(desk.score(), "You can still beat it");
            desk.trigger("newGame");
            desk.playOut();
        }
        VERIFY_CONTAINS(desk.caption(), "Now it is unbeatable!");
        VERIFY_CONTAINS(desk.score(), "Proved unbeatable");
    }

    void refusesAGameBeyondTheLimit() {
        Desk desk;
        desk.use(trained({}, {OpponentKind::Random, Brain::maxGames}, 1));
        desk.play("a1-a2");
        QCOMPARE(desk.game(), "");
        VERIFY_CONTAINS(desk.caption(), "100,000 games, which is the limit");
    }

    void keepsAllBoxesInViewAndGrowsThem() {
        Desk desk;
        const BoxPanel& panel = *desk.table().boxes;
        for (const auto& [size, leastWidth] :
             {std::pair(QSize(1024, 600), 75), std::pair(QSize(1366, 700), 100),
              std::pair(QSize(1920, 1080), 145)}) {
            desk.window.resize(size);
            QTRY_COMPARE(desk.table().width(), size.width());
            QCOMPARE(panel.partCount({}), 24);
            for (int item = 0; item < 24; ++item) {
                const QRectF box = panel.part({item}).rect;
                QVERIFY(QRectF(panel.rect()).contains(box) && box.width() >= leastWidth);
                QVERIFY(!box.intersects(panel.jar()->geometry()));
            }
        }
    }

    void runsNoTimerWhenIdle() {
        Desk desk;
        desk.workspace.stage.setSpeed(Speed::VeryFast);
        desk.play("a1-a2");
        const auto timers = [&] {
            return runningTimers(desk.window) + runningTimers(desk.workspace.stage) +
                   runningTimers(desk.workspace.trainer) +
                   runningTimers(desk.workspace.workingCopy);
        };
        QVERIFY(timers() >= 2);
        QTRY_COMPARE(timers(), 0);
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
