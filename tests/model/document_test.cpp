#include "core/disk/documents_on_disk.h"
#include "tests/support/model_fixture.h"
#include "ui/model/settings/settings.h"

#include <QDirIterator>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

QStringList filesIn(const QString& folder, const QString& pattern = "*") {
    QStringList paths;
    for (QDirIterator files(folder, {pattern}, QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        paths << files.next();
    }
    return paths;
}

} // namespace

/// Storage and settings, with no window. It runs a second time on a mock of an SMB share.
class DocumentTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;

    [[nodiscard]] QString path(const QString& name) const { return m_home->filePath(name); }

    /// Leaves what a window with a saved brain leaves if it is killed on another computer.
    void leaveALockedWorkingCopy() const {
        {
            ModelFixture model(path("data"));
            model.use(taught(shortWin));
            model.save(path("class.hexapawn"));
        }
        writeFile(filesIn(path("data")).first() + ".lock",
                  "4711\nhexapawn\nanother-computer\n0123456789abcdef0123456789abcdef\n\n");
        QThread::msleep(20);
    }

    void copyHomeOf(const QString& release) const {
        const QDir released(dataFile(release + "/home"));
        for (const QString& file : filesIn(released.path())) {
            const QString copy = path(released.relativeFilePath(file));
            QDir().mkpath(QFileInfo(copy).path());
            writeFile(copy, contentOf(file));
        }
    }

private slots:
    void init() { m_home = std::make_unique<QTemporaryDir>(QDir::tempPath() + "/a-share-XXXXXX"); }

    void theMockOfAShareDefeatsQSaveFile() {
        QCOMPARE(QSaveFile(path("probe")).open(QIODevice::WriteOnly),
                 !qEnvironmentVariableIsSet("ON_SMB_SHARE"));
    }

    void opensTheFoldersOfReleaseOne() {
        copyHomeOf("release-1.0");
        ModelFixture model(path("data"), std::nullopt);
        QCOMPARE(model.brain().score(), (Score{.wins = 2, .losses = 2}));
        QCOMPARE(spelled(model.scene().game), "c1-c2 a3-a2");
        QCOMPARE(model.history.session().generator, Generator(0x81af155173f23d6c));
        const QString file = "/srv/school/Klasse 3b, Bären.hexapawn";
        QVERIFY(model.brainDocument.file() == file && model.brainDocument.hasUnsavedGames());

        const RecoveryStore::Entry entry = model.brainDocument.recovery.entries().value(0);
        QCOMPARE(entry.setup.value().variant, pawns::variant({4, 3}));
        model.open(entry.path);
        QCOMPARE(model.brain().games(), 2);
        QCOMPARE(model.brain().setup().rule.rewards(), (Rewards{2, 4, 1}));

        const Settings settings(path("settings"));
        QVERIFY(settings.speed() == Speed::Fast && settings.theme() == ThemeChoice::Dark);
        QVERIFY(settings.handsOn() && settings.language() == "de");
        QCOMPARE(settings.recentFiles(), QStringList{file});
        QCOMPARE(settings.geometry().size(), 66);
    }

    void opensTheDuelsAndClassesOfReleaseOneTwo() {
        copyHomeOf("release-1.2");
        const auto groupsOf = [](const Contents& contents) {
            QStringList groups;
            for (const Group& group : machinesIn(contents)) {
                groups << group.name + ' ' + QString::number(group.brain->games());
            }
            return groups.join(", ");
        };
        for (int start = 0; start < 2; ++start) {
            ModelFixture model(path("data"));
            model.show(PageId::Class);
            QCOMPARE(groupsOf(model.classroom()), "Blue 2");
            QStringList recoverable;
            for (const RecoveryStore::Entry& entry : model.brainDocument.recovery.entries()) {
                recoverable << groupsOf(readDocument(entry.path).result().contents) +
                                   (entry.isFromADuel ? " duel" : "");
            }
            recoverable.sort();
            QCOMPARE(recoverable, (QStringList{" 50 duel", " 50 duel", "Red 1, Blue 2"}));
        }
    }

    void undoingADuelsGamesKeepsThemAndRedoBringsThemBack() {
        ModelFixture model(path("data"));
        model.show(PageId::Duel);
        for (int run = 0; run < 2; ++run) {
            model.duel.trainer.start({.games = 50}, Showing::ResultOnly);
            QTRY_VERIFY(!model.duel.trainer.isRunning());
        }
        const Contents played = model.duel.history.contents();
        model.duel.history.undo();
        QCOMPARE(model.gamesToRecover(), QList{100});
        QVERIFY(haveSameGames(
            readDocument(model.duelDocument.recovery.entries()[0].path).result().contents, played));
        model.duel.history.redo();
        QVERIFY(haveSameGames(model.duel.history.contents(), played));
    }

    void bringsBackTheDuelAndTheClassWithTheirFiles() {
        std::vector<Contents> left;
        {
            ModelFixture model(path("data"));
            model.use(played(shortWin));
            model.show(PageId::Duel);
            model.duel.trainer.start({.games = 7}, Showing::ResultOnly);
            QTRY_VERIFY(!model.duel.trainer.isRunning());
            model.save(path("a.hexaduel"));
            model.show(PageId::Class);
            model.save(path("a.hexaclass"));
            model.classHistory.commit(Classroom{{}, {{"Red", model.history.session().brain()}}});
            left = {model.duel.history.contents(), model.classHistory.contents()};
        }
        ModelFixture model(path("data"));
        const Document& duel = model.show(DocumentKind::Duel);
        QVERIFY(haveSameGames(duel.history.contents(), left[0]));
        QVERIFY(duel.file() == path("a.hexaduel") && !duel.hasUnsavedGames());
        const Document& classroom = model.show(DocumentKind::Class);
        QVERIFY(haveSameGames(classroom.history.contents(), left[1]));
        QVERIFY(classroom.file() == path("a.hexaclass") && classroom.hasUnsavedGames());
    }

    void losesNoClassToAnotherWindow() {
        {
            ModelFixture first(path("data"));
            ModelFixture second(path("data"));
            first.show(DocumentKind::Class)
                .history.commit(
                    Classroom{{}, {{"first", std::make_shared<Brain>(taught(shortWin))}}});
            first.classDocument.autoSave.flush();
            QThread::msleep(20);
            second.show(DocumentKind::Class)
                .history.commit(
                    Classroom{{}, {{"second", std::make_shared<Brain>(taught(longGame))}}});
        }
        ModelFixture third(path("data"));
        QCOMPARE(third.show(DocumentKind::Class).history.classroom().groups[0].name, "second");
        QCOMPARE(third.gamesToRecover(), QList{1});
        VERIFY_CONTAINS(contentOf(third.classDocument.recovery.entries()[0].path), "\"first\"");
    }

    void aFailedAutosaveTriesAgainByItself() {
        writeFile(path("data"), "a file where the folder should be");
        ModelFixture model(path("data"));
        model.use(taught(shortWin));
        QTRY_VERIFY(model.brainDocument.isAtRisk());
        QFile::remove(path("data"));
        QTRY_VERIFY(!model.brainDocument.isAtRisk());
        QCOMPARE(readBrainFile(filesIn(path("data/working"), "*.hexapawn").value(0)).brain.games(),
                 1);
    }

    void theWorkingCopyStaysUntilTheOldBrainIsRecoverable() {
        ModelFixture model(path("data"));
        model.use(taught(shortWin));
        model.brainDocument.autoSave.flush();
        writeFile(path("data/recover"), "in the way");
        model.brainDocument.replace(model.freshStart({}));
        model.brainDocument.autoSave.flush();
        QVERIFY(model.brainDocument.isAtRisk());
        QCOMPARE(readBrainFile(filesIn(path("data/working"), "*.hexapawn").value(0)).brain.games(),
                 1);
        QFile::remove(path("data/recover"));
        QCOMPARE(model.gamesToRecover(), QList{1});
    }

    void savesTheGamesOfTheMomentOfTheCommand() {
        ModelFixture model(path("data"), seedFor(shortWin));
        model.brainDocument.save(path("a.hexapawn"), [](const Document::OldFile& /*old*/) {}, {});
        model.play(shortWin);
        model.files.finish();
        QCOMPARE(readBrainFile(path("a.hexapawn")).brain.games(), 0);
        QVERIFY(model.brainDocument.file() == path("a.hexapawn") &&
                model.brainDocument.hasUnsavedGames());
    }

    void keepsSettingsBesideThoseOfAnotherWindow() {
        Settings first(path("settings"));
        Settings second(path("settings"));
        first.setSpeed(Speed::Slow);
        second.noteRecentFile("/a, \"b\"/Bär");
        second.setGeometry(QByteArray("\0\xff", 2));
        const Settings third(path("settings"));
        QCOMPARE(third.speed(), Speed::Slow);
        QCOMPARE(third.recentFiles(), QStringList{"/a, \"b\"/Bär"});
        QCOMPARE(third.geometry(), QByteArray("\0\xff", 2));
    }

    void keepsTheInventedGamesOfBothWindows() {
        Settings first(path("inventors"));
        Settings second(path("inventors"));
        const Draft rock = Draft::of(invented("pawns=BBBB/.#../WWWW"));
        const Draft wide = Draft::of(invented("pawns=BB.B/..../WW.W"));
        first.keepDraft(rock);
        second.keepDraft(wide);
        first.setDraft(rock);
        QVERIFY(Settings(path("inventors")).keptDrafts() == (QList{wide, rock}));
    }

    void keepsAnUnreadableFileBeforeSavingOverIt() {
        ModelFixture model(path("data"));
        model.use(taught(shortWin));
        const QString file = path("class.hexapawn");
        QVERIFY(model.save(file).unreadableCopy.isEmpty());
        const QByteArray sound = contentOf(file);
        for (const QByteArray& bytes :
             {QByteArray(sound).replace("\"version\": 1", "\"version\": 4"), sound.left(300),
              QByteArray("\x89PNG\0\0", 6)}) {
            writeFile(file, bytes);
            QCOMPARE(contentOf(model.save(file).unreadableCopy), bytes);
            QCOMPARE(contentOf(file), sound);
        }
        QCOMPARE(filesIn(path("data/damaged")).size(), 3);
    }

    void savesOverNothingThatItCannotKeep() {
        writeFile(path("data"), "a file where the folder should be");
        writeFile(path("class.hexapawn"), "{\"format\": \"hexa");
        ModelFixture model(path("data"));
        VERIFY_CONTAINS(refusalOf([&] { model.save(path("class.hexapawn")); }),
                        "Choose another name");
        QCOMPARE(contentOf(path("class.hexapawn")), "{\"format\": \"hexa");
    }

    void keepsAReplacedBrainUnlessItsFileHoldsIt_data() {
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("gamesKept");
        QTest::newRow("saved") << "" << 0;
        QTest::newRow("a game undone") << "undo" << 1;
        QTest::newRow("the file deleted") << "delete" << 2;
    }
    void keepsAReplacedBrainUnlessItsFileHoldsIt() {
        QFETCH(const QString, after);
        QFETCH(const int, gamesKept);
        ModelFixture model(path("data"));
        model.use(taught("a1-a2 c3-c2 a2xb3"));
        model.use(model.brain(), seedFor(shortWin, model.brain()));
        model.play(shortWin);
        model.save(path("class.hexapawn"));
        if (after == "undo") {
            model.history.undo();
        } else if (after == "delete") {
            QFile::remove(path("class.hexapawn"));
        }
        model.open(dataFile("format-1.hexapawn"));
        QCOMPARE(model.gamesToRecover().value(0), gamesKept);
    }

    void freesALockThatAnotherComputerLeft() {
        leaveALockedWorkingCopy();
        QCOMPARE(ModelFixture(path("data")).brainDocument.file(), path("class.hexapawn"));
        QCOMPARE(filesIn(path("data"), "*.lock"), QStringList());
        QCOMPARE(filesIn(path("data")).size(), 1);
    }

    void respectsTheLockOfAnOpenWindowHoweverOld() {
        ModelFixture first(path("data"));
        first.save(path("class.hexapawn"));
        first.brainDocument.autoSave.flush();
        QThread::msleep(20);
        QCOMPARE(ModelFixture(path("data")).brainDocument.file(), "");
    }

#ifdef Q_OS_UNIX
    void losesNothingWhereLocksDoNotReachOtherComputers() {
        ModelFixture first(path("data"));
        first.use(taught(shortWin));
        first.brainDocument.autoSave.flush();
        QVERIFY(QFile::remove(filesIn(path("data"), "*.lock").first()));
        ModelFixture second(path("data"));
        first.use(trained({}, {OpponentKind::Random, 7}, 1));
        second.use(trained({}, {OpponentKind::Random, 9}, 1));
        first.brainDocument.autoSave.flush();
        second.brainDocument.autoSave.flush();
        QSet<int> games;
        for (const QString& file : filesIn(path("data/working"), "*.hexapawn")) {
            games << readBrainFile(file).brain.games();
        }
        QCOMPARE(games, (QSet{7, 9}));
    }

    void takesAFullDiskForNoSecondWindow() {
        leaveALockedWorkingCopy();
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit none{0, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &none);
        const QString file = ModelFixture(path("data")).brainDocument.file();
        setrlimit(RLIMIT_FSIZE, &limit);
        QCOMPARE(file, path("class.hexapawn"));
        QCOMPARE(ModelFixture(path("data")).brain().games(), 1);
    }
#endif
};

TEST_SUITE(DocumentTest)
#include "document_test.moc"
