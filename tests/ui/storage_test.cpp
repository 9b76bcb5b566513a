#include "core/disk/documents_on_disk.h"
#include "core/games/nim/nim.h"
#include "tests/support/window_fixture.h"
#include "ui/look/views/notice.h"

#include <QApplication>
#include <QDirIterator>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

#ifdef Q_OS_WIN
const QString markup = "&amp;"; // A name cannot hold angle brackets there.
#else
const QString markup = "<b>";
#endif

QStringList brainsIn(const QString& folder) {
    QStringList paths;
    for (QDirIterator files(folder, {"*.hexapawn"}); files.hasNext();) {
        paths << files.next();
    }
    return paths;
}

QList<QAction*> entriesOf(const WindowFixture& ui, const QString& title) {
    for (QMenu* menu : ui.window.findChildren<QMenu*>()) {
        if (menu->title().remove('&') == title) {
            emit qobject_cast<QMenu*>(menu->parent())->aboutToShow();
            emit menu->aboutToShow();
            return menu->actions();
        }
    }
    return {};
}

QString noticeOf(WindowFixture& ui) {
    return ui.window.notice().text();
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
            WindowFixture ui(seedFor(shortWin), home.path());
            ui.play(shortWin);
            ui.trigger(&Actions::newGame);
            ui.play("b1-b2");
            ui.actions().speeds[2]->trigger();
            ui.trigger(&Actions::handsOn);
            state = stateOf(ui.workspace.history.session());
            QVERIFY(ui.window.close());
        }
        QCOMPARE(Workspace({home.filePath("data"), home.filePath("settings")}).playback.speed(),
                 Speed::Fast);
        const WindowFixture again(std::nullopt, home.path());
        QCOMPARE(stateOf(again.workspace.history.session()), state);
        QVERIFY(again.actions().handsOn->isChecked());
        QVERIFY(!again.workspace.settings.geometry().isEmpty());
        QCOMPARE(WindowFixture(42, home.path()).workspace.history.session().generator,
                 Generator(42));
    }

    void writesTheUsersFileOnlyOnSave() {
        WindowFixture ui(seedFor(shortWin));
        press(Qt::Key_S, Qt::ControlModifier);
        ui.chooseFile(ui.path("R&D " + markup));
        ui.activate();
        const QString file = ui.path("R&D " + markup + ".hexapawn");
        ui.play(shortWin);
        const auto workingGames = [&] {
            const QStringList working = brainsIn(ui.path("data/working"));
            return working.isEmpty() ? -1 : readBrainFile(working.first()).brain.games();
        };
        QTRY_COMPARE(workingGames(), 1);
        QCOMPARE(readBrainFile(file).brain.games(), 0);
        QVERIFY(ui.window.isWindowModified());
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readBrainFile(file).brain == played(shortWin) && !ui.window.isWindowModified());

        // After a reset, Save must not put the empty brain over the trained one.
        ui.trigger(&Actions::reset);
        QCOMPARE(ui.workspace.brainDocument.file(), "");
        QAction* recent = entriesOf(ui, "Open recent").first();
        VERIFY_CONTAINS(recent->text(), QString("R&D " + markup).replace(u'&', "&&"));
        recent->trigger();
        settle();
        QCOMPARE(ui.brain().games(), 1);
    }

    void asksBeforeReplacingTheFileThatANameStandsFor() {
        WindowFixture ui;
        const QString file = ui.path("class.hexapawn");
        writeBrainFile(file, {taught(shortWin)});
        ui.trigger(&Actions::saveAs);
        ui.chooseFile(ui.path("class"));
        VERIFY_CONTAINS(ui.dialog<QMessageBox>().text(), "“class.hexapawn” exists already");
        clickButton(ui.dialog<QMessageBox>(), "No");
        QCOMPARE(readBrainFile(file).brain.games(), 1);
        ui.chooseFile(ui.path("class"));
        clickButton(ui.dialog<QMessageBox>(), "Yes");
        QCOMPARE(readBrainFile(file).brain.games(), 0);
    }

    void addsTheSuffixToANameWithDots() {
        WindowFixture ui;
        for (const auto& [typed, name] :
             {std::pair("Klasse 3b 12.03.2026", "Klasse 3b 12.03.2026.hexapawn"),
              std::pair("LOUD.HEXAPAWN", "LOUD.HEXAPAWN")}) {
            ui.trigger(&Actions::saveAs);
            ui.chooseFile(ui.path(typed));
            QCOMPARE(ui.workspace.brainDocument.file(), ui.path(name));
        }
    }

    void saysWhereAnUnreadableFileWasKept() {
        WindowFixture ui;
        ui.save(ui.path("class.hexapawn"));
        writeFile(ui.path("class.hexapawn"), "{\"format\": \"hexa");
        press(Qt::Key_S, Qt::ControlModifier);
        const QString message = ui.takeMessage();
        VERIFY_CONTAINS(message,
                        QDir::toNativeSeparators(brainsIn(ui.path("data/damaged")).first()));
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
            WindowFixture ui(seedFor(shortWin), home.path());
            ui.play(shortWin);
            ui.trigger(byOpening ? &Actions::open : &Actions::reset);
            if (byOpening) {
                ui.chooseFile(dataFile("format-1.hexapawn"));
            }
        }
        const WindowFixture again(std::nullopt, home.path());
        QCOMPARE(again.brain().games(), byOpening ? 5 : 0);
        QAction* entry = entriesOf(again, "Recover").first();
        VERIFY_CONTAINS(entry->text(), "1 game, put aside");
        entry->trigger();
        settle();
        QVERIFY(again.brain() == played(shortWin));
        QCOMPARE(again.workspace.brainDocument.file(), "");
    }

    void twoWindowsKeepBothBrains() {
        const QTemporaryDir home;
        {
            WindowFixture first(seedFor(shortWin), home.path());
            first.play(shortWin);
            first.workspace.brainDocument.autoSave.flush();
            QTest::qWait(30); // So that the files' times differ.
            WindowFixture second(std::nullopt, home.path());
            QCOMPARE(second.brain().games(), 1);
            second.use(trained({}, {OpponentKind::Random, 9}, 1));
        }
        QCOMPARE(brainsIn(home.filePath("data/working")).size(), 2);
        WindowFixture third(std::nullopt, home.path());

        QCOMPARE(third.brain().games(), 9);
        QVERIFY(readBrainFile(third.recoverable().first().path).brain == played(shortWin));
    }

    void aSecondWindowCannotSaveOverTheFirstOnesWork() {
        const QTemporaryDir home;
        const QString file = home.filePath("class.hexapawn");
        WindowFixture first(seedFor(shortWin), home.path());
        first.play(shortWin);
        first.save(file);
        first.workspace.brainDocument.autoSave.flush();
        WindowFixture second(std::nullopt, home.path());
        QCOMPARE(second.workspace.brainDocument.file(), "");

        // Even if it is told to, the first window's brain stays recoverable.
        second.use(Brain());
        second.trigger(&Actions::save);
        second.chooseFile(home.filePath("class"));
        clickButton(second.dialog<QMessageBox>(), "Yes");
        VERIFY_CONTAINS(second.caption(), "The file's other games");
        QVERIFY(QFile::remove(first.recoverable().value(0).path));
        first.trigger(&Actions::reset);

        QCOMPARE(first.recoverable().value(0).games, 1);
    }

    void offersAClosedWindowsBrainAtOnce() {
        const QTemporaryDir home;
        const WindowFixture first(0, home.path());
        WindowFixture(0, home.path())
            .use(trained({.rule = Rule::Resign}, {OpponentKind::Random, 9}, 1));
        const QString entry = entriesOf(first, "Recover").first()->text();
        QVERIFY2(entry.startsWith("A brain with 9 games") && entry.contains("Resign when empty"),
                 qPrintable(entry));
        QCOMPARE(WindowFixture(0, home.path()).brain().games(), 9);
    }

    void playingOnFromThePastLeavesTheFileAlone() {
        WindowFixture ui;
        ui.use(trained({}, {}, 1));
        ui.save(ui.path("class.hexapawn"));
        ui.workspace.rewind.showGame(20);
        clickButton(ui.window, "Play on from here");
        VERIFY_CONTAINS(ui.caption(), "5 forgotten games");
        QCOMPARE(ui.workspace.brainDocument.file(), "");
    }

    void setsADamagedWorkingFileAside() {
        const QTemporaryDir home;
        WindowFixture(0, home.path()).play("a1-a2");
        writeFile(brainsIn(home.filePath("data/working")).first(), "{\"format\": \"hexa");
        WindowFixture ui(0, home.path());
        VERIFY_CONTAINS(noticeOf(ui), "the file is cut short");
        ui.play("a1-a2");
        ui.workspace.brainDocument.autoSave.flush();
        QCOMPARE(contentOf(brainsIn(ui.path("data/damaged")).first()), "{\"format\": \"hexa");
    }

    void losesNothingWithoutADataFolder() {
        WindowFixture ui(seedFor(shortWin));
        writeFile(ui.path("data"), "a file where the folder should be");
        ui.play(shortWin);
        QTRY_VERIFY(noticeOf(ui).contains("not being kept"));
        ui.trigger(&Actions::reset);
        VERIFY_CONTAINS(ui.takeMessage(), "Use File > Save");
        QCOMPARE(ui.brain().games(), 1);
        QVERIFY(!ui.window.close());
        VERIFY_CONTAINS(ui.takeMessage(), "not being kept");

        QFile::remove(ui.path("data"));
        QVERIFY(ui.window.close());
        QCOMPARE(brainsIn(ui.path("data/working")).size(), 1);
    }

    void aGameThatOpeningPlaysIsUnsaved() {
        // The machine's first move can take all three sticks, and lose.
        const Brain brain({nim::variant({3, 3, false}), Side::First, BoxSet::Folded});
        std::uint64_t seed = 0;
        while (!startGame(Session(std::make_shared<Brain>(brain), Generator(seed)), true)
                    .session.game.isOver()) {
            ++seed;
        }
        WindowFixture ui;
        writeBrainFile(ui.path("nim.hexapawn"), {brain, Generator(seed)});
        ui.open(ui.path("nim.hexapawn"));
        QVERIFY(ui.brain().games() == 1 && ui.window.isWindowModified());
    }

    void theContentDecidesWhatAFileIs() {
        WindowFixture ui;
        const QByteArray classFile = contentOf(dataFile("class-1.hexaclass"));
        writeFile(ui.path("class.txt"), classFile);
        ui.open(ui.path("class.txt"));
        QCOMPARE(ui.workspace.classroom().games(), 3);
        writeFile(ui.path("stray.txt"), "Class 3b\n" + classFile);
        ui.open(ui.path("stray.txt"));
        VERIFY_CONTAINS(ui.takeMessage(), "must start with {, but \"Class 3b\" stands before that");
        writeFile(ui.path("empty.hexapawn"), "");
        ui.open(ui.path("empty.hexapawn"));
        VERIFY_CONTAINS(ui.takeMessage(), "the file is empty");
    }

    void opensDroppedFilesOrSaysWhyNot() {
        WindowFixture ui;
        drop(ui.window, {dataFile("format-1.hexapawn")});
        QCOMPARE(ui.brain().games(), 5);
        writeFile(ui.path(markup + ".hexapawn"), "{}");
        drop(ui.window, {ui.path(markup + ".hexapawn")});
        const QString message = ui.takeMessage();
        QVERIFY2(message.contains(markup + ".hexapawn") && message.contains("not a Hexapawn brain"),
                 qPrintable(message));
        QCOMPARE(ui.brain().games(), 5);
    }
};

TEST_SUITE(StorageTest)
#include "storage_test.moc"
