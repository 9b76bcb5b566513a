#include "core/formats/keywords.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "tests/support/window_fixture.h"
#include "ui/games/presentation.h"
#include "ui/model/playback/advice.h"
#include "ui/pages/classroom/class_chart.h"
#include "ui/pages/dialogs/new_machine_dialog.h"
#include "ui/pages/import/import_dialog.h"
#include "ui/table/board/caption_card.h"
#include "ui/table/map/map_view.h"
#include "ui/table/shelf/box_inspector.h"
#include "ui/table/strips/challenge_strip.h"
#include "ui/window/exhibit/exhibit_window.h"
#include "ui/window/shared/appearance.h"

#include <QFile>
#include <QTest>
#include <QToolButton>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

Setup nimSetup() {
    return Setup::usualFor(nim::family());
}
Setup menaceSetup() {
    return Setup::usualFor(noughts::family());
}

int wordsIn(const Caption& caption) {
    return static_cast<int>(
        (caption.title + ' ' + caption.text).split(' ', Qt::SkipEmptyParts).size());
}

void typeKeys(const char* keys) {
    QTest::keyClicks(QApplication::focusWidget(), keys);
}

} // namespace

/// Nim, and noughts and crosses, in the same window as Hexapawn.
class GamesTest : public QObject {
    Q_OBJECT

    static void addSetups() {
        QTest::addColumn<Setup>("setup");
        for (const Setup& setup :
             {nimSetup(),
              Setup{nim::variant({30, 8, false}), Side::First, BoxSet::Folded, Rule::Reward},
              Setup{nim::variant({2, 2, true}), Side::Second, BoxSet::All, Rule::Resign},
              menaceSetup(), Setup{noughts::variant(), Side::Second, BoxSet::Folded},
              Setup{noughts::variant(), Side::First, BoxSet::All, Rule::Resign}}) {
            QTest::newRow(qPrintable(Keywords::of(setup))) << setup;
        }
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void newMachineStartsWithThreePictures() {
        WindowFixture ui;
        ui.trigger(&Actions::newMachine);
        clickButton(ui.dialog<NewMachineDialog>(), "Nim");
        QTest::keyClick(&field<QComboBox>(ui.dialog<NewMachineDialog>(), "Sticks"), Qt::Key_Down);
        clickButton(ui.dialog<NewMachineDialog>(), "Build it");
        QVERIFY(ui.brain().setup() ==
                (Setup{nim::variant({9, 3, true}), Side::First, BoxSet::Folded}));

        ui.trigger(&Actions::newMachine);
        clickButton(ui.dialog<NewMachineDialog>(), "Noughts and crosses");
        QVERIFY(ui.dialog<NewMachineDialog>().setup() == menaceSetup());
        clickButton(ui.dialog<NewMachineDialog>(), "Michie's numbers");
        clickButton(ui.dialog<NewMachineDialog>(), "Build it");
        QCOMPARE(Keywords::of(ui.brain().setup()), "noughts first folded reward 4,3,2,1/+3/-1/=1");
    }

    void aScreenReaderCanChooseTheGame() {
        WindowFixture ui;
        ui.trigger(&Actions::newMachine);
        auto& dialog = ui.dialog<NewMachineDialog>();
        QAccessible::queryAccessibleInterface(dialog.findChildren<QToolButton*>().at(1))
            ->actionInterface()
            ->doAction(QAccessibleActionInterface::toggleAction());
        QVERIFY(dialog.setup() == nimSetup());
        clickButton(dialog, "Restore defaults");
        QVERIFY(dialog.setup() == Setup() && dialog.findChild<QToolButton*>()->isChecked());
    }

    void bothJoinTheChallenges() {
        WindowFixture ui;
        ui.use(trained({}, {}, 1));
        clickButton(*ui.area().offers, "What next?");
        QCOMPARE(ui.area().challenges->part({4}).name, "Noughts and crosses");
        clickPart(*ui.area().challenges, {3});
        QVERIFY(ui.brain().setup() == nimSetup());
    }

    void aBiggerGameIsBigger() {
        const auto biggerThan = [](const Variant* variant) -> const Variant* {
            const auto all = Challenge::after(Setup::learnable(variant, {}));
            const auto found = std::ranges::find(all, Challenge::Kind::Larger, &Challenge::kind);
            return found == all.end() ? nullptr : found->setup.variant;
        };
        QCOMPARE(biggerThan(pawns::variant()), pawns::variant({3, 4}));
        QCOMPARE(biggerThan(pawns::variant({5, 3})), pawns::variant({4, 4}));
        QCOMPARE(biggerThan(nim::variant({9, 3, true})), nim::variant({12, 3, true}));
        QCOMPARE(biggerThan(nim::variant({30, 8, true})), nullptr);
    }

    void aScreenReaderHearsEveryMoveOfTheMachine_data() { addSetups(); }
    void aScreenReaderHearsEveryMoveOfTheMachine() {
        QFETCH(const Setup, setup);
        WindowFixture ui;
        ui.use(trained({}, {OpponentKind::Random, 1}, 1));
        QVERIFY(
            ui.window.commands().machine.newMachine(setup)); // It may move while that is announced.
        for (int clicks = 0; clicks < 20; ++clicks) {
            if (const Game& game = ui.scene().game;
                game.turns() > 0 && game.toMove() != setup.side) {
                VERIFY_CONTAINS(ui.caption(), ": " + wordsOf(setup).moveName(game.moves().back()));
            }
            if (ui.scene().game.isOver()) {
                ui.trigger(&Actions::newGame);
            } else {
                ui.clickMove(ui.scene().node().moves[0]);
            }
        }
    }

    void nimShowsItsSecretWhenAsked() {
        WindowFixture ui;
        ui.use(Brain(nimSetup()));
        clickPart(*ui.area().board, {2});
        VERIFY_CONTAINS(ui.caption(), "That would be 6 sticks. You may take up to 3.");
        for (int box = 1; box < 7; ++box) {
            QVERIFY(ui.boxes().part({box}).name.startsWith("Box " + QString::number(box + 1)));
            QVERIFY(ui.boxes().part({box}).rect.left() > ui.boxes().part({box - 1}).rect.right());
        }
        while (!ui.brain().isUnbeatable()) {
            ui.trigger(&Actions::newGame);
            ui.playOut();
        }
        QCOMPARE(ui.brain().jar().count, 11);
        VERIFY_CONTAINS(ui.caption(), "Can you spot my secret");
        clickButton(*ui.area().offers, "Show me");
        VERIFY_CONTAINS(ui.caption(), "always leave 0, 4, 8");
        QVERIFY(!ui.area().challenges->isVisible());
        clickButton(*ui.area().offers, "What next?");
        QVERIFY(ui.area().challenges->isVisible());

        ui.save(ui.path("nim.hexapawn"));
        ui.open(ui.path("nim.hexapawn"));
        VERIFY_CONTAINS(ui.caption(), "Can you spot my secret");
    }

    void nimSaysWhenTooFewSticksAreLeft() {
        WindowFixture ui;
        ui.use(Brain({nim::variant({2, 3, true}), Side::Second, BoxSet::Folded}));
        ui.area().board->setFocus();
        typeKeys("3");
        VERIFY_CONTAINS(ui.caption(), "That would be 3 sticks. You may take up to 2.");
    }

    void nimSaysWhatWasTakenAndKeepsTheKeyboardOnTheLastStick() {
        WindowFixture ui;
        ui.use(Brain({nim::variant({21, 3, true}), Side::Second, BoxSet::Folded}));
        ui.area().board->setFocus();
        press(Qt::Key_Return);
        const int taken = nim::sticksTakenBy(ui.scene().game.moves()[1]);
        VERIFY_CONTAINS(ui.caption(), QStringLiteral("The machine took %1 stick").arg(taken));
        VERIFY_CONTAINS(ui.caption(), QStringLiteral("%1 sticks left.").arg(20 - taken));
        press(Qt::Key_Return);
        QCOMPARE(ui.scene().game.turns(), 4);
        QCOMPARE(ui.scene().game.moves()[2], nim::taking(1));
    }

    void anotherGameSaysHowToPlayIt() {
        WindowFixture ui;
        ui.use(trained({}, {}, 1));
        QVERIFY(ui.window.commands().machine.newMachine(menaceSetup()));
        QCOMPARE(ui.shownCaption().trimmed(), "You are O. Get three in a row!");
    }

    void movesCanBeTyped() {
        WindowFixture ui;
        ui.use(Brain(nimSetup()));
        typeKeys("3");
        QCOMPARE(ui.scene().game.moves()[0], nim::taking(3));
        ui.use(Brain({noughts::variant(), Side::Second, BoxSet::Folded}));
        typeKeys("c1");
        QCOMPARE(ui.area().board->part({8}).name, "c1, cross");
        typeKeys("c1");
        VERIFY_CONTAINS(ui.caption(), "That square is taken");
    }

    void everythingWorksForEveryGame_data() { addSetups(); }

    void everythingWorksForEveryGame() {
        QFETCH(const Setup, setup);
        WindowFixture ui;
        ui.use(trained(setup, {OpponentKind::Random, 1}, 3));
        ui.playOut();
        const Brain played = ui.brain();
        QCOMPARE(played.games(), 2);

        ui.workspace.rewind.showGame(0);
        while (ui.workspace.rewind.canStepForward()) {
            ui.workspace.rewind.stepForward();
            ui.window.repaint();
        }
        QVERIFY(*ui.scene().brain == played);
        ui.workspace.rewind.leave();
        if (ui.boxes().part({0}).rect.width() < 44) {
            clickPart(ui.boxes(), {0}); // Tiny boxes come closer first.
        }
        clickPart(ui.boxes(), {0});
        QVERIFY(ui.area().inspector->isVisible());
        QVERIFY(colorsIn(ui.area().inspector->grab().toImage()) > 300);
        ui.trigger(&Actions::map);
        QVERIFY(ui.area().map->partCount({}) > 1);
        QVERIFY(colorsIn(ui.area().map->picture()) > 300);

        ui.save(ui.path("b.hexapawn"));
        ui.trigger(&Actions::exportGames);
        ui.chooseFile(ui.path("games"));
        QTRY_VERIFY(QFile::exists(ui.path("games.csv")));
        ui.trigger(&Actions::reset);
        drop(ui.window, {ui.path("games.csv")});
        ui.dialog<ImportDialog>().repaint();
        ui.dialog<ImportDialog>().accept();
        QVERIFY(ui.brain().machine() == played.machine());

        ui.show(PageId::Class);
        drop(ui.window, {ui.path("b.hexapawn")});
        clickButton(ui.window, "Pool");
        ui.window.repaint();
        VERIFY_CONTAINS(ui.dialog<ClassChart>().accessibleName(), "Together: ");
        ui.show(PageId::Machine);
        QCOMPARE(ui.actions().printKit->isEnabled(),
                 setup.boxes != BoxSet::All || !setup.variant->graph().hasDraws());
    }

    void everyFrameHasAShortCaption_data() { addSetups(); }

    void everyFrameHasAShortCaption() {
        QFETCH(const Setup, setup);
        for (const QString& language : appearance::languages()) {
            appearance::applyLanguage(language);
            WindowFixture ui;
            Playback& playback = ui.workspace.playback;
            ui.use(Brain(setup));
            playback.setSpeed(Speed::Fast);
            ui.workspace.input.setHandsOn(language == "en");
            for (int game = 0; game < 4 && !ui.brain().cannotPlay(); ++game) {
                if (game == 2) {
                    ui.workspace.startGuide();
                }
                for (ui.workspace.input.newGame(); ui.scene().phase != Phase::Over;) {
                    QVERIFY2(wordsIn(ui.area().caption->caption()) <= 12, qPrintable(ui.caption()));
                    if (ui.scene().waitsForChore) {
                        ui.workspace.input.pick(BoxId{}, std::nullopt);
                        ui.window.repaint();
                        playback.finishChore();
                    } else if (playback.isMoving()) {
                        playback.advance(170);
                    } else {
                        ui.clickMove(bestMoveIn(ui.scene()).value_or(ui.scene().node().moves[0]));
                    }
                    QCoreApplication::sendPostedEvents();
                }
            }
        }
        appearance::applyLanguage("en");
    }

    void theExhibitTakesEveryGame_data() { addSetups(); }

    void theExhibitTakesEveryGame() {
        QFETCH(const Setup, setup);
        Exhibit exhibit({.brain = std::make_shared<Brain>(setup), .speed = Speed::Instant});
        ExhibitWindow window(exhibit, "en");
        window.showFullScreen();
        exhibit.practise();
        QTRY_VERIFY(exhibit.history.brain().games() > 0);
        exhibit.startAgain();
        exhibit.take(Offer::Guide);
        window.repaint();
        QVERIFY(exhibit.history.brain() == Brain(setup) &&
                exhibit.playback.scene().guide.has_value());
    }
};

TEST_SUITE(GamesTest)
#include "games_test.moc"
