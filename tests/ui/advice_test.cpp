#include "tests/support/window_fixture.h"
#include "ui/model/playback/advice.h"
#include "ui/table/shelf/box_inspector.h"
#include "ui/window/shared/appearance.h"

#include <QRegularExpression>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

const char* const blamedFurtherBack = "a1-a2 b3-b2 c1xb2 c3-c2 b1xc2 a3xb2 a2-a3";

} // namespace

/// What the window tells a player: captions, hints, the score and the stories of beads.
class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }
    void cleanup() { appearance::applyLanguage("en"); }

    void showsWhatTellsTheStoryWhereSingleFlagsCannot() {
        WindowFixture ui;
        ui.use(Brain({.rule = Rule::Reward}));
        VERIFY_CONTAINS(ui.score(), "A beginner would win 60 of 100. An expert would win 88");
        ui.use(Brain({pawns::variant(), pawns::white, BoxSet::Folded}));
        VERIFY_CONTAINS(ui.score(),
                        "A beginner would win 40 of 100. It can never become unbeatable");
        ui.use(Brain({pawns::variant({3, 4}), pawns::black, BoxSet::Folded}));
        VERIFY_CONTAINS(ui.score(), "ways left to beat me. Each flag stands for 50 ways");
    }

    void hintsAtAWinAtOnceWhereThereIsOne() {
        for (const Setup& setup :
             {Setup(), Setup{pawns::variant(), pawns::white, BoxSet::Folded}}) {
            WindowFixture ui(2);
            ui.window.commands().machine.newMachine(setup);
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
                    QVERIFY(ends(node.next[node.branchOf(bestMoveIn(scene).value()).value()]));
                    ++wins;
                }
                ui.workspace.input.move(node.moves[chance.below(node.branches)]);
            }
            QVERIFY(wins > 10);
        }
    }

    void leadsFromThePastToNow() {
        WindowFixture ui;
        ui.use(taught(shortWin));

        ui.workspace.rewind.showGame(1);
        clickButton(*ui.area().offers, "Back to now");
        QVERIFY(!ui.workspace.rewind.isActive());
    }

    void pointsAtALostBeadAndAHopelessOpening() {
        WindowFixture ui;
        ui.use(taught(shortWin));
        ui.play("a1-a2");
        QCOMPARE(ui.shownCaption(), "That arrow made me lose. Its bead is gone. Your move.");
        QVERIFY(std::get<LostMarker>(ui.area().caption->caption().picture).marker ==
                Marker::RedSquare);

        ui.use(trained({}, {OpponentKind::Coach, 15}, 2));
        QCOMPARE(ui.shownCaption(),
                 "Try another pawn! The crossed-out first moves can't beat me now.");
        VERIFY_CONTAINS(ui.caption(),
                        "Crossed out: a1 steps to a2, c1 steps to c2. Better: b1 steps to b2.");
        ui.play("c1-c2");
        ui.playOut();
        QCOMPARE(ui.shownCaption(), "I win! That first move can't beat me any more.");
    }

    void usesTwelveWordsAndNoCoordinates() {
        QSet<QString> captions;
        for (const QString& language : appearance::languages()) {
            appearance::applyLanguage(language);
            WindowFixture ui(1);
            Playback& playback = ui.workspace.playback;
            connect(&playback, &Playback::changed, &ui.window,
                    [&] { captions << ui.shownCaption(); });
            playback.setSpeed(Speed::Normal);
            ui.trigger(&Actions::guide);
            Generator chance(5);
            for (const Setup& setup :
                 {Setup(), Setup{.rule = Rule::Resign}, Setup{.rule = Rule::Reward},
                  Setup{pawns::variant(), pawns::white, BoxSet::Folded, Rule::Resign},
                  withDials()}) {
                ui.window.commands().machine.newMachine(setup);
                for (int step = 0; step < 1000 && !ui.scene().brain->cannotPlay(); ++step) {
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
                        ui.workspace.input.move(bestMoveIn(scene).value_or(scene.node().moves[0]));
                    } else {
                        ui.workspace.input.newGame();
                        ui.workspace.input.setHandsOn(ui.brain().games() % 16 > 9);
                        ui.workspace.input.setTeaches(chance.below(9) > 0);
                    }
                }
                ui.workspace.trainer.start({OpponentKind::Perfect, 3}, Showing::EveryGame);
                playback.skip();
                ui.workspace.trainer.stop();
                ui.open(dataFile("format-1.hexapawn"));
                ui.workspace.rewind.showGame(2);
                ui.workspace.rewind.showStartOfGame();
                ui.window.commands().machine.playOnFromHere();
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
        ui.workspace.trainer.start({OpponentKind::Random, 30}, Showing::ResultOnly);
        QTRY_COMPARE(ui.brain().games(), 31);
        VERIFY_CONTAINS(ui.score(), "You 1 : 0 Machine. Game 32");
        ui.save(ui.path("mixed.hexapawn"));
        ui.open(dataFile("format-1.hexapawn"));
        QVERIFY(!ui.score().contains("You"));
        ui.open(ui.path("mixed.hexapawn"));
        VERIFY_CONTAINS(ui.score(), "You 1 : 0 Machine");
    }
};

TEST_SUITE(AdviceTest)
#include "advice_test.moc"
