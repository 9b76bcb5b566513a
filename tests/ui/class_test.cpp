#include "core/disk/documents_on_disk.h"
#include "tests/support/window_fixture.h"
#include "ui/pages/classroom/class_chart.h"
#include "ui/pages/classroom/class_table.h"
#include "ui/pages/import/import_dialog.h"
#include "ui/window/shared/appearance.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QFileDialog>
#include <QFileInfoList>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

QString sample(const QString& name) {
    return dataFile("written/" + name);
}

QString rowText(const QAbstractItemView& view, int row, int column = 0) {
    return view.model()->index(row, column).data().toString();
}

QWidget& showClass(WindowFixture& ui) {
    ui.show(PageId::Class);
    return ui.window;
}

void choose(const QWidget& window, const QString& text) {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->isEnabled() && action->text().remove('&') == text) {
            action->trigger();
            settle();
            return;
        }
    }
    throw std::runtime_error("no action says " + text.toStdString());
}

QString groupsIn(const WindowFixture& ui) {
    QStringList names;
    for (const Group& group : ui.workspace.classroom().groups) {
        names << group.name + ' ' + QString::number(group.brain->games());
    }
    return names.join(", ");
}

void addTwoGroups(WindowFixture& ui) {
    drop(showClass(ui), {sample("two-groups.csv")});
    clickButton(ui.dialog<ImportDialog>(), "Learn 3 games");
}

} // namespace

class ClassTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void mendsOrLeavesOutLinesBeforeAnythingIsLearned() {
        WindowFixture ui;
        drop(ui.window, {sample("three-mistakes.txt")});
        auto& dialog = ui.dialog<ImportDialog>();
        auto& list = *dialog.findChild<EntryList*>();
        auto& editor = *dialog.findChild<GamesEditor*>();
        QCOMPARE(rowText(list, 0), "Line 1 · the player wins. Out of box 1 goes the red square.");
        VERIFY_CONTAINS(rowText(list, 3), "It should have been taken out after game 1 (line 1).");
        QCOMPARE(editor.currentLine(), 2);
        dialog.accept();
        QVERIFY(dialog.isVisible() && ui.brain().games() == 0);

        clickButton(dialog, "Leave this game out");
        clickButton(dialog, "Put this game back");
        VERIFY_CONTAINS(rowText(list, 1), "b3-b9 is illegal");
        clickButton(dialog, "Leave this game out");
        clickButton(dialog, "Go on without 1 game that drew a lost bead");
        QTest::keyClick(&editor, Qt::Key_End);
        QTest::keyClicks(&editor, " cxb2 cxb2 axb2");
        QTRY_VERIFY(rowText(list, 2).contains("the player wins"));
        clickButton(dialog, "Learn 3 games");
        QCOMPARE(changedBeads(ui.brain().machine()),
                 (QStringList{"1 b3-b2=0", "1 c3-c2=0", "12 c3xb2=0"}));
        VERIFY_CONTAINS(ui.caption(), "I won 0 and lost 3");
        ui.trigger(&Actions::undo);
        QCOMPARE(ui.brain().games(), 0);
    }

    void takesPastedGamesAndAsksBeforeLosingThem() {
        WindowFixture ui;
        ui.trigger(&Actions::importGames);
        auto& dialog = ui.dialog<ImportDialog>();
        QGuiApplication::clipboard()->setText(
            "Spiel\tZug 1\tZug 2\tZug 3\r\n1\ta1-a2\tb3-b2\tc1-c2\r\n");
        dialog.findChild<GamesEditor*>()->paste();
        clickButton(dialog, "Cancel");
        clickButton(ui.dialog<QMessageBox>(), "No");
        clickButton(dialog, "Open files…");
        ui.chooseFile(sample("words.txt"));
        clickButton(dialog, "Learn 2 games");
        QCOMPARE(ui.brain().jar().count, 2);
    }

    void comparesAndPoolsGroups() {
        WindowFixture ui;
        drop(ui.window, {sample("two-groups.csv")});
        clickButton(ui.dialog<ImportDialog>(), "Keep the groups apart, in the class");
        clickButton(ui.dialog<ImportDialog>(), "Learn 3 games");
        auto& window = ui.window;
        choose(window, "Enter games…");
        QTest::keyClicks(ui.dialog<ImportDialog>().findChild<GamesEditor*>(),
                         "b2 axb2 cxb2 cxb2 axb2");
        ui.dialog<ImportDialog>().accept();
        QCOMPARE(groupsIn(ui), "Red 1, Blue 2, Group 3 1");

        auto& table = *window.findChild<ClassTable*>();
        QCOMPARE(rowText(table, 1, ClassModel::FirstOfMany),
                 "red square, lost in game 1\ngreen star, lost in game 2");
        clickButton(window, "Pool");
        clickButton(window, "Details");
        VERIFY_CONTAINS(window.findChild<ClassChart*>()->accessibleName(),
                        "Together: 18 ways left. Best alone: Blue, 19 ways left.");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, ClassModel::Open)).center());
        QCOMPARE(ui.brain().jar().count, 3);
        VERIFY_CONTAINS(ui.caption(), "The whole class");
    }

    void keepsTheClassWithoutSaving() {
        const QTemporaryDir home;
        {
            WindowFixture ui(0, home.path());
            addTwoGroups(ui);
            drop(showClass(ui), {dataFile("format-1.hexapawn")});
            drop(showClass(ui), {dataFile("format-1-reward.hexapawn")});
            VERIFY_CONTAINS(ui.takeMessage(), "another kind");
        }
        WindowFixture ui(0, home.path());
        auto& window = showClass(ui);
        QCOMPARE(groupsIn(ui), "Red 1, Blue 2, format-1 5");
        window.findChild<ClassTable*>()->selectRow(0);
        choose(window, "Remove");
        choose(window, "Undo");
        choose(window, "Save");
        ui.chooseFile(ui.path("3b"));
        choose(window, "New class");
        QCOMPARE(groupsIn(ui), "");
        ui.show(PageId::Machine);
        ui.trigger(&Actions::open);
        ui.chooseFile(ui.path("3b.hexaclass"));
        QCOMPARE(ui.window.windowTitle(), "3b.hexaclass[*] – Class – Hexapawn");
        QCOMPARE(groupsIn(ui), "Red 1, Blue 2, format-1 5");
    }

    void typedGamesOutliveAChangeOfLanguage() {
        const auto english = qScopeGuard([] { appearance::applyLanguage("en"); });
        WindowFixture ui;
        choose(showClass(ui), "Enter games…");
        QTest::keyClicks(ui.dialog<ImportDialog>().findChild<GamesEditor*>(), shortWin);
        ui.actions().languages[2]->trigger();
        QTRY_VERIFY(ui.window.windowTitle().startsWith("Klasse"));
        ui.dialog<ImportDialog>().accept();
        QCOMPARE(groupsIn(ui), "Gruppe 1 1");
    }

    void eachDialogAddsToTheClassAsItIsThen() {
        WindowFixture ui;
        drop(showClass(ui), {sample("two-groups.csv")});
        auto& first = ui.dialog<ImportDialog>();
        drop(ui.window, {sample("words.txt")});
        auto& second = *ui.window.findChildren<ImportDialog*>().last();
        drop(ui.window, {dataFile("format-1.hexapawn")});
        second.accept();
        first.accept();
        QCOMPARE(groupsIn(ui), "format-1 5, Group 1 1, Red 1, Blue 2");
    }

    void importTeachesTheBrainThatIsThereThen() {
        WindowFixture ui;
        drop(ui.window, {sample("words.txt")});
        const Brain fromADuel = taught("c1-c2 b3xc2 b1-b2 c2-c1", {.rule = Rule::Resign});
        ui.window.commands().machine.playAgainst(std::make_shared<Brain>(fromADuel), "Black");
        ui.dialog<ImportDialog>().accept();
        QVERIFY(ui.brain().games() == 2 && ui.brain().after(1) == fromADuel);
        VERIFY_CONTAINS(ui.caption(), "I won 0 and lost 1");
    }

    void renamesNoGroupOfAnotherClass() {
        for (const int row : {0, 5}) {
            WindowFixture ui;
            drop(showClass(ui), QStringList(6, dataFile("format-1.hexapawn")));
            ui.window.findChild<ClassTable*>()->selectRow(row);
            choose(ui.window, "Rename…");
            ui.open(dataFile("class-1.hexaclass"));
            ui.dialog<QInputDialog>().setTextValue("Renamed");
            ui.dialog<QInputDialog>().accept();
            VERIFY_CONTAINS(ui.takeMessage(), "left the class meanwhile");
            QCOMPARE(groupsIn(ui), "Red 1, Blue 2");
        }
    }

    void aLongTextFlowsInWhileItIsRead() {
        WindowFixture ui;
        const QString lost = "a1-a2 b3xa2 b1-b2 a2-a1\r\n";
        writeFile(ui.path("long.txt"),
                  (lost.repeated(9000) + "a1-a9\r\n" + lost.repeated(3000)).toUtf8());
        drop(ui.window, {ui.path("long.txt")});
        auto& dialog = ui.dialog<ImportDialog>();
        auto& editor = *dialog.findChild<GamesEditor*>();
        QCOMPARE(editor.currentLine(), 9001);
        QTRY_VERIFY(!editor.isReadOnly());
        QCOMPARE(editor.blockCount(), 12'002);
        QTest::keyClicks(&editor, "# ");
        dialog.accept();
        QTRY_COMPARE(ui.brain().games(), 12'000);
    }

    void takesTheMachineOfADuelThatPlaysItsSide() {
        WindowFixture ui;
        drop(showClass(ui), {dataFile("format-1.hexaduel")});
        QCOMPARE(groupsIn(ui), "format-1 3");
    }

    void tellsAGroupsHeadingFromASlip() {
        WindowFixture ui;
        ui.window.commands().classroom.addGames(
            {{{}, QString("Group Owls\n%1\nGruop Bats\n").arg(shortWin)}});
        const auto& list = ui.dialog<EntryList>();
        VERIFY_CONTAINS(rowText(list, 0), "starts a group");
        VERIFY_CONTAINS(rowText(list, 2), "skipped");
    }

    void quittingAsksIfTheClassCannotBeKept() {
        WindowFixture ui;
        QDir().mkpath(ui.path("data"));
        writeFile(ui.path("data/class"), "in the way");
        addTwoGroups(ui);
        QVERIFY(!ui.window.close());
        VERIFY_CONTAINS(ui.takeMessage(), "The class is not being kept");
    }

    void exportsNamesAsText() {
        WindowFixture ui;
        addTwoGroups(ui);
        auto& window = ui.window;
        for (const auto& [row, name] : {std::pair(0, "=1+1"), std::pair(1, "<b>")}) {
            window.findChild<ClassTable*>()->selectRow(row);
            choose(window, "Rename…");
            ui.dialog<QInputDialog>().setTextValue(name);
            ui.dialog<QInputDialog>().accept();
        }
        VERIFY_CONTAINS(window.findChild<ClassChart*>()->accessibleName(), "<b>, 19 ways");
        ui.trigger(&Actions::exportGames);
        ui.dialog<QFileDialog>().selectNameFilter(ui.dialog<QFileDialog>().nameFilters().at(1));
        ui.chooseFile(ui.path("class"));
        QTRY_VERIFY(contentOf(ui.path("class.csv"))
                        .contains("\"'=1+1\";1;player;a1-a2 b3-b2 c1-c2;1;39\r\n\"<b>\";1"));
        ui.trigger(&Actions::exportCurve);
        ui.chooseFile(ui.path("class"));
        QTRY_VERIFY(colorsIn(QImage(ui.path("class.png"))) > 300);
    }

    void followsTheBeadsOfRealBoxes() {
        // The seed would give other replies, and end the game otherwise.
        WindowFixture ui(seedFor("a1-a2 b3xa2"));
        ui.trigger(&Actions::handsOn);
        ui.play("a1-a2");
        clickPart(ui.boxes(), {0});
        VERIFY_CONTAINS(ui.caption(), "the bead that really came out");
        QTest::mouseClick(&field<QPushButton>(*ui.area().offers, "red square"), Qt::LeftButton);
        QCOMPARE(ui.game(), "a1-a2 b3-b2");
        ui.play("c1-c2");
        press(Qt::Key_Space);
        QVERIFY(ui.brain() == played("a1-a2 b3-b2 c1-c2"));

        ui.trigger(&Actions::newGame);
        ui.play("c1-c2");
        press(Qt::Key_Space);
        press(Qt::Key_2);
        VERIFY_CONTAINS(ui.caption(), "That bead has gone");
        press(Qt::Key_3);
        QCOMPARE(ui.game(), "c1-c2 a3-a2");
        ui.trigger(&Actions::undo);
        QCOMPARE(ui.game(), "");
    }
};

TEST_SUITE(ClassTest)
#include "class_test.moc"
