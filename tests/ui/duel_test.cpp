#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "tests/support/window_fixture.h"

#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

QString captionIn(const QWidget& window) {
    return window.findChild<CaptionCard*>()->accessibleName();
}

QList<int> gamesToRecover(const WindowFixture& ui) {
    QList<int> games;
    for (const RecoveryStore::Entry& entry : ui.workspace.document.recovery.entries()) {
        games << (entry.origin == RecoveryStore::Origin::Duel ? entry.games : -1);
    }
    std::ranges::sort(games);
    return games;
}

} // namespace

class DuelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void watchedOrAtOnceIsTheSameAndOneUndoStep() {
        for (const Family* family : catalog::families()) {
            DuelModel model(Brain(Setup::usualFor(*family)), Generator(4));
            model.setSpeed(Speed::Instant);
            model.watch(6);
            QVERIFY(QTest::qWaitFor([&] { return !model.isRunning(); }, 60'000));
            const Duel watched = model.duel();
            QVERIFY(*model.playback(Side::First).scene().brain == watched.brain(Side::First) &&
                    *model.playback(Side::Second).scene().brain == watched.brain(Side::Second));
            model.undo();
            QVERIFY(!model.canUndo() && model.duel().brain(Side::First).games() == 0);
            model.playAtOnce(6);
            QVERIFY(model.duel().brain(Side::First) == watched.brain(Side::First) &&
                    model.duel().brain(Side::Second) == watched.brain(Side::Second));
        }
    }

    void aWatchedRunCanBeFinishedAtOnce() {
        WindowFixture ui;
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.trigger(&Actions::duel);
        auto& window = ui.dialog<DuelWindow>();
        clickButton(window, "Watch");
        QTRY_VERIFY(captionIn(window).contains("Game 1 of 50"));
        clickButton(window, "Result at once");
        clickButton(window, "Play against it");
        QCOMPARE(ui.brain().games(), 50);
        clickButton(window, "Undo");
        VERIFY_CONTAINS(captionIn(window), "Press Watch!");
    }

    void canBeFollowedWithoutEyesOrMouse() {
        WindowFixture ui;
        ui.play("b1b2");
        ui.playOut();
        ui.workspace.playback.setSpeed(Speed::Fast);
        ui.trigger(&Actions::duel);
        auto& window = ui.dialog<DuelWindow>();
        const auto& black = field<PartsWidget>(window, "Black");
        QCOMPARE(black.findChild<QPushButton*>()->text(), "Open…");
        QVERIFY(!black.findChild<ScoreCard*>()->accessibleName().contains("You"));
        QCOMPARE(window.findChild<BoardView*>()->accessibleDescription(), QString());

        QTRY_VERIFY(window.isActiveWindow());
        press(Qt::Key_Space);
        QVERIFY(QTest::qWaitFor([&] { return captionIn(window).contains("Out of box 1 came"); }));
        press(Qt::Key_Escape);
        VERIFY_CONTAINS(captionIn(window), "still learning");
        QVERIFY(captionIn(window).contains(
            QRegularExpression("Games won: White (1, Black 0|0, Black 1)")));
    }

    void everyGameCanBeWatchedWhileBoxesRunEmpty() {
        for (const Family* family : catalog::families()) {
            WindowFixture ui;
            ui.use(trained(Setup::of(family->usual(), Side::First, Rule::Resign),
                           {OpponentKind::Perfect, 4}, 1));
            ui.trigger(&Actions::duel);
            auto& window = ui.dialog<DuelWindow>();
            field<QSpinBox>(window, "Number of games").setValue(12);
            clickButton(window, "Watch");
            QVERIFY(QTest::qWaitFor(
                [&] {
                    return captionIn(window).contains(QRegularExpression("^They |cannot go on"));
                },
                120'000));
            VERIFY_CONTAINS(captionIn(window), "Games won: ");
        }
    }

    void theMainWindowsMachineCanJoinLater() {
        WindowFixture ui;
        ui.trigger(&Actions::duel);
        auto& window = ui.dialog<DuelWindow>();
        const Brain brain = trained({nim::variant({9, 3, true}), Side::First, BoxSet::Folded},
                                    {OpponentKind::Random, 8}, 1);
        const auto seatedFirst = [&] {
            clickButton(window, "Play against it");
            return ui.brain();
        };
        ui.use(brain.after(3));
        ui.trigger(&Actions::duel);
        QVERIFY(seatedFirst() == brain.after(3));
        ui.use(brain);
        clickButton(window, "Bring my machine");
        QVERIFY(seatedFirst() == brain);
    }

    void aWatchedRunEndsWhenTheyHaveSettled() {
        WindowFixture ui;
        ui.trigger(&Actions::duel);
        auto& window = ui.dialog<DuelWindow>();
        field<QSpinBox>(window, "Number of games").setValue(5000);
        clickButton(window, "Watch");
        QVERIFY(QTest::qWaitFor([&] { return captionIn(window).contains("They have settled"); },
                                120'000));
        QCOMPARE(ui.brain().games(), 0);
    }

    void eitherCanBeOpenedSavedAndPlayed() {
        WindowFixture ui;
        BrainFile::save(ui.path("first.hexapawn"),
                        {trained({nim::variant(), Side::First, BoxSet::Folded, Rule::Resign},
                                 {OpponentKind::Random, 3}, 1)});
        ui.trigger(&Actions::duel);
        auto& window = ui.dialog<DuelWindow>();
        clickButton(window, "Open…");
        ui.chooseFile(dataFile("format-1.hexapawn"));
        VERIFY_CONTAINS(ui.takeMessage(), "plays the other side");
        clickButton(window, "Open…");
        ui.chooseFile(ui.path("first.hexapawn"));
        field<QSpinBox>(window, "Number of games").setValue(500);
        clickButton(window, "Result at once");
        VERIFY_CONTAINS(captionIn(window), "First cannot go on");
        clickButton(window, "Save…");
        ui.chooseFile(ui.path("after"));
        clickButton(window, "Play against it");
        QVERIFY(ui.brain().games() > 3 &&
                ui.brain() == BrainFile::load(ui.path("after.hexapawn")).brain);

        ui.window.putAway();
        QCOMPARE(ui.workspace.document.recovery.entries().size(), 2);
    }

    void theMachinesAreOnDiskWhileTheyPlay() {
        WindowFixture ui;
        ui.trigger(&Actions::duel);
        auto& window = ui.dialog<DuelWindow>();
        clickButton(window, "Result at once");
        QTRY_COMPARE(gamesToRecover(ui), QList({50, 50}));
        field<QSpinBox>(window, "Number of games").setValue(2);
        clickButton(window, "Watch");
        QTRY_COMPARE(gamesToRecover(ui), QList({52, 52}));

        // Those that are replaced stay, however soon after their last game.
        QTRY_VERIFY(captionIn(window).startsWith("They "));
        clickButton(window, "Result at once");
        clickButton(window, "Play against it");
        const Brain white = ui.brain();
        ui.use(Brain());
        clickButton(window, "Bring my machine");
        clickButton(window, "Result at once");
        QTRY_COMPARE(gamesToRecover(ui), QList({2, 54, 54, 56}));
        QVERIFY(
            std::ranges::any_of(ui.workspace.document.recovery.entries(), [&](const auto& entry) {
                return BrainFile::load(entry.path).brain == white;
            }));
    }

    void quittingAsksIfTheMachinesCannotBeKept() {
        WindowFixture ui;
        QDir().mkpath(ui.path("data"));
        writeFile(ui.path("data/recover"), "in the way");
        ui.trigger(&Actions::duel);
        auto& window = ui.dialog<DuelWindow>();
        const auto warns = [&] {
            return std::ranges::any_of(window.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("not being kept");
            });
        };
        clickButton(window, "Result at once");
        QTRY_VERIFY(warns());
        QVERIFY(!ui.window.close());
        VERIFY_CONTAINS(ui.takeMessage(), "The machines of the duel are not being kept");

        QFile::remove(ui.path("data/recover"));
        QVERIFY(ui.window.close() && !warns());
        QCOMPARE(gamesToRecover(ui), QList({50, 50}));
    }

    void looksBackAtAGameThatTheOtherGaveUp() {
        WindowFixture ui;
        QVERIFY(ui.window.files().open(dataFile("format-2-duel.hexapawn")));
        QStringList captions;
        for (ui.workspace.rewind.showGame(0); ui.workspace.rewind.canStepForward();
             ui.workspace.rewind.stepForward()) {
            captions << ui.caption();
            ui.window.repaint();
        }
        QVERIFY(!captions.filter("The other machine gives up").isEmpty());
    }

    void twoPeoplesMovesFollowTheSpeed() {
        WindowFixture ui;
        ui.trigger(&Actions::twoPeople);
        auto& window = ui.dialog<TwoPeopleWindow>();
        auto& board = *window.findChild<BoardView*>();
        QTest::keyClicks(&board, "b1b2");
        VERIFY_CONTAINS(captionIn(window), "White: b1 steps to b2.");
        VERIFY_CONTAINS(board.part({4}).name, "b2, white pawn");
        ui.workspace.playback.setSpeed(Speed::Slow);
        QTest::keyClicks(&board, "c3c2");
        VERIFY_CONTAINS(board.part({5}).name, "c2, empty");
        QTRY_VERIFY(board.part({5}).name.contains("c2, black pawn"));
    }

    void twoPeoplePlayWithNoMachine() {
        for (const auto& [variant, keys, result] :
             {std::tuple(pawns::variant(), "b1b2c3c2b2a3",
                         "White wins! A pawn reached the far side."),
              std::tuple(nim::variant(), "3311", "Second wins!"),
              std::tuple(noughts::variant(), "b2a1c3a3a2c2b3b1c1", "A draw. The board is full.")}) {
            WindowFixture ui;
            ui.use(Brain(Setup::usualFor(variant->family())));
            ui.trigger(&Actions::twoPeople);
            auto& window = ui.dialog<TwoPeopleWindow>();
            QTest::keyClicks(window.findChild<BoardView*>(), keys);
            VERIFY_CONTAINS(captionIn(window), result);
            clickButton(window, "Undo");
            QVERIFY(!window.game().isOver() && ui.brain().games() == 0);
        }
    }
};

TEST_SUITE(DuelTest)
#include "duel_test.moc"
