#include "core/formats/draft.h"
#include "tests/support/child.h"
#include "tests/support/window_fixture.h"
#include "ui/games/hexapawn/start_board.h"
#include "ui/games/nim/take_ticks.h"
#include "ui/games/presentation.h"
#include "ui/look/views/picture_button.h"
#include "ui/look/views/pill_button.h"
#include "ui/pages/dialogs/new_machine_dialog.h"
#include "ui/pages/links/share_dialog.h"
#include "ui/pages/workshop/census_card.h"
#include "ui/table/strips/challenge_strip.h"

#include <QAction>
#include <QLineEdit>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

class WorkshopFixture : public WindowFixture {
public:
    explicit WorkshopFixture(const QString& home = {}) : WindowFixture(0, home) {}

    Page& page = show(PageId::Workshop);
    pawns::StartBoard& board = *page.findChild<pawns::StartBoard*>();

    [[nodiscard]] QString start() const { return workspace.workshop.draft().choices["start"]; }
    [[nodiscard]] QString answer() const {
        require(QTest::qWaitFor([&] { return !workspace.workshop.isCounting(); }, 60'000),
                "a count");
        return page.findChild<CensusCard*>()->accessibleName();
    }
    [[nodiscard]] QPoint placeOf(const QString& name) const {
        for (int item = 0; item < board.partCount({}); ++item) {
            if (board.part({item}).name.startsWith(name)) {
                return board.part({item}).rect.center().toPoint();
            }
        }
        throw std::runtime_error("the board has no " + name.toStdString());
    }
    void click(const QString& name) const {
        QTest::mouseClick(&board, Qt::LeftButton, {}, placeOf(name));
    }
    void drag(const QString& from, QPoint to) const {
        QTest::mousePress(&board, Qt::LeftButton, {}, placeOf(from));
        QTest::mouseMove(&board, to);
        QTest::mouseRelease(&board, Qt::LeftButton, {}, to);
    }
    void choose(const QString& name) const { field<QAbstractButton>(page, name).click(); }
    [[nodiscard]] QStringList shelf() const {
        clickButton(page, "Examples");
        QStringList names;
        for (const auto* card : page.findChildren<PictureButton*>()) {
            if (card->isVisible()) {
                names << card->text();
            }
        }
        return names;
    }
};

} // namespace

class WorkshopTest : public QObject {
    Q_OBJECT

private slots:
    void theGameWithARockIsBuiltBeatenSavedAndReopened() {
        WorkshopFixture ui;
        VERIFY_CONTAINS(ui.answer(),
                        "24 matchboxes\nBoth sides can win.\nA game lasts 3 to 7 turns.");
        ui.choose("Wider");
        ui.click("b2");
        QCOMPARE(ui.start(), "BBBB/.#../WWWW");
        VERIFY_CONTAINS(ui.answer(), "67 matchboxes");
        QVERIFY(!ui.answer().contains("White"));
        clickButton(ui.page, "Who wins? Guess first!");
        clickButton(ui.page, "Perfect play wins for White.");
        QTest::keyClicks(&field<QLineEdit>(ui.page, "The game's name"), "Big rock");
        clickButton(ui.page, "Play it!");
        QVERIFY(ui.workspace.page() == PageId::Machine);
        QCOMPARE(ui.window.windowTitle(), "Big rock – Hexapawn");
        VERIFY_CONTAINS(ui.shownCaption(), "Pawns step ahead, and capture diagonally. To win:");
        QCOMPARE(ui.brain().setup().variant, invented("pawns=BBBB/.#../WWWW&game-name=Big rock"));

        while (ui.brain().score().losses == 0 && ui.brain().games() < 30) {
            ui.playOut();
            ui.trigger(&Actions::newGame);
        }
        QCOMPARE(ui.brain().jar().count, 1);
        ui.save(ui.path("rock.hexapawn"));
        WindowFixture elsewhere;
        elsewhere.open(ui.path("rock.hexapawn"));
        QVERIFY(elsewhere.brain() == ui.brain());

        // Another name keeps what the machine has learned.
        ui.show(PageId::Workshop);
        QTest::keyClicks(&field<QLineEdit>(ui.page, "The game's name"), "s/..");
        clickButton(ui.page, "Play it!");
        QCOMPARE(ui.brain().setup().variant->givenName(), "Big rocks/..");
        QCOMPARE(ui.brain().games(), elsewhere.brain().games());
        ui.trigger(&Actions::reset);
        QCOMPARE(ui.recoverable().first().invention, "Big rocks");
    }

    void piecesAreDraggedTouchedAndTyped() {
        WorkshopFixture ui;
        ui.drag("a1", ui.placeOf("a2"));
        QCOMPARE(ui.start(), "BBB/W../.WW");
        ui.drag("Black pawn", ui.placeOf("c2"));
        ui.drag("b3", {-20, -20});
        ui.drag("b2", ui.placeOf("b1"));
        QCOMPARE(ui.start(), "B.B/W.B/.WW");
        touch(ui.board, {ui.placeOf("White pawn")});
        touch(ui.board, {ui.placeOf("a1")});
        touch(ui.board, {ui.placeOf("a2")});
        QCOMPARE(ui.start(), "B.B/..B/WWW");

        ui.activate();
        ui.board.setFocus();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_NumberSign, Qt::Key_Right, Qt::Key_Delete,
                                  Qt::Key_Up, Qt::Key_Left, Qt::Key_B}) {
            press(key);
        }
        QCOMPARE(ui.start(), "BBB/.#./WWW");
        QCOMPARE(ui.board.part({4}).name, "b2, rock");
        ui.choose("Taller");
        QCOMPARE(ui.start(), "BBB/.../.#./WWW");
        ui.choose("Shorter");
        QCOMPARE(ui.start(), "BBB/.#./WWW");
    }

    void tooLargeIsALessonAndUndoTakesItBack() {
        WorkshopFixture ui;
        ui.choose("Wider");
        ui.choose("Taller");
        field<QAbstractButton>(ui.page, "A pawn steps: both ways").toggle();
        VERIFY_CONTAINS(ui.answer(), "would fill a room");
        VERIFY_CONTAINS(ui.answer(), "Take away a pawn");
        QCOMPARE(ui.workspace.workshop.playable(), nullptr);
        ui.choose("Narrower");
        VERIFY_CONTAINS(ui.answer(), "1,451 matchboxes");
        ui.trigger(&Actions::undo);
        ui.trigger(&Actions::undo);
        VERIFY_CONTAINS(ui.answer(), "2,943 matchboxes");
        QVERIFY(field<QAbstractButton>(ui.page, "A pawn steps: ahead").isChecked());
        ui.trigger(&Actions::redo);
        VERIFY_CONTAINS(ui.answer(), "Too many matchboxes");
    }

    void theNextChangeCancelsACount() {
        Workshop workshop(Draft::of(pawns::variant({4, 4})), {});
        int answers = 0;
        connect(&workshop, &Workshop::answered, this, [&] { ++answers; });
        workshop.count();
        QVERIFY(workshop.isCounting());
        workshop.change(Draft());
        QTest::qWait(200);
        QCOMPARE(answers, 1);
        QCOMPARE(std::get<Census>(workshop.answer()).boxes, 24);
    }

    void aPoorGameIsToldWhy() {
        WorkshopFixture ui;
        for (const auto& [start, words] :
             {std::pair("BBB/###/WWW", "White is stuck from the start."),
              std::pair("B../#../..W", "Black is stuck from the start."),
              std::pair("BB/WW", "over at once: Black never gets a move"),
              std::pair("..B/W../.W.", "It can be over at once"),
              std::pair("B../.../..W", "Black can never win."),
              std::pair("BBB/.../...", "White has no pawn."),
              std::pair("BWB/.../WWW", "already home")}) {
            ui.workspace.workshop.change({&pawns::family(), {{"start", start}}});
            VERIFY_CONTAINS(ui.answer(), words);
        }
    }

    void aPhoneKeepsTheCountInView() {
        WorkshopFixture ui;
        ui.window.resize(360, 480);
        ui.click("b2");
        QTRY_VERIFY(ui.page.width() == 360);
        const QString count = ui.answer().section(u'\n', 0, 0);
        clickButton(ui.page, count + ": play it!");
        QCOMPARE(ui.brain().setup().variant, invented("pawns=BBB/.#./WWW"));
    }

    void nimHasNumbersToTick() {
        WorkshopFixture ui;
        clickButton(ui.page, "Sticks");
        auto& ticks = *ui.page.findChild<nim::TakeTicks*>();
        clickPart(ticks, {0});
        clickPart(ticks, {2});
        QCOMPARE(ticks.part({2}).name, "4, ticked");
        ui.choose("More sticks");
        ui.choose("Whoever takes the last stick: loses");
        clickButton(ui.page, "Play it!");
        QCOMPARE(ui.brain().setup().variant, invented("game=nim&sticks=9&takes=1,3,4&last=loses"));
        VERIFY_CONTAINS(wordsOf(ui.brain().setup()).invitation(Side::First),
                        "Take 1, 3 or 4 sticks");
        QCOMPARE(wordsOf(ui.brain().setup()).phrase(Phrase::Secret),
                 "My secret: I always leave 1, 3 or 8 sticks.");
    }

    void aTenthNumberIsOneTooMany() {
        WorkshopFixture ui;
        ui.workspace.workshop.change(Draft::of(invented("game=nim&sticks=30&takes=1,2,3,5,7")));
        for (const int number : {26, 27, 28, 29, 30}) {
            clickPart(*ui.page.findChild<nim::TakeTicks*>(), {number - 2});
        }
        QCOMPARE(ui.workspace.workshop.draft().choices["takes"], "1,2,3,5,7,26,27,28,29,30");
        VERIFY_CONTAINS(ui.answer(), "Allow at most 9 numbers");
    }

    void whatWasBuiltIsBackNextTime() {
        const QTemporaryDir home;
        {
            WorkshopFixture ui(home.path());
            QCOMPARE(ui.shelf().size(), 15);
            clickButton(ui.page, "A rock");
            ui.click("c2");
            QCOMPARE(ui.workspace.workshop.draft().name(), "");
            QTest::keyClicks(&field<QLineEdit>(ui.page, "The game's name"), "Two rocks");
            QCOMPARE(ui.shelf().size(), 15);
            clickButton(ui.page, "The smallest");
            ui.click("a1");
            ui.click("b1");
            VERIFY_CONTAINS(ui.answer(), "White has no pawn");
        }
        WorkshopFixture ui(home.path());
        QCOMPARE(ui.start(), "BB/../##");
        QCOMPARE(ui.shelf().first(), "Two rocks");
        clickButton(ui.page, "Two rocks");
        QCOMPARE(ui.start(), "BBBB/.##./WWWW");
        clickButton(ui.page, "Share…");
        VERIFY_CONTAINS(ui.dialog<ShareDialog>().windowTitle(), "Share");
    }

    void isOfferedAmongTheChallengesAndUnderNewMachine() {
        WindowFixture ui;
        ui.trigger(&Actions::newMachine);
        clickButton(ui.dialog<NewMachineDialog>(), "Invent a game…");
        QVERIFY(ui.workspace.page() == PageId::Workshop);
        ui.show(PageId::Machine);
        ChallengeStrip& strip = *ui.area().challenges;
        const int item = strip.partCount({}) - 3;
        QCOMPARE(strip.part({item}).name, "Invent a game");
        strip.press({item});
        QVERIFY(ui.workspace.page() == PageId::Workshop);
    }

    void newMachineKeepsAnInventedGameToChoose() {
        const Setup setup = Setup::learnable(invented("step=both&game-name=Mine"), {});
        NewMachineDialog dialog(setup, nullptr);
        dialog.show();
        QVERIFY(dialog.setup() == setup);
        clickButton(dialog, "Hexapawn");
        QVERIFY(dialog.setup() == Setup());
        clickButton(dialog, "Mine");
        QVERIFY(dialog.setup() == setup);
    }
};

TEST_SUITE(WorkshopTest)
#include "workshop_test.moc"
