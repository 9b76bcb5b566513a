// From the groups' sheets to the pool, and from one class to the next.

#include "core/games/catalog.h"
#include "core/written/written_game.h"
#include "tests/support/window_fixture.h"
#include "ui/games/presentation.h"
#include "ui/look/views/date_field.h"
#include "ui/pages/classroom/box_dialog.h"
#include "ui/pages/classroom/class_chart.h"
#include "ui/pages/classroom/class_table.h"
#include "ui/pages/classroom/classes_dialog.h"
#include "ui/pages/import/import_dialog.h"
#include "ui/table/shelf/box_inspector.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSpinBox>
#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

class SheetsTest : public QObject {
    Q_OBJECT

    int m_clicks = 0;

    void click(QWidget& parent, const QString& button) {
        ++m_clicks;
        clickButton(parent, button);
    }

    /// As a teacher would: the offer if there is one, else the move's end, and its start only if
    /// that is not enough.
    void clickMoves(ImportDialog& dialog, const Variant* variant, const Game& game,
                    int firstTurn = 0) {
        BoardView& board = *dialog.findChild<BoardView*>();
        const GameGraph& graph = variant->graph();
        for (int turn = firstTurn; turn < game.turns(); ++turn) {
            const Move move = game.moves()[turn];
            const Moves& legal = graph.moves(game.upTo(graph, turn).position());
            if (legal.size() == 1) {
                click(dialog, "Only move: " + variant->notation().moveText(move));
                continue;
            }
            const auto spotsOf = [&](Move each) {
                return boardOf(variant).spotsOfLastMove(
                    {variant, Side::First, game.upTo(graph, turn).position(), each, 0});
            };
            const auto [from, to] = spotsOf(move);
            if (std::ranges::count(legal, to, [&](Move each) { return spotsOf(each).second; }) >
                1) {
                ++m_clicks;
                clickPart(board, {from});
            }
            ++m_clicks;
            clickPart(board, {to});
        }
    }

    static bool says(const QWidget& dialog, const QString& words) {
        return std::ranges::any_of(dialog.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->text().contains(words);
        });
    }

    static Page& showGroups(WindowFixture& ui, const std::vector<Group>& groups) {
        Classroom classroom = ui.workspace.classroom();
        classroom.groups = groups;
        ui.workspace.classHistory.commit(classroom);
        return ui.show(PageId::Class);
    }

    static void name(WindowFixture& ui, const QString& text) {
        ui.dialog<ClassesDialog>().findChild<QLineEdit*>()->setText(text);
    }

private slots:
    void aDateStaysWithinItsMonth() {
        const DateField date({2028, 1, 31}, nullptr);
        QCOMPARE(date.date(), QDate(2028, 1, 31));
        field<QComboBox>(date, "Month").setCurrentIndex(1);
        QCOMPARE(date.date(), QDate(2028, 2, 29));
        field<QSpinBox>(date, "Year").setValue(2027);
        QCOMPARE(date.date(), QDate(2027, 2, 28));
    }

    void initTestCase() { prepareApplication(); }

    void sixSheetsOfEightGamesAreClicked() {
        WindowFixture ui;
        m_clicks = 0;
        click(ui.show(PageId::Class), "Enter games…");
        auto& dialog = ui.dialog<ImportDialog>();
        std::vector<Brain> sheets;
        int moves = 0;
        for (int group = 0; group < 6; ++group) {
            const Brain& sheet = sheets.emplace_back(trained({}, {OpponentKind::Random, 8}, group));
            for (int game = 1; game <= 8; ++game) {
                clickMoves(dialog, sheet.setup().variant, sheet.gameLog().game(game));
                moves += sheet.gameLog().game(game).turns();
            }
            click(dialog, group < 5 ? "Next group" : "Learn 48 games");
        }
        qInfo("%d moves took %d clicks", moves, m_clicks);
        QVERIFY(m_clicks < 1.25 * moves);
        for (int group = 0; group < 6; ++group) {
            const Group& entered = ui.workspace.classHistory.classroom().groups.at(group);
            QVERIFY(entered.name == "Group " + QString::number(group + 1) &&
                    *entered.brain == sheets[group]);
        }
    }

    void everyGameCanBeClicked() {
        for (const Family* family : catalog::families()) {
            WindowFixture ui;
            const Brain sheet = trained(Setup::usualFor(*family), {OpponentKind::Random, 3}, 1);
            ui.use(Brain(sheet.setup()));
            ui.trigger(&Actions::importGames);
            for (int game = 1; game <= 3; ++game) {
                clickMoves(ui.dialog<ImportDialog>(), family->usual(), sheet.gameLog().game(game));
            }
            clickButton(ui.dialog<ImportDialog>(), "Learn 3 games");
            QVERIFY(ui.brain() == sheet);
        }
    }

    void aHalfClickedGameIsNeitherLearnedNorLost() {
        WindowFixture ui;
        ui.trigger(&Actions::importGames);
        auto& dialog = ui.dialog<ImportDialog>();
        const Game game = taught(shortWin).gameLog().game(1);
        for (int times = 0; times < 2; ++times) {
            clickMoves(dialog, Setup().variant, game);
        }
        clickButton(dialog, "Take back");
        QCOMPARE(dialog.findChild<GamesEditor*>()->text(), shortWin + QString("\n"));
        dialog.accept();
        QVERIFY(dialog.isVisible() && says(dialog, "Finish the game on the board"));
        clickButton(dialog, "Take back");
        clickButton(dialog, "Take back");
        clickButton(dialog, "Learn 1 game");
    }

    void aGroupsGamesAreListedAndCorrected() {
        WindowFixture ui;
        const auto brain = std::make_shared<Brain>(
            played("a1-a2 b3-b2 c1-c2\nb1-b2 a3-a2 b2xc3\na1-a2 b3xa2 b1-b2 a2-a1"));
        brain->setName("Rob");
        Page& page = showGroups(ui, {{"Owls", brain}, {"Bats", brain}});
        clickButton(page, "Details");
        clickButton(page, "By game");
        auto& table = *page.findChild<ClassTable*>();
        QTest::mouseClick(
            table.viewport(), Qt::LeftButton, {},
            table.visualRect(table.model()->index(0, ClassModel::FirstOfMany + 1)).center());
        auto& dialog = ui.dialog<ImportDialog>();
        QCOMPARE(dialog.findChild<EntryList*>()->model()->rowCount({}), 3);
        clickButton(dialog, "Correct on the board");
        clickButton(dialog, "Take back");
        clickMoves(dialog, Setup().variant,
                   taught("b1-b2 a3xb2 c1xb2 c3xb2 a1xb2").gameLog().game(1), 1);
        clickButton(dialog, "Learn 3 games");

        const Classroom& classroom = ui.workspace.classHistory.classroom();
        const Brain& corrected = *classroom.groups.at(0).brain;
        QVERIFY(classroom.groups.size() == 2 && classroom.groups[1].brain == brain);
        QVERIFY(corrected.machine() ==
                taught("a1-a2 b3-b2 c1-c2\nb1-b2 a3xb2 c1xb2 c3xb2 a1xb2").machine());
        QVERIFY(corrected.games() == 3 && corrected.scoreAgainstPeople().games() == 2 &&
                corrected.name() == "Rob");
        ui.trigger(&Actions::undo);
        QVERIFY(ui.workspace.classHistory.classroom().groups[0].brain == brain);
    }

    void aGameThatIsLeftOutIsCalledAGame() {
        WindowFixture ui;
        ui.window.commands().classroom.addGames(
            {{"Owls", "1. a1-a2 b3-b2\n2. c1-c2\n# in room 12\nb1-b2 a3-a2 b2xc3\n"}});
        auto& dialog = ui.dialog<ImportDialog>();
        clickButton(dialog, "Leave this game out");
        QVERIFY(says(dialog, "1 game left out. 1 line without a game skipped."));
        VERIFY_CONTAINS(dialog.findChild<EntryList*>()->model()->index(0, 0).data().toString(),
                        "Line 1 · game left out");
    }

    void thePoolSaysWhoTaughtWhat() {
        WindowFixture ui;
        const auto group = [](const char* called, const char* games) {
            return Group{called, std::make_shared<Brain>(taught(games))};
        };
        // The Owls' two games shut the box in which the Bats then find a bead.
        Page& page = showGroups(ui, {group("Owls", "a1-a2 b3-b2 c1-c2\na1-a2 c3-c2 a2xb3"),
                                     group("<b>Bats", longGame)});
        clickButton(page, "Pool");
        clickButton(page, "Details");
        auto& table = *page.findChild<ClassTable*>();
        const auto cell = [&](int row, int column) {
            return table.model()->index(row, ClassModel::FirstOfMany + column).data().toString();
        };
        VERIFY_CONTAINS(cell(0, 1), "not needed: the pool never opens this box now");

        const QHeaderView& header = *table.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(ClassModel::FirstOfMany) + 20, 20});
        QCOMPARE(ui.dialog<BoxDialog>().windowTitle(), "The whole class: Box 1");
        QCOMPARE(ui.dialog<BoxInspector>().partCount({}), 3);
        clickButton(ui.dialog<BoxDialog>(), "Close");

        clickButton(page, "By game");
        VERIFY_CONTAINS(
            cell(2, 0),
            "Passed over in the pool: the red square had left box 1 already, in game 1 of Owls.");
        QVERIFY(!table.model()
                     ->index(2, ClassModel::FirstOfMany)
                     .data(Qt::ToolTipRole)
                     .toString()
                     .contains("<b>"));
    }

    void severalClassesAreKeptByNameAndDate() {
        const QTemporaryDir home;
        {
            WindowFixture ui(0, home.path());
            for (const char* called : {"6a", "6b"}) {
                clickButton(showGroups(ui, {{"Owls", std::make_shared<Brain>(taught(shortWin))}}),
                            "Classes…");
                name(ui, called);
                clickButton(ui.dialog<ClassesDialog>(), "New class");
                clickButton(ui.dialog<ClassesDialog>(), "OK");
                QVERIFY(ui.workspace.classHistory.classroom().groups.empty());
            }
        }
        WindowFixture ui(0, home.path());
        Page& page = ui.show(PageId::Class);
        const auto pick = [&](const QString& called) {
            clickButton(page, "Classes…");
            auto& list = *ui.dialog<ClassesDialog>().findChild<QListWidget*>();
            list.setCurrentItem(list.findItems(called, Qt::MatchStartsWith).value(0));
            return list.count();
        };
        QCOMPARE(pick("6a"), 2);
        clickButton(ui.dialog<ClassesDialog>(), "Show this class");
        QCOMPARE(page.findChild<ClassChart*>()->accessibleDescription(),
                 "6a · " + QLocale().toString(ui.workspace.classroom().date, "d MMMM yyyy"));
        QCOMPARE(pick("6b"), 1);
        clickButton(ui.dialog<ClassesDialog>(), "Delete");
        clickButton(ui.dialog<QMessageBox>(), "Yes");
        QCOMPARE(ui.dialog<ClassesDialog>().findChild<QListWidget*>()->count(), 0);
        clickButton(ui.dialog<ClassesDialog>(), "OK");

        emit page.findChild<ClassTable*>()->opened(0);
        VERIFY_CONTAINS(ui.caption(), "My teachers: Owls, 6a");
        QCOMPARE(ui.brain().name(), "Owls, 6a");
    }
};

TEST_SUITE(SheetsTest)
#include "sheets_test.moc"
