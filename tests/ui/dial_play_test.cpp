// Playing a machine with dials in the window.

#include "core/games/hexapawn/hexapawn.h"
#include "core/games/nim/nim.h"
#include "tests/support/window_fixture.h"
#include "ui/look/paint/dial_painter.h"
#include "ui/pages/classroom/class_table.h"
#include "ui/table/dials/carry_bar.h"
#include "ui/table/dials/dial_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

constexpr int capturesDial = 1;
constexpr int pawnDials = 8;

QStringList cardsOf(const DialPanel& panel) {
    QStringList cards;
    for (int item = pawnDials; item < panel.partCount({}); ++item) {
        cards << panel.part({item}).name;
    }
    return cards;
}

void sendMouse(QWidget& widget, QEvent::Type type, QPointF point, Qt::MouseButtons held = {}) {
    QMouseEvent event(type, point, widget.mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
    QCoreApplication::sendEvent(&widget, &event);
}

} // namespace

class DialPlayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void dialsStandWhereTheShelfStood() {
        WindowFixture ui;
        ui.trigger(&Actions::newMachine);
        field<QComboBox>(ui.dialog<QDialog>(), "Learner").setCurrentIndex(1);
        QVERIFY(!field<QComboBox>(ui.dialog<QDialog>(), "Rule").isVisible());
        clickButton(ui.dialog<QDialog>(), "Build it");
        QVERIFY(ui.brain().setup() == withDials());
        QVERIFY(ui.area().dials->isVisible() && !ui.area().boxes->isVisible());
        QCOMPARE(ui.area().dials->geometry(), ui.area().boxes->geometry());
        const Actions& all = ui.actions();
        for (const QAction* action :
             all.filters + QList{all.printKit, all.exportKit, all.handsOn, all.marks, all.guide}) {
            QVERIFY2(!action->isEnabled(), qPrintable(action->text()));
        }
        ui.trigger(&Actions::undo);
        QVERIFY(ui.area().boxes->isVisible() && !ui.area().dials->isVisible());
    }

    void eachMoveShowsItsCluesAndItsSum() {
        WindowFixture ui;
        ui.use(turned(withDials(), "captures=3,edge=-1"));
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.workspace.input.move(moveFrom("a1-a2"));
        ui.runTo(Phase::Weigh, 0.9);
        QCOMPARE(ui.shownCaption(), "I play the move with the highest score!");
        const QStringList cards = cardsOf(*ui.area().dials);
        QCOMPARE(cards.size(), 3);
        VERIFY_CONTAINS(cards[0], "takes a pawn +3, can be taken 0, is on the edge −1, score +2");
        ui.workspace.playback.skip();
        QCOMPARE(ui.game(), "a1-a2 b3xa2");
        QVERIFY(cardsOf(*ui.area().dials) == cards && ui.area().dials->part({pawnDials}).selected);
    }

    void dialsTurnOneAtATimeBesideTheirMoves() {
        WindowFixture ui;
        const char* const game = "a1-a2 c3-c2 a2xb3";
        ui.use(Brain(withDials()), seedFor(game, Brain(withDials())));
        ui.play("a1-a2");
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.workspace.input.move(moveFrom("a2xb3"));
        const DialPanel& panel = *ui.area().dials;
        ui.runTo(Phase::TurnDial, 0.95);
        QCOMPARE(ui.shownCaption(), "You win! “reaches the far side” goes up by 1.");
        QCOMPARE(panel.part({0}).name, "reaches the far side, +1");
        QCOMPARE(panel.part({capturesDial}).name, "takes a pawn, 0");
        QCOMPARE(cardsOf(panel).size(), 1);
        VERIFY_CONTAINS(cardsOf(panel)[0], "a2 captures on b3, reaches the far side +1");
        int turns = 0;
        for (; ui.scene().phase == Phase::TurnDial; ++turns) {
            ui.workspace.playback.skipEvent();
        }
        QCOMPARE(turns, 6);
        ui.workspace.playback.skip();
        VERIFY_CONTAINS(ui.score(), "4 ways left");
        const QStringList mistakes = cardsOf(panel).filter("My mistake");
        QCOMPARE(mistakes.size(), 1);
        VERIFY_CONTAINS(mistakes[0], "c3 steps to c2");
    }

    void pointingLightsTheMovesThatHaveTheClue() {
        WindowFixture ui;
        ui.use(Brain(withDials()));
        DialPanel& panel = *ui.area().dials;
        const auto cardAt = [&](int card) {
            return panel.grab(panel.part({pawnDials + card}).rect.toRect()).toImage();
        };
        const auto groundOf = [&](int card) {
            return cardAt(card).pixelColor(cardAt(card).width() - 10, cardAt(card).height() - 10);
        };
        sendMouse(panel, QEvent::MouseMove,
                  panel.part({pawnDials - 1}).rect.center()); // On the edge.
        QVERIFY(groundOf(0) == Theme::current().goldCard && groundOf(2) == groundOf(0) &&
                groundOf(1) != groundOf(0));
    }

    void aFirstTouchOnlyLightsADial() {
        WindowFixture ui;
        ui.use(Brain(withDials()));
        DialPanel& panel = *ui.area().dials;
        const QPointF plus = panel.part({capturesDial, 1}).rect.center();
        for (const int expected : {0, 1, 2}) {
            sendMouse(panel, QEvent::MouseButtonPress, plus, Qt::LeftButton);
            sendMouse(panel, QEvent::MouseButtonRelease, plus);
            QCOMPARE(ui.brain().dials()[Clue{capturesDial}], expected);
            QVERIFY(panel.lit() == Clue{capturesDial});
        }
    }

    void aDragIsOneStepOfUndoAndIsKept() {
        const QTemporaryDir home;
        {
            WindowFixture ui(0, home.path());
            ui.use(Brain(withDials()));
            DialPanel& panel = *ui.area().dials;
            const QRectF minus = panel.part({capturesDial, 0}).rect;
            const double side = panel.part({capturesDial, 1}).rect.right() - minus.left();
            const DialShape dial({minus.left(), minus.bottom() - side, side, side});
            sendMouse(panel, QEvent::MouseButtonPress, dial.center - QPointF(0, 0.8 * dial.radius),
                      Qt::LeftButton);
            for (const int degrees : {60, 30, 6}) {
                sendMouse(panel, QEvent::MouseMove,
                          dial.center + QLineF::fromPolar(dial.radius, degrees).p2(),
                          Qt::LeftButton);
                VERIFY_CONTAINS(ui.score(), "4 ways left");
            }
            sendMouse(panel, QEvent::MouseButtonRelease, dial.center);
            QVERIFY(ui.brain().dials() == dialsOf("captures=6"));
            QVERIFY(ui.workspace.brainDocument.hasUnsavedGames());
            ui.trigger(&Actions::undo);
            QVERIFY(ui.brain() == Brain(withDials()));
            VERIFY_CONTAINS(ui.score(), "64 ways left");
            ui.trigger(&Actions::redo);
            ui.window.saveForQuitting();
        }
        WindowFixture ui(0, home.path());
        QVERIFY(ui.brain().dials() == dialsOf("captures=6"));
        ui.trigger(&Actions::reset);
        QVERIFY(ui.brain().dials().areZero());
        QVERIFY(ui.recoverable().at(0).setup == withDials());
    }

    void theRobotSaysWhenFlagsComeBack() {
        WindowFixture ui;
        ui.use(Brain(withDials()));
        ui.activate();
        ui.area().dials->setFocus();
        ui.area().dials->setCurrentItem(capturesDial);
        press(Qt::Key_Plus);
        QCOMPARE(ui.shownCaption(), "Good turn! Flags fell.");
        press(Qt::Key_Minus);
        QCOMPARE(ui.shownCaption(), "Oops! Flags came back.");

        QStringList said;
        for (int game = 0; game < 12 && !ui.brain().isUnbeatable(); ++game) {
            ui.playOut();
            said << ui.shownCaption();
            ui.trigger(&Actions::newGame);
        }
        QVERIFY2(said.contains("You win! Oops, I undid a lesson. Flags came back!"),
                 qPrintable(said.join('\n')));
    }

    void aHandCanMakeItUnbeatableAndBeatableAgain() {
        WindowFixture ui;
        ui.use(Brain(withDials({nim::variant()})));
        ui.workspace.input.turnDial(Clue{4}, 1, false);
        QCOMPARE(ui.shownCaption(), "These dials make me unbeatable!");
        QVERIFY(!ui.workspace.settings.bestRun(ui.brain().setup()));
        ui.workspace.input.turnDial(Clue{4}, -1, false);
        QVERIFY(!ui.brain().isUnbeatable());
    }

    void oneClickCarriesTheDials() {
        WindowFixture ui;
        const Brain taughtOn3x3 = trained(withDials(), {OpponentKind::Random, 100}, 1);
        ui.use(taughtOn3x3);
        clickButton(*ui.area().dials->carry, "4×4");
        QVERIFY(ui.brain().setup() == withDials({pawns::variant({4, 4}), pawns::white}));
        QVERIFY(ui.brain().dials() == taughtOn3x3.dials() && ui.brain().games() == 0);
        VERIFY_CONTAINS(ui.shownCaption(), "I brought my dials!");

        const Variant* rocks = invented("pawns=BBBB/.#../WWWW&game-name=Rocks");
        ui.window.commands().machine.play(rocks);
        QVERIFY(ui.brain().setup().variant == rocks && ui.brain().dials() == taughtOn3x3.dials());
        ui.window.commands().machine.play(invented("game=nim&takes=1,3"));
        QVERIFY(ui.brain().setup().hasDials() && ui.brain().dials().areZero());
    }

    void trainingSaysThatItMayNeverBeUnbeatable() {
        WindowFixture ui;
        ui.use(Brain(withDials({pawns::variant({3, 4})})), 1);
        ui.trigger(&Actions::train);
        QVERIFY(std::ranges::any_of(
            ui.dialog<QDialog>().findChildren<QLabel*>(),
            [](const QLabel* label) { return label->text().contains("may never be unbeatable"); }));
        clickButton(ui.dialog<QDialog>(), "Until it is unbeatable");
        clickButton(ui.dialog<QDialog>(), "Result at once");
        QVERIFY(QTest::qWaitFor([&] { return !ui.workspace.trainer.isRunning(); }, 200'000));
        QCOMPARE(ui.brain().games(), Brain::maxGames);
        QCOMPARE(ui.shownCaption(), "Training stopped 100,000 games! I may never be unbeatable.");
    }

    void lookingBackShowsTheDialsOfThen() {
        WindowFixture ui;
        ui.use(taught("a1-a2 c3-c2 a2xb3", withDials()));
        ui.workspace.rewind.showGame(0);
        QCOMPARE(ui.area().dials->part({capturesDial}).name, "takes a pawn, 0");
        ui.workspace.input.turnDial(Clue{capturesDial}, 5, false);
        QVERIFY(ui.brain().handTurns().isEmpty());
    }

    void aClassShowsEachGroupsDials() {
        WindowFixture ui;
        Classroom classroom;
        classroom.add({"Owls", std::make_shared<Brain>(taught(shortWin, withDials()))});
        ui.workspace.classHistory.replace(classroom);
        Page& page = ui.show(PageId::Class);
        clickButton(page, "Details");
        const QAbstractItemModel& table = *page.findChild<ClassTable*>()->model();
        const int last = table.columnCount() - 1;
        QCOMPARE(table.headerData(last, Qt::Horizontal), "is on the edge");
        QCOMPARE(table.index(0, last).data(), "+2");
    }
};

TEST_SUITE(DialPlayTest)
#include "dial_play_test.moc"
