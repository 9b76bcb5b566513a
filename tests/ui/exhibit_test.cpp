#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "tests/support/window_fixture.h"
#include "ui/pages/dialogs/exhibit_dialog.h"
#include "ui/table/shelf/box_inspector.h"
#include "ui/window/exhibit/exhibit_host.h"
#include "ui/window/exhibit/exhibit_window.h"

#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

struct Hall {
    explicit Hall(const Brain& brain = Brain(),
                  std::chrono::milliseconds idle = std::chrono::hours(1))
        : exhibit({std::make_shared<Brain>(brain), Generator(seedFor("a1-a2 b3-b2")), idle,
                   Speed::Instant}),
          window(exhibit, "en") {
        window.showFullScreen();
        window.activateWindow();
        require(QTest::qWaitForWindowActive(&window), "an active window");
    }

    Exhibit exhibit;
    ExhibitWindow window;

    void tap(const QString& text) {
        for (auto* button : window.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == text) {
                touch(*button, {button->rect().center()});
                return;
            }
        }
        throw std::runtime_error("no button says " + text.toStdString());
    }

    QPoint pointOf(const char* name) {
        return window.area()
            .board->part({pawns::BoardSize().indexOf(square(name))})
            .rect.center()
            .toPoint();
    }
    [[nodiscard]] QString caption() { return window.area().caption->accessibleName(); }
};

class ExhibitTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void playsWithOneFinger() {
        Hall hall;
        BoardView& board = *hall.window.area().board;
        touch(board, {hall.pointOf("a1")});
        touch(board, {hall.pointOf("a2")});
        touch(board, {hall.pointOf("c1"), hall.pointOf("c1") - QPoint(0, 30), hall.pointOf("c2")});
        QCOMPARE(changedBeads(hall.exhibit.history.brain().machine()), QStringList{"1 b3-b2=0"});

        JarView& jar = *hall.window.area().boxes->jar();
        touch(jar, {jar.mouth().toPoint() + QPoint(0, 20)});
        QVERIFY(hall.window.area().inspector->isVisible());
        hall.tap("Close");
        hall.tap("Hint");
        QVERIFY(hall.exhibit.playback.remarkOf<Hint>() != nullptr);
        hall.tap("Let it practise");
        QVERIFY(QTest::qWaitFor([&] { return !hall.exhibit.trainer.isRunning(); }, 60'000));
        QVERIFY(hall.exhibit.history.brain().isUnbeatable());
        hall.tap("What next?");
        const ChallengeStrip& challenges = *hall.window.area().challenges;
        QVERIFY(challenges.isVisible());
        QCOMPARE(challenges.partCount({}), 6);
        for (int item = 0; item < challenges.partCount({}); ++item) {
            QVERIFY(!challenges.part({item}).name.contains("Print"));
        }
        hall.tap("Start again");
        QCOMPARE(hall.exhibit.history.brain().games(), 0);
        hall.tap("Show me how");
        QVERIFY(hall.exhibit.playback.scene().guide.has_value());
    }

    void introducesItselfAndThanksForALesson() {
        Hall hall;
        const Banner& banner = *hall.window.findChild<Banner*>();
        for (const char* words :
             {"made of matchboxes", "Martin Gardner invented", "How to win: Get across"}) {
            VERIFY_CONTAINS(banner.accessibleName(), words);
        }
        VERIFY_CONTAINS(hall.caption(), "Touch a pawn!");
        hall.tap("Score");
        hall.exhibit.input.move(moveFrom("a1-a2"));
        hall.exhibit.input.move(moveFrom("c1-c2"));
        QCOMPARE(banner.accessibleName(), "You just taught me something!");
        QVERIFY(!hall.caption().contains('%') && !hall.window.area().curve->isVisible());
        hall.tap("Noughts and crosses");
        VERIFY_CONTAINS(banner.accessibleName(), "Donald Michie invented");
    }

    void neverSaysClick() {
        for (const Family* family : catalog::families()) {
            Hall hall{Brain(Setup::usualFor(*family))};
            QStringList said;
            connect(hall.window.area().caption, &CaptionCard::said, this,
                    [&](const QString& words) { said << words; });
            hall.tap("Show me how");
            const Scene& scene = hall.exhibit.playback.scene();
            for (int step = 0; step < 150; ++step) {
                if (scene.takesMoves()) {
                    clickPart(*hall.window.area().board,
                              {step % hall.window.area().board->partCount({})});
                } else {
                    hall.exhibit.take(hall.window.area().caption->caption().offer);
                }
            }
            QVERIFY(said.size() > 10);
            QCOMPARE(said.filter("click", Qt::CaseInsensitive), QStringList());
            hall.window.area().caption->disconnect(this);
        }
    }

    void staffStartItFromTheMenuAndComeBack() {
        WindowFixture ui;
        Showcase* showcase = nullptr;
        const ExhibitHost host(ui.window, ui.workspace,
                               [&](Showcase& shown) { showcase = &shown; });
        ui.trigger(&Actions::exhibit);
        clickButton(ui.dialog<ExhibitDialog>(), "Nim");
        clickButton(ui.dialog<ExhibitDialog>(), "Start");
        QVERIFY(showcase != nullptr && showcase->window.isFullScreen() && !ui.window.isVisible());
        QCOMPARE(showcase->window.findChild<Banner*>()->findChildren<QAbstractButton*>().size(), 2);
        const ChallengeStrip& challenges = *showcase->window.area().challenges;
        for (int item = 0; item < challenges.partCount({}); ++item) {
            QVERIFY(challenges.part({item}).name != "Nim");
        }
        showcase->exhibit.input.move(moveFrom("a1-a2"));

        showcase->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&showcase->window));
        press(Qt::Key_Q, Qt::ControlModifier | Qt::AltModifier | Qt::ShiftModifier);
        QTRY_VERIFY(ui.window.isVisible() && !TouchWords::areWanted());
        QTRY_VERIFY(ui.caption().contains("Click a pawn!"));
        QCOMPARE(ui.game(), "");
    }

    void hasLargeTargetsAndNoWayOut() {
        Hall hall;
        for (const QAbstractButton* button : hall.window.findChildren<QAbstractButton*>()) {
            QVERIFY2(!button->isVisible() || (button->width() >= 48 && button->height() >= 48),
                     qPrintable(button->text()));
        }
        QVERIFY(hall.window.area().boxes->shelf()->part({0}).rect.width() >= 48);
        QVERIFY(hall.window.findChild<QMenuBar*>() == nullptr);
        for (const Qt::Key key : {Qt::Key_Q, Qt::Key_O, Qt::Key_S, Qt::Key_P, Qt::Key_W,
                                  Qt::Key_F11, Qt::Key_Escape, Qt::Key_F1}) {
            press(key);
            press(key, Qt::ControlModifier);
        }
        QVERIFY(!hall.window.close() && hall.window.findChild<QDialog*>() == nullptr);
        hall.window.showNormal();
        QTRY_VERIFY(hall.window.isFullScreen());
        press(Qt::Key_Q, Qt::ControlModifier | Qt::AltModifier | Qt::ShiftModifier);
        QVERIFY(!hall.window.isVisible());
    }

    void aTouchOnTheWallBringsThoseBoxesCloser() {
        Hall hall{Brain(Setup::usualFor(noughts::family()))};
        BoxShelf& shelf = *hall.window.area().boxes->shelf();
        const auto touchBox = [&](int item) {
            touch(shelf, {shelf.part({item}).rect.center().toPoint()});
        };
        touchBox(200);
        QVERIFY(shelf.partCount({}) >= 6 && shelf.partCount({}) <= 12);
        QVERIFY(shelf.part({0}).rect.width() >= 48 && !hall.exhibit.options.inspected());
        touchBox(shelf.arrangement().itemOf(BoxId{200}).value());
        QCOMPARE(hall.window.area().inspector->accessibleName(), "Inside box 201");
        hall.tap("Close");
        hall.tap("All boxes");
        QCOMPARE(shelf.partCount({}), 304);
        touchBox(50);
        hall.exhibit.input.move(hall.exhibit.playback.scene().node().moves[0]);
        QCOMPARE(shelf.partCount({}), 304);
    }

    void aCloseUpDoesNotOutliveItsMachine() {
        Hall hall;
        hall.exhibit.takeUp({Challenge::Kind::OtherGame, Setup::usualFor(noughts::family())});
        BoxShelf& shelf = *hall.window.area().boxes->shelf();
        for (const int item : {300, 0}) {
            touch(shelf, {shelf.part({item}).rect.center().toPoint()});
        }
        QVERIFY(hall.window.area().inspector->isVisible());
        connect(&shelf, &BoxShelf::arranged, this, [&] {
            QVERIFY(indexOf(shelf.arrangement().boxes.back()) <
                    hall.exhibit.playback.scene().boxMap().boxCount());
        });
        hall.tap("Start again");
        QCOMPARE(shelf.partCount({}), 24);
        shelf.disconnect(this);
    }

    void narrowSticksGetButtons() {
        for (const int most : {3, 8}) {
            Hall hall{Brain({nim::variant({30, most, true}), Side::Second, BoxSet::Folded})};
            BoardView& board = *hall.window.area().board;
            const auto buttons = board.buttons();
            QCOMPARE(std::ssize(buttons), most);
            for (const SpotButton& button : buttons) {
                QVERIFY(button.rect.width() >= 48 && button.rect.height() >= 48);
            }
            touch(board, {buttons.back().rect.center().toPoint()});
            QCOMPARE(hall.exhibit.history.session().game.moves()[0], nim::taking(most));
        }
    }

    void asksAndThenPlaysByItself() {
        const Brain owners = taught("a1-a2 c3-c2 a2xb3");
        Hall hall(owners);
        hall.tap("Deutsch");
        QTRY_VERIFY(hall.caption().contains("Weiß"));
        hall.exhibit.input.move(moveFrom("b1-b2"));
        hall.exhibit.timeOut();
        QCOMPARE(hall.exhibit.state(), Exhibit::State::Asking);
        touch(hall.window, {hall.window.rect().center()});
        QCOMPARE(hall.exhibit.state(), Exhibit::State::Visited);
        QCOMPARE(hall.exhibit.history.session().game.turns(), 2);

        hall.exhibit.timeOut();
        hall.exhibit.timeOut();
        QTRY_VERIFY(hall.exhibit.history.brain().games() > 2);
        touch(hall.window, {hall.window.rect().center()});
        QVERIFY(hall.exhibit.history.brain() == owners && !hall.exhibit.trainer.isRunning());
        QVERIFY(hall.caption().contains("You are White") &&
                hall.window.area().caption->caption().offer == Offer::Guide);
    }

    void goesIdleByItsOwnClock() {
        Hall hall(Brain(), std::chrono::milliseconds(30));
        QTRY_COMPARE(hall.exhibit.state(), Exhibit::State::Attracting);
    }

    void restacksOnAPortraitScreen() {
        WindowFixture ui;
        ui.window.resize(800, 1280);
        QTRY_VERIFY(ui.area().boxes->y() > ui.area().board->geometry().bottom());
        QVERIFY(ui.area().robot->geometry().bottom() < ui.area().board->y());
        for (int box = 0; box < 24; ++box) {
            QVERIFY(ui.area().boxes->rect().contains(ui.boxes().part({box}).rect.toRect()));
        }
    }

    void aFingerScrollsTheBoxes() {
        WindowFixture ui;
        ui.use(Brain({pawns::variant({4, 4}), Side::Second, BoxSet::Folded}));
        const QScrollBar* bar = ui.area().boxes->findChild<QScrollArea*>()->verticalScrollBar();
        touch(*ui.area().boxes,
              {{500, 450}, {500, 420}, {500, 380}, {500, 330}, {500, 280}, {500, 250}});
        QTRY_VERIFY(bar->value() > 100);
        QVERIFY(!ui.area().inspector->isVisible());
    }
};

TEST_SUITE(ExhibitTest)
#include "exhibit_test.moc"
