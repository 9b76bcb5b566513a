// Everything that Hexapawn has, for games that nobody has tried before.

#include "core/analysis/census.h"
#include "tests/support/window_fixture.h"
#include "ui/games/presentation.h"
#include "ui/pages/kit/kit.h"
#include "ui/window/exhibit/exhibit_window.h"

#include <QAction>
#include <QDialog>

using namespace hexapawn;
using namespace hexapawn::test;

class InventedPlayTest : public QObject {
    Q_OBJECT

    static void paint(QWidget& window) {
        settle();
        require(colorsIn(window.grab().toImage()) > 100, "a picture");
    }

    static void playAndTrain(WindowFixture& ui, const Setup& setup) {
        ui.show(PageId::Machine);
        ui.use(Brain(setup), 1);
        ui.playOut();
        paint(ui.window);
        ui.workspace.trainer.start({OpponentKind::Coach, 5}, Showing::ResultOnly);
        require(QTest::qWaitFor([&] { return !ui.workspace.trainer.isRunning(); }), "training");
        ui.trigger(&Actions::map);
        paint(ui.window);
        ui.trigger(&Actions::map);
    }

private slots:
    void worksOnEveryPage_data() {
        QTest::addColumn<QString>("keys");
        for (const char* keys :
             {"pawns=BB/../WW", "pawns=B./../../../.W&blocked=draws&capture=none",
              "pawns=..B/W../.W.", "pawns=B..BB/.#.../.W..W&step=slant",
              "pawns=.B./.../.../.W.&blocked=draws", "game=nim&takes=1",
              "game=nim&sticks=30&takes=1,4,9,16,25"}) {
            QTest::newRow(keys) << keys;
        }
    }

    void worksOnEveryPage() {
        QFETCH(const QString, keys);
        const Setup setup = Setup::learnable(invented(keys), {});
        WindowFixture ui;
        playAndTrain(ui, {setup.variant, other(setup.side), BoxSet::Folded, Rule::Resign});
        playAndTrain(ui, setup);
        QCOMPARE(ui.brain().games(), 6);
        ui.workspace.classHistory.commit([&] {
            Classroom classroom = ui.workspace.classroom();
            classroom.add({"Owls", ui.workspace.history.session().brain()});
            return classroom;
        }());
        for (const PageId page :
             {PageId::TwoPeople, PageId::Duel, PageId::Class, PageId::Experiments}) {
            ui.show(page);
            paint(ui.window);
        }
        QCOMPARE(ui.workspace.duel.history.session().variant, setup.variant);
        ui.show(PageId::Machine);
        ui.workspace.startGuide();
        paint(ui.window);
        Kit(Machine(setup), {}).savePdf(ui.path("kit.pdf"));
        QVERIFY(contentOf(ui.path("kit.pdf")).startsWith("%PDF"));

        Exhibit exhibit({.brain = std::make_shared<const Brain>(setup)});
        QCOMPARE(exhibit.history.session().variant, setup.variant);
    }

    void randomGamesArePlayedByClicks() {
        Generator chance(3);
        WindowFixture ui;
        for (int played = 0; played < 12;) {
            const Variant* game = pawns::family().variant(randomPawnGame(chance, 12));
            const auto answer = censusOf(game).result();
            if (answer.index() == 0 && std::get<Census>(answer).letsBothSidesMove()) {
                playAndTrain(ui, Setup::of(game, bothSides.at(played++ % 2), {}));
                QVERIFY(ui.brain().gameLog().game(1).isByPerson());
            }
        }
    }

    void theRulesAreToldAsTheyWereChosen() {
        const GameWords& words = wordsOf(
            {invented("pawns=BBB/.#./WWW&step=slant&capture=both&must-capture=on&blocked=wins")});
        QCOMPARE(words.rules().join(u' '),
                 "White moves first. A pawn steps one square diagonally forward, onto an empty "
                 "square. A pawn captures one square straight ahead or diagonally forward. A side "
                 "that can capture must capture. No pawn can enter or capture a rock. You win by "
                 "reaching the far side, or by capturing every enemy pawn. A side with no move is "
                 "blocked. Whoever is blocked wins.");
        QCOMPARE(words.examples(Topic::Moving).size(), 4);
        QCOMPARE(wordsOf({invented("capture=none&blocked=draws")}).phrase(Phrase::RulesInBrief),
                 "Pawns step ahead, and never capture. To win: Get across.");
    }

    void theGuidePromisesNoWinThatCannotBe() {
        WindowFixture ui;
        ui.use(Brain(Setup::learnable(invented("capture=none&blocked=draws"), {})));
        QVERIFY(!ui.actions().guide->isEnabled());
        ui.workspace.startGuide(); // As an exhibit offers it.
        ui.clickMove(ui.scene().node().moves[0]);
        for (int chore = 0; chore < 5 && ui.scene().waitsForChore; ++chore) {
            ui.trigger(&Actions::nextChore);
        }
        VERIFY_CONTAINS(ui.caption(), "No win is left, but you can draw.");
    }

    void beingBlockedIsToldAsWhatItIs() {
        for (const auto& [keys, title, flags] :
             {std::tuple("blocked=draws", "A draw", 0), std::tuple("blocked=wins", "I win", 0),
              std::tuple("blocked=loses&pawns=BBB/.../WWW", "You win", 1)}) {
            const Brain brain({invented(keys), pawns::black, BoxSet::Folded});
            WindowFixture ui;
            ui.use(brain, seedFor(shortWin, brain));
            ui.play(shortWin);
            VERIFY_CONTAINS(ui.caption(), title);
            VERIFY_CONTAINS(ui.caption(), "I am blocked");
            QCOMPARE(ui.brain().score().losses, flags);
        }
    }
};

TEST_SUITE(InventedPlayTest)
#include "invented_play_test.moc"
