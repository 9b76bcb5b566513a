#include "tests/support/desk.h"
#include "ui/widgets/notice.h"

#include <QApplication>
#include <QDirIterator>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

const char* const firstGame = "a1-a2 b3-b2 c1-c2";

QStringList brainsIn(const QString& folder) {
    QStringList paths;
    for (QDirIterator files(folder, {"*.hexapawn"}); files.hasNext();) {
        paths << files.next();
    }
    return paths;
}

QList<QAction*> entriesOf(const Desk& desk, const QString& title) {
    for (QMenu* menu : desk.window.findChildren<QMenu*>()) {
        if (menu->title().remove('&') == title) {
            emit menu->aboutToShow();
            return menu->actions();
        }
    }
    return {};
}

QString noticeOf(Desk& desk) {
    return desk.table().notice->isVisible() ? desk.table().notice->findChild<QLabel*>()->text()
                                            : QString();
}

void drop(QWidget& window, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Qt 6.4 takes a QPoint here, and 6.12 deprecates that for a QPointF.
    using Point = std::conditional_t<
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>,
        QPointF, QPoint>;
    QDragEnterEvent enter(Point(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent release({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &release);
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void bringsEverythingBack() {
        const QTemporaryDir home;
        QByteArray state;
        {
            Desk desk(seedFor(firstGame), home.path());
            desk.play(firstGame);
            desk.trigger("newGame");
            desk.play("b1-b2");
            desk.trigger("speed2");
            desk.trigger("handsOn");
            state = stateOf(desk.workspace.controller.session());
            QVERIFY(desk.window.close());
        }
        const Desk again(std::nullopt, home.path());
        QCOMPARE(stateOf(again.workspace.controller.session()), state);
        QCOMPARE(again.workspace.preferences.speed(), Speed::Fast);
        QVERIFY(again.action("handsOn")->isChecked());
        QVERIFY(!again.workspace.preferences.geometry().isEmpty());
        QCOMPARE(Desk(42, home.path()).workspace.controller.session().generator, Generator(42));
    }

    void writesTheUsersFileOnlyOnSave() {
        Desk desk(seedFor(firstGame));
        press(Qt::Key_S, Qt::ControlModifier);
        desk.chooseFile(desk.path("R&D <b>"));
        desk.activate();
        const QString file = desk.path("R&D <b>.hexapawn");
        desk.play(firstGame);
        const auto workingGames = [&] {
            const QStringList working = brainsIn(desk.path("data/working"));
            return working.isEmpty() ? -1 : BrainFile::load(working.first()).brain.games();
        };
        QTRY_COMPARE(workingGames(), 1);
        QCOMPARE(BrainFile::load(file).brain.games(), 0);
        QVERIFY(desk.window.isWindowModified());
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(BrainFile::load(file).brain == taught(firstGame) &&
                !desk.window.isWindowModified());

        // After a reset, Save must not put the empty brain over the trained one.
        desk.trigger("reset");
        QCOMPARE(desk.workspace.controller.file(), "");
        QAction* recent = entriesOf(desk, "Open recent").first();
        VERIFY_CONTAINS(recent->text(), "R&&D <b>");
        recent->trigger();
        QCOMPARE(desk.brain().games(), 1);
    }

    void keepsAReplacedBrainRecoverable_data() {
        QTest::addColumn<bool>("byOpening");
        QTest::newRow("reset") << false;
        QTest::newRow("open") << true;
    }
    void keepsAReplacedBrainRecoverable() {
        QFETCH(const bool, byOpening);
        const QTemporaryDir home;
        {
            Desk desk(seedFor(firstGame), home.path());
            desk.play(firstGame);
            desk.trigger(byOpening ? "open" : "reset");
            if (byOpening) {
                desk.chooseFile(dataFile("format-1.hexapawn"));
            }
        }
        const Desk again(std::nullopt, home.path());
        QCOMPARE(again.brain().games(), byOpening ? 5 : 0);
        QAction* entry = entriesOf(again, "Recover a brain").first();
        VERIFY_CONTAINS(entry->text(), "1 game, put aside");
        entry->trigger();
        QVERIFY(again.brain() == taught(firstGame));
        QCOMPARE(again.workspace.controller.file(), "");
    }

    void twoWindowsKeepBothBrains() {
        const QTemporaryDir home;
        {
            Desk first(seedFor(firstGame), home.path());
            first.play(firstGame);
            first.workspace.workingCopy.flush();
            QTest::qWait(30); // So that the files' times differ.
            Desk second(std::nullopt, home.path());
            QCOMPARE(second.brain().games(), 1);
            second.use(trained({}, {OpponentKind::Random, 9}, 1));
        }
        QCOMPARE(brainsIn(home.filePath("data/working")).size(), 2);
        const Desk third(std::nullopt, home.path());
        QCOMPARE(third.brain().games(), 9);
        QVERIFY(BrainFile::load(third.workspace.shelf.entries().first().path).brain ==
                taught(firstGame));
    }

    void aSecondWindowCannotSaveOverTheFirstOnesWork() {
        const QTemporaryDir home;
        const QString file = home.filePath("class.hexapawn");
        Desk first(seedFor(firstGame), home.path());
        first.play(firstGame);
        first.workspace.save(file);
        first.workspace.workingCopy.flush();
        Desk second(std::nullopt, home.path());
        QCOMPARE(second.workspace.controller.file(), "");

        // Even if it is told to, the first window's brain stays recoverable.
        second.use(Brain());
        second.workspace.save(file);
        VERIFY_CONTAINS(second.caption(), "The file held other games");
        QVERIFY(QFile::remove(first.workspace.shelf.entries().value(0).path));
        first.trigger("reset");
        QCOMPARE(first.workspace.shelf.entries().value(0).games, 1);
    }

    void offersAClosedWindowsBrainAtOnce() {
        const QTemporaryDir home;
        const Desk first(0, home.path());
        Desk(0, home.path()).use(trained({.rule = Rule::Resign}, {OpponentKind::Random, 9}, 1));
        const QString entry = entriesOf(first, "Recover a brain").first()->text();
        QVERIFY2(entry.startsWith("9 games") && entry.contains("Resign when empty"),
                 qPrintable(entry));
        QCOMPARE(Desk(0, home.path()).brain().games(), 9);
    }

    void playingOnFromThePastLeavesTheFileAlone() {
        Desk desk;
        desk.use(trained({}, {}, 1));
        desk.workspace.save(desk.path("class.hexapawn"));
        desk.workspace.rewind.showGame(20);
        clickButton(desk.window, "Play on from here");
        VERIFY_CONTAINS(desk.caption(), "forgotten 5 later games");
        QCOMPARE(desk.workspace.controller.file(), "");
    }

    void setsADamagedWorkingFileAside() {
        const QTemporaryDir home;
        Desk(0, home.path()).play("a1-a2");
        writeFile(brainsIn(home.filePath("data/working")).first(), "{\"format\": \"hexa");
        Desk desk(0, home.path());
        VERIFY_CONTAINS(noticeOf(desk), "the file is cut short");
        desk.play("a1-a2");
        desk.workspace.workingCopy.flush();
        QCOMPARE(contentOf(brainsIn(desk.path("data/damaged")).first()), "{\"format\": \"hexa");
    }

    void losesNothingWithoutADataFolder() {
        Desk desk(seedFor(firstGame));
        writeFile(desk.path("data"), "a file where the folder should be");
        desk.play(firstGame);
        QTRY_VERIFY(noticeOf(desk).contains("not being kept"));
        desk.trigger("reset");
        VERIFY_CONTAINS(desk.takeMessage(), "Save it to a file first");
        QCOMPARE(desk.brain().games(), 1);
        QVERIFY(!desk.window.close());
        VERIFY_CONTAINS(desk.takeMessage(), "not being kept");

        QFile::remove(desk.path("data"));
        QVERIFY(desk.window.close());
        QCOMPARE(brainsIn(desk.path("data/working")).size(), 1);
    }

    void opensDroppedFilesOrSaysWhyNot() {
        Desk desk;
        drop(desk.window, dataFile("format-1.hexapawn"));
        QCOMPARE(desk.brain().games(), 5);
        writeFile(desk.path("<i>.hexapawn"), "{}");
        drop(desk.window, desk.path("<i>.hexapawn"));
        const QString message = desk.takeMessage();
        QVERIFY2(message.contains("<i>.hexapawn") && message.contains("not a Hexapawn brain"),
                 qPrintable(message));
        QCOMPARE(desk.brain().games(), 5);
    }

    void importsAllGamesOrNone() {
        Desk desk;
        writeFile(desk.path("games.txt"), "1. A1A2, B3-B2; 2. c1c2\r\n");
        desk.trigger("import");
        desk.chooseFile(desk.path("games.txt"));
        QVERIFY(desk.brain() == taught(firstGame));
        VERIFY_CONTAINS(desk.caption(), "In 1 game the machine won 0 and lost 1");
        drop(desk.window, desk.path("games.txt"));
        VERIFY_CONTAINS(desk.takeMessage(), "line 1: the machine cannot play B3-B2");
        desk.trigger("undo");
        QCOMPARE(desk.brain().games(), 0);
    }
};

QTEST_MAIN(StorageTest)
#include "storage_test.moc"
