#include "core/disk/documents_on_disk.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "tests/support/window_fixture.h"
#include "ui/look/views/headline.h"
#include "ui/look/views/notice.h"
#include "ui/table/area/duel_area.h"
#include "ui/table/shelf/box_shelf.h"
#include "ui/table/strips/duel_chart.h"

#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

void playAtOnce(WindowFixture& ui) {
    clickButton(ui.window, "Result at once");
    require(QTest::qWaitFor([&] { return !ui.workspace.duel.trainer.isRunning(); }), "the result");
}

void watchToTheEnd(WindowFixture& ui) {
    clickButton(ui.window, "Watch");
    require(QTest::qWaitFor([&] { return !ui.workspace.duel.trainer.isRunning(); }, 120'000),
            "the end");
}

void askForGames(WindowFixture& ui, int games) {
    field<QSpinBox>(ui.window, "Number of games").setValue(games);
}

} // namespace

class DuelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void watchedOrAtOnceIsTheSameAndOneUndoStep() {
        for (const Family* family : catalog::families()) {
            WindowFixture ui;
            ui.use(Brain(Setup::usualFor(*family)), 4);
            ui.show(PageId::Duel);
            const PlayModel& duel = ui.workspace.duel;
            askForGames(ui, 6);
            watchToTheEnd(ui);
            const Session watched = duel.history.session();
            for (const Side side : bothSides) {
                QCOMPARE(watched.machineAt(side)->brain->games(), 6);
                QCOMPARE(duel.playbackBySide[indexOf(side)].scene().brain,
                         watched.machineAt(side)->brain);
            }
            press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(!ui.actions().undo->isEnabled() && duel.history.brain().games() == 0);
            playAtOnce(ui);
            QVERIFY(haveSameGames(duel.history.contents(), watched));
        }
    }

    void aWatchedRunCanBeFinishedAtOnce() {
        WindowFixture ui;
        ui.workspace.playback.setSpeed(Speed::Normal);
        Page& window = ui.show(PageId::Duel);
        clickButton(window, "Watch");
        QTRY_VERIFY(ui.caption().contains("finds its box"));
        clickButton(window, "Finish now");
        QTRY_VERIFY(!ui.workspace.duel.trainer.isRunning());
        clickButton(window, "Play against it");
        QVERIFY(ui.brain().games() == 50 && ui.area().isVisible());
        ui.show(PageId::Duel);
        clickButton(window, "Undo");
        VERIFY_CONTAINS(ui.caption(), "Press Watch!");
    }

    void pausesAndSaysWhyOneSideGetsNoBetter() {
        WindowFixture ui;
        ui.workspace.playback.setSpeed(Speed::Normal);
        Page& page = ui.show(PageId::Duel);
        const Playback& playback = ui.workspace.duel.playback;
        clickButton(page, "Watch");
        clickButton(page, "Pause");
        QVERIFY(playback.isPaused() && !playback.isAnimating());
        clickButton(page, "Resume");
        clickButton(page, "Finish now");
        QTRY_VERIFY(!ui.workspace.duel.trainer.isRunning());
        const Score white = ui.workspace.duel.history.brain().score();
        QCOMPARE(page.findChild<DuelChart*>()->accessibleName(),
                 QString("Games won: White %1, Black %2.").arg(white.wins).arg(white.losses));
        QCOMPARE(page.findChild<Headline*>()->accessibleName(),
                 "White gets no better, because Black has a winning answer to every move.");
    }

    void canBeFollowedWithoutEyesOrMouse() {
        WindowFixture ui;
        ui.play("b1b2");
        ui.playOut();
        ui.workspace.playback.setSpeed(Speed::Fast);
        Page& window = ui.show(PageId::Duel);
        const auto& black = field<PartsWidget>(window, "Black");
        QCOMPARE(black.findChild<QPushButton*>()->text(), "Open…");
        QVERIFY(!black.findChild<BuntingView*>()->accessibleName().contains("You"));
        QCOMPARE(window.findChild<BoardView*>()->accessibleDescription(), QString());

        press(Qt::Key_Space);
        QVERIFY(QTest::qWaitFor([&] { return ui.caption().contains("Out of box 1 came"); }));
        press(Qt::Key_Escape);
        VERIFY_CONTAINS(ui.caption(), "still learning");
        QVERIFY(
            ui.caption().contains(QRegularExpression("Games won: White (1, Black 0|0, Black 1)")));
    }

    void everyGameCanBeWatchedWhileBoxesRunEmpty() {
        for (const Family* family : catalog::families()) {
            WindowFixture ui;
            ui.use(trained(Setup::of(family->usual(), Side::First, Rule::Resign),
                           {OpponentKind::Perfect, 4}, 1));
            ui.show(PageId::Duel);
            askForGames(ui, 12);
            watchToTheEnd(ui);
            VERIFY_CONTAINS(ui.caption(), "Games won: ");
        }
    }

    void theMainWindowsMachineCanJoinLater() {
        WindowFixture ui;
        Page& window = ui.show(PageId::Duel);
        const Brain brain = trained({nim::variant({9, 3, true}), Side::First, BoxSet::Folded},
                                    {OpponentKind::Random, 8}, 1);
        const auto seatedFirst = [&] {
            clickButton(window, "Play against it");
            return ui.brain();
        };
        clickButton(window, "Back");
        ui.use(brain.after(3));
        ui.show(PageId::Duel);
        QVERIFY(seatedFirst() == brain.after(3));
        ui.use(brain);
        ui.show(PageId::Duel);
        clickButton(window, "Bring my machine");
        QVERIFY(seatedFirst() == brain);
    }

    void aWatchedRunEndsWhenTheyHaveSettled() {
        WindowFixture ui;
        ui.show(PageId::Duel);
        askForGames(ui, 5000);
        watchToTheEnd(ui);
        VERIFY_CONTAINS(ui.caption(), "They have settled");
        QVERIFY(ui.workspace.duel.history.brain().games() < 5000);
        QCOMPARE(ui.brain().games(), 0);
    }

    void eitherCanBeOpenedSavedAndPlayed() {
        WindowFixture ui;
        writeBrainFile(ui.path("first.hexapawn"),
                       {trained({nim::variant(), Side::First, BoxSet::Folded, Rule::Resign},
                                {OpponentKind::Random, 3}, 1)});
        Page& window = ui.show(PageId::Duel);
        clickButton(window, "Open…");
        ui.chooseFile(dataFile("format-1.hexapawn"));
        VERIFY_CONTAINS(ui.takeMessage(), "plays the other side");
        clickButton(window, "Open…");
        ui.chooseFile(ui.path("first.hexapawn"));
        askForGames(ui, 500);
        playAtOnce(ui);
        VERIFY_CONTAINS(ui.caption(), "First cannot go on");
        clickButton(window, "Save…");
        ui.chooseFile(ui.path("after"));
        clickButton(window, "Play against it");
        QVERIFY(ui.brain().games() > 3 &&
                ui.brain() == readBrainFile(ui.path("after.hexapawn")).brain);
    }

    void isSavedOpenedAndResetAsOneDocument() {
        WindowFixture ui;
        ui.show(PageId::Duel);
        playAtOnce(ui);
        const Contents played = ui.workspace.duel.history.contents();
        press(Qt::Key_S, Qt::ControlModifier);
        ui.chooseFile(ui.path("final"));
        ui.activate();
        VERIFY_CONTAINS(ui.caption(), "Duel saved");
        ui.trigger(&Actions::reset);
        VERIFY_CONTAINS(ui.caption(), "Press Watch!");
        press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(ui.area().isVisible());
        drop(ui.window, {ui.path("final.hexaduel")});
        QVERIFY(ui.workspace.page() == PageId::Duel &&
                haveSameGames(ui.workspace.duel.history.contents(), played));
    }

    void undoingAnOpenedDuelGivesTheOneBefore() {
        WindowFixture ui;
        ui.show(PageId::Duel);
        playAtOnce(ui);
        ui.open(dataFile("format-2-nim.hexapawn"));
        ui.open(dataFile("format-1.hexaduel"));
        ui.trigger(&Actions::undo);
        QCOMPARE(ui.workspace.duel.history.brain().games(), 50);
    }

    void aBrainIsUnsavedOnceADuelHasSavedOverItsFile() {
        WindowFixture ui;
        ui.use(taught(shortWin));
        ui.save(ui.path("b.hexapawn"));
        clickButton(ui.show(PageId::Duel), "Save…");
        ui.chooseFile(ui.path("b"));
        clickButton(ui.dialog<QMessageBox>(), "Yes");
        QVERIFY(ui.workspace.brainDocument.hasUnsavedGames());
    }

    void quittingAsksIfTheMachinesCannotBeKept() {
        WindowFixture ui;
        writeFile(ui.path("data"), "in the way");
        ui.show(PageId::Duel);
        playAtOnce(ui);
        QTRY_VERIFY(ui.window.notice().text().contains("not being kept"));
        QVERIFY(!ui.window.close());
        VERIFY_CONTAINS(ui.takeMessage(), "The duel is not being kept");
        QFile::remove(ui.path("data"));
        QVERIFY(ui.window.close() && ui.window.notice().text().isEmpty());
    }

    void everyPageFillsTheOneWindowInFullScreen() {
        WindowFixture ui;
        for (const PageId id : {PageId::TwoPeople, PageId::Duel, PageId::Class, PageId::Experiments,
                                PageId::Workshop}) {
            press(Qt::Key_F11);
            QTRY_VERIFY(ui.window.isFullScreen());
            const Page& page = ui.show(id);
            QCOMPARE(std::ranges::count_if(QApplication::topLevelWidgets(), &QWidget::isVisible),
                     1);
            QTRY_VERIFY(page.isVisible() && page.width() == ui.window.width());
            press(Qt::Key_F11);
            QTRY_VERIFY(!ui.window.isFullScreen());
            clickButton(ui.window, "Back");
            QVERIFY(ui.area().isVisible());
        }
    }

    void looksBackAtAGameThatTheOtherGaveUp() {
        WindowFixture ui;
        ui.open(dataFile("format-2-duel.hexapawn"));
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
        Page& window = ui.show(PageId::TwoPeople);
        auto& board = *window.findChild<BoardView*>();
        QTest::keyClicks(&board, "b1b2");
        VERIFY_CONTAINS(ui.caption(), "White: b1 steps to b2.");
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
            Page& window = ui.show(PageId::TwoPeople);
            QTest::keyClicks(window.findChild<BoardView*>(), keys);
            VERIFY_CONTAINS(ui.caption(), result);
            clickButton(window, "Undo");
            QVERIFY(!ui.workspace.twoPeople.history.session().game.isOver() &&
                    ui.brain().games() == 0);
            clickButton(window, "Redo");
            VERIFY_CONTAINS(ui.caption(), result);
        }
    }
};

TEST_SUITE(DuelTest)
#include "duel_test.moc"
