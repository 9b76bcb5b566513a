#include "tests/support/window_fixture.h"
#include "ui/paint/tray_layout.h"
#include "ui/widgets/box_inspector.h"
#include "ui/widgets/challenge_strip.h"
#include "ui/widgets/curve_strip.h"
#include "ui/window/appearance.h"

#include <QRegularExpression>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

const char* const shortWin = "a1-a2 b3-b2 c1-c2";
const char* const blamedFurtherBack = "a1-a2 b3-b2 c1xb2 c3-c2 b1xc2 a3xb2 a2-a3";

/// How many pixels in the place of a box differ from the ground behind it.
int inkOf(WindowFixture& ui, int box) {
    const QImage picture = ui.boxes().grab(ui.boxes().part({box - 1}).rect.toRect()).toImage();
    const QRgb ground = picture.pixel(0, picture.height() - 1);
    int ink = 0;
    for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
        ink += picture.pixel(pixel % picture.width(), pixel / picture.width()) != ground ? 1 : 0;
    }
    return ink;
}

QString shownCaption(WindowFixture& ui) {
    const Caption& caption = ui.area().caption->caption();
    return (caption.title + ' ' + caption.text).trimmed();
}

void teachUntilUnbeatable(WindowFixture& ui) {
    while (!ui.brain().isUnbeatable()) {
        ui.trigger(&Actions::newGame);
        ui.playOut();
    }
}

} // namespace

/// What a child sees of the learning.
class ShrinkingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }
    void cleanup() { appearance::applyLanguage("en"); }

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
                              ui.area().score->meter().flags};
        };
        ui.runTo(Phase::Learn, 0.5);
        QCOMPARE(state(), (QList{0, 0, 0, 51}));
        ui.runTo(Phase::Learn, 0.9);
        QCOMPARE(state(), (QList{0, 1, 0, 51}));
        ui.runTo(Phase::Cut, 0.8);
        QCOMPARE(state(), (QList{0, 1, 1, 51}));
        QCOMPARE(shownCaption(ui), "You win! Without that bead, one box isn't needed. It shrinks.");
        ui.runTo(Phase::WaysFall, 0.1);
        QCOMPARE(state(), (QList{0, 1, 1, 39}));
        ui.runTo(Phase::Over);
        QVERIFY(inkOf(ui, 5) < openBox / 3);
        QCOMPARE(ui.boxes().part({4}).name, "Box 5, turn 4, 3 beads, shut");
        VERIFY_CONTAINS(ui.score(), "39 ways left to beat it. You 1 : 0 Machine");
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
        QTRY_COMPARE(inkOf(ui, 5), openBox);
        QCOMPARE(ui.area().score->meter().flags, 51);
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
        ui.use(taught("a1-a2 b3xa2 b1-b2 a2-a1\n" + QString("b1-b2 a3-a2 b2xc3\n").repeated(3),
                      reward));
        QVERIFY(inkOf(ui, 1) > before[0] && inkOf(ui, 2) < before[1]);
    }

    void showsWhatTellsTheStoryWhereSingleFlagsCannot() {
        WindowFixture ui;
        ui.use(Brain({.rule = Rule::Reward}));
        VERIFY_CONTAINS(ui.score(), "At best you win 18 of 20 games");
        ui.use(Brain({pawns::variant(), pawns::white, BoxSet::Folded}));
        VERIFY_CONTAINS(ui.score(), "A beginner would win 8 of 20. It can never become unbeatable");
        ui.use(Brain({pawns::variant({3, 4}), pawns::black, BoxSet::Folded}));
        VERIFY_CONTAINS(ui.score(), "ways left to beat it. Each flag stands for 50 ways");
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
        QCOMPARE(titles, QSet<QString>{"The machine finds its box and picks a bead."});
        QVERIFY(milliseconds > 4000 && ui.boxes().boxPainter().forwardness() == 0);
        VERIFY_CONTAINS(ui.caption(), "b3 steps to b2");
        for (const QSize size : {QSize(1024, 600), QSize(1920, 1080)}) {
            ui.window.resize(size);
            QTRY_COMPARE(ui.area().width(), size.width());
            const QRectF front = ui.boxes().front();
            QVERIFY(front.width() > 0.8 * ui.area().board->width() &&
                    QRectF(ui.boxes().rect()).contains(front));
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
            ui.runTo(Phase::Ending, 0.8);
            const SceneBoxPainter boxes = ui.boxes().boxPainter();
            QCOMPARE(boxes.forwardness(), handsOn ? 0.0 : 1.0);
            QCOMPARE(boxes.lookOf(BoxId{}).counts[indexOf(Marker::RedSquare)], handsOn ? 1 : 0);
        }
    }

    void hintsAtAWinAtOnceWhereThereIsOne() {
        for (const Setup& setup :
             {Setup(), Setup{pawns::variant(), pawns::white, BoxSet::Folded}}) {
            WindowFixture ui(2);
            ui.window.files().newMachine(setup);
            ui.workspace.input.setTeaches(false);
            Generator chance(1);
            int wins = 0;
            for (int step = 0; step < 300; ++step) {
                const Scene& scene = ui.scene();
                if (!scene.takesMoves()) {
                    ui.workspace.input.newGame();
                    continue;
                }
                const Node& node = scene.node();
                const auto ends = [&](NodeId next) {
                    return scene.boxMap().node(next).branches == 0;
                };
                if (std::ranges::any_of(node.successors(), ends)) {
                    QVERIFY(ends(node.next[node.branchOf(scene.bestMove().value()).value()]));
                    ++wins;
                }
                ui.workspace.input.move(node.moves[chance.below(node.branches)]);
            }
            QVERIFY(wins > 10);
        }
    }

    void leadsFromTheFlagsToTheMapAndFromThePastToNow() {
        WindowFixture ui;
        ui.use(taught(shortWin));
        QTest::mouseClick(ui.area().score, Qt::LeftButton);
        QVERIFY(ui.workspace.options.showsMap());
        ui.workspace.rewind.showGame(1);
        clickButton(*ui.area().caption, "Back to now");
        QVERIFY(!ui.workspace.rewind.isActive());
    }

    void pointsAtALostBeadAndAHopelessOpening() {
        WindowFixture ui;
        ui.use(taught(shortWin));
        ui.play("a1-a2");
        QCOMPARE(shownCaption(ui), "That arrow lost last time, so its bead is gone. Your move.");
        QVERIFY(std::get<LostMarker>(ui.area().caption->caption().picture).marker ==
                Marker::RedSquare);

        ui.use(trained({}, {OpponentKind::Coach, 15}, 2));
        QCOMPARE(shownCaption(ui),
                 "Try another pawn! The crossed-out first moves can no longer win.");
        VERIFY_CONTAINS(ui.caption(),
                        "Crossed out: a1 steps to a2, c1 steps to c2. Better: b1 steps to b2.");
        ui.play("c1-c2");
        ui.playOut();
        QCOMPARE(shownCaption(ui), "The machine wins That first move can no longer win.");
    }

    void usesTwelveWordsAndNoCoordinates() {
        QSet<QString> captions;
        for (const QString& language : appearance::languages()) {
            appearance::applyLanguage(language);
            WindowFixture ui(1);
            Playback& playback = ui.workspace.playback;
            connect(&playback, &Playback::changed, &ui.window,
                    [&] { captions << shownCaption(ui); });
            playback.setSpeed(Speed::Normal);
            ui.trigger(&Actions::guide);
            Generator chance(5);
            for (const Setup& setup :
                 {Setup(), Setup{.rule = Rule::Resign}, Setup{.rule = Rule::Reward},
                  Setup{pawns::variant(), pawns::white, BoxSet::Folded, Rule::Resign}}) {
                ui.window.files().newMachine(setup);
                for (int step = 0; step < 1000 && !ui.scene().brain->standstill(); ++step) {
                    const Scene& scene = ui.scene();
                    const auto anyBox = static_cast<BoxId>(chance.below(scene.boxMap().boxCount()));
                    if (scene.waitsForChore && chance.below(4) > 0) {
                        ui.workspace.input.pick(anyBox, Marker::BlueCircle);
                    } else if (scene.waitsForChore) {
                        playback.finishChore();
                    } else if (playback.isMoving()) {
                        playback.skipEvent();
                    } else if (scene.takesMoves()) {
                        ui.area().board->press({chance.below(9)});
                        ui.area().board->press({chance.below(9)});
                        ui.workspace.input.askForHint();
                        ui.workspace.input.move(scene.bestMove().value_or(scene.node().moves[0]));
                    } else {
                        ui.workspace.input.newGame();
                        ui.workspace.input.setHandsOn(ui.brain().games() % 16 > 9);
                        ui.workspace.input.setTeaches(chance.below(9) > 0);
                    }
                }
                ui.workspace.trainer.start({OpponentKind::Perfect, 3}, true);
                playback.skip();
                ui.workspace.trainer.stop();
                ui.window.files().open(dataFile("format-1.hexapawn"));
                ui.workspace.rewind.showGame(2);
                ui.workspace.rewind.showStartOfGame();
                ui.window.files().playOnFromHere();
            }
        }
        QVERIFY2(captions.size() > 120, qPrintable(QString::number(captions.size())));
        captions.removeIf([](const QString& caption) {
            return caption.split(' ', Qt::SkipEmptyParts).size() <= 12 &&
                   !caption.contains(QRegularExpression(R"(\b[a-e][1-5]\b)"));
        });
        QVERIFY2(captions.isEmpty(), qPrintable(captions.values().join('\n')));
    }

    void tellsWhyABeadWent() {
        WindowFixture ui;
        ui.use(taught(blamedFurtherBack));
        BoxInspector& inspector = *ui.area().inspector;
        clickPart(ui.jar(), {0});
        QVERIFY(inspector.isVisible() && inspector.part({2}).selected);
        const QString story = inspector.part({2}).description;
        VERIFY_CONTAINS(story, "After it, box 15 had only one bead");
        VERIFY_CONTAINS(story, "A losing move: whatever it tries next, you can win. c3 steps to "
                               "c2, b2 captures on a3.");

        const QImage lost = inspector.grab().toImage();
        clickPart(inspector, {1});
        VERIFY_CONTAINS(inspector.part({inspector.currentItem()}).description, "A winning move");
        QVERIFY(inspector.grab().toImage() != lost);
        press(Qt::Key_Right);
        clickButton(inspector, "Show that game");
        QVERIFY(ui.workspace.rewind.isActive() && ui.game() == blamedFurtherBack);
    }

    void saysYouOnlyOfGamesThatAPersonPlayed() {
        WindowFixture ui(seedFor(shortWin));
        ui.play(shortWin);
        ui.workspace.trainer.start({OpponentKind::Random, 30}, false);
        QTRY_COMPARE(ui.brain().games(), 31);
        VERIFY_CONTAINS(ui.score(), "You 1 : 0 Machine. Game 32");
        ui.workspace.document.save(ui.path("mixed.hexapawn"));
        ui.window.files().open(dataFile("format-1.hexapawn"));
        QVERIFY(!ui.score().contains("You"));
        ui.window.files().open(ui.path("mixed.hexapawn"));
        VERIFY_CONTAINS(ui.score(), "You 1 : 0 Machine");
    }

    void showsWhatItTookAndKeepsTheBestRun() {
        WindowFixture ui(3);
        ChallengeStrip& strip = *ui.area().challenges;
        int best = Brain::maxGames;
        for (int run = 0; run < 3; ++run) {
            QVERIFY(!strip.isVisible());
            teachUntilUnbeatable(ui);
            best = std::min(best, ui.brain().games());
            QCOMPARE(strip.accessibleName(),
                     QString("It took %1 games, %2 beads, Your best: %3 games")
                         .arg(ui.brain().games())
                         .arg(ui.brain().jar().count)
                         .arg(best));
            clickPart(strip, {0});
            QVERIFY(ui.brain() == Brain());
        }
        QCOMPARE(ui.workspace.document.recovery.entries().size(), 3);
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
            clickButton(*ui.area().caption, "What next?");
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
        QVERIFY(ui.area().curve->isVisible());
        offer();
        clickPart(strip, {5});
        QVERIFY(ui.dialog<KitDialog>().isVisible() && ui.brain().isUnbeatable());
    }
};

QTEST_MAIN(ShrinkingTest)
#include "shrinking_test.moc"
