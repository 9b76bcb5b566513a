#include "tests/support/window_fixture.h"
#include "ui/look/paint/tray_layout.h"
#include "ui/table/shelf/box_inspector.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// How many pixels in the place of a box differ from the ground behind it.
int inkOf(WindowFixture& ui, int box) {
    // Without the plank below.
    const QImage picture =
        ui.boxes().grab(ui.boxes().part({box - 1}).rect.toRect().adjusted(0, 0, 0, -2)).toImage();
    const QRgb ground = ui.boxes().groundColor().rgb();
    int ink = 0;
    for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
        ink += picture.pixel(pixel % picture.width(), pixel / picture.width()) != ground ? 1 : 0;
    }
    return ink;
}

} // namespace

/// What a child sees of the learning in the boxes themselves.
class ShrinkingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theBeadLeavesThenBoxesShutThenFlagsFall() {
        WindowFixture ui(seedFor(shortWin));
        const int openBox = inkOf(ui, 5);
        ui.play("a1-a2");
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.play("c1-c2");
        const auto state = [&] {
            const Scene& scene = ui.scene();
            return QList<int>{scene.count(beadFor(scene.boxMap(), 1, "b3-b2")),
                              scene.tray(boxNumber(1)).progress > 0 ? 1 : 0,
                              scene.shutness(boxNumber(5)) > 0 ? 1 : 0,
                              ui.area().bunting->meter().flags};
        };
        ui.runTo(Phase::Learn, 0.5);
        QCOMPARE(state(), (QList{0, 0, 0, 51}));
        ui.runTo(Phase::Learn, 0.9);
        QCOMPARE(state(), (QList{0, 1, 0, 51}));
        ui.runTo(Phase::Cut, 0.8);
        QCOMPARE(state(), (QList{0, 1, 1, 51}));
        QCOMPARE(ui.shownCaption(), "You win! One box is useless now. It shrinks!");
        ui.runTo(Phase::WaysFall, 0.1);
        QCOMPARE(state(), (QList{0, 1, 1, 39}));
        ui.runTo(Phase::Over);
        QVERIFY(inkOf(ui, 5) < openBox / 3);
        QCOMPARE(ui.boxes().part({4}).name, "Box 5, turn 4, 3 beads, shut");
        VERIFY_CONTAINS(ui.score(), "39 ways left to beat me. You 1 : 0 Machine");
        clickPart(ui.boxes(), {4});
        VERIFY_CONTAINS(ui.area().inspector->accessibleDescription(), "never needs this box now");
    }

    void undoAndRewindGrowThemBackWithoutHoldingPlayUp() {
        WindowFixture ui(seedFor(shortWin));
        const int openBox = inkOf(ui, 5);
        ui.play(shortWin);
        Playback& playback = ui.workspace.playback;
        playback.setSpeed(Speed::Normal);
        press(Qt::Key_Z, Qt::ControlModifier);
        playback.advance(200);
        QVERIFY(ui.scene().takesMoves() && inkOf(ui, 5) < openBox);
        QTRY_COMPARE(inkOf(ui, 5), openBox);
        press(Qt::Key_Y, Qt::ControlModifier);
        QTRY_VERIFY(!playback.isAnimating() && inkOf(ui, 5) < openBox / 3);
        press(Qt::Key_B, Qt::ControlModifier);
        press(Qt::Key_Home);
        QTRY_VERIFY(!playback.isAnimating() && ui.scene().shutness(boxNumber(5)) == 0);
        QCOMPARE(ui.area().bunting->meter().flags, 51);
    }

    void traysFitTheirBeads() {
        const auto areaFor = [](const BeadCounts& counts, bool isHeap) {
            const QSizeF size = TrayLayout(counts, 4, isHeap).size;
            return size.width() * size.height();
        };
        QVERIFY(areaFor({1, 0, 0, 0}, false) < areaFor({1, 0, 0, 1}, false));
        QVERIFY(areaFor({1, 0, 0, 1}, false) < areaFor({1, 1, 1, 1}, false));
        for (int beads = 1; beads < 27; ++beads) {
            QVERIFY(areaFor({beads}, true) <= areaFor({beads + 1}, true));
            QVERIFY(areaFor({beads}, true) < areaFor({beads + 3}, true));
        }
        const TrayLayout full({9000, 1, 0, 3000}, 4, true);
        QCOMPARE((QList<std::size_t>{full.beads[0].size(), full.beads[1].size(),
                                     full.beads[2].size(), full.beads[3].size()}),
                 (QList<std::size_t>{15, 1, 0, 5}));

        WindowFixture ui;
        const Setup reward{.rule = Rule::Reward};
        ui.use(Brain(reward));
        const QList before{inkOf(ui, 1), inkOf(ui, 2)};
        ui.use(taught(QString("a1-a2 b3xa2 b1-b2 a2-a1\n").repeated(2) +
                          QString("b1-b2 a3-a2 b2xc3\n").repeated(3),
                      reward));
        QVERIFY(inkOf(ui, 1) > before[0] && inkOf(ui, 2) < before[1]);
    }

    void bringsTheBoxForwardUnderOneSentence() {
        WindowFixture ui(seedFor(shortWin));
        Playback& playback = ui.workspace.playback;
        playback.setSpeed(Speed::Normal);
        ui.play("a1-a2");
        QSet<QString> titles;
        double milliseconds = 0;
        for (; playback.isMoving(); playback.advance(50), milliseconds += 50) {
            titles << ui.area().caption->caption().title;
            QCOMPARE(ui.boxes().boxPainter().forwardness() == 1 || ui.scene().phase != Phase::Shake,
                     true);
        }
        titles << ui.area().caption->caption().title;
        QCOMPARE(titles, QSet<QString>{"I can't think. I let a bead choose!"});
        QVERIFY(milliseconds > 4000 && ui.boxes().boxPainter().forwardness() == 0);
        VERIFY_CONTAINS(ui.caption(), "b3 steps to b2");
        for (const QSize size : {QSize(1024, 600), QSize(1920, 1080)}) {
            ui.window.resize(size);
            QTRY_COMPARE(ui.area().width(), size.width());
            const QRectF held = ui.area().robot->boxPlace();
            QVERIFY(held.width() > 1.5 * ui.boxes().part({0}).rect.width() &&
                    QRectF(ui.area().robot->rect()).contains(held));
        }
    }

    void bringsTheBlamedBoxForwardUnlessThePlayerIsToFindIt() {
        for (const bool handsOn : {false, true}) {
            WindowFixture ui(seedFor(shortWin));
            ui.play("a1-a2");
            ui.workspace.playback.setSpeed(Speed::Normal);
            ui.workspace.input.setHandsOn(handsOn);
            ui.clickSquare("c1");
            ui.clickSquare("c2");
            ui.runTo(Phase::Ending, 0.9);
            const SceneBoxPainter boxes = ui.boxes().boxPainter();
            QCOMPARE(boxes.forwardness(), handsOn ? 0.0 : 1.0);
            QCOMPARE(boxes.lookOf(BoxId{}).chosen == Marker::RedSquare, !handsOn);
        }
    }
};

TEST_SUITE(ShrinkingTest)
#include "shrinking_test.moc"
