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
            model.document.save(path("class.hexapawn"));
        }
        writeFile(filesIn(path("data")).first() + ".lock",
                  "4711\nhexapawn\nanother-computer\n0123456789abcdef0123456789abcdef\n\n");
        QThread::msleep(20);
    }

private slots:
    void init() { m_home = std::make_unique<QTemporaryDir>(QDir::tempPath() + "/a-share-XXXXXX"); }

    void theMockOfAShareDefeatsQSaveFile() {
        QCOMPARE(QSaveFile(path("probe")).open(QIODevice::WriteOnly),
                 !qEnvironmentVariableIsSet("ON_SMB_SHARE"));
    }

    void opensTheFoldersOfReleaseOne() {
        const QDir released(dataFile("release-1.0/home"));
        for (const QString& file : filesIn(released.path())) {
            const QString copy = path(released.relativeFilePath(file));
            QVERIFY(QDir().mkpath(QFileInfo(copy).path()));
            writeFile(copy, contentOf(file));
        }
        ModelFixture model(path("data"), std::nullopt);
        QCOMPARE(model.brain().score(), (Score{.wins = 2, .losses = 2}));
        QCOMPARE(spelled(model.scene().game), "c1-c2 a3-a2");
        QCOMPARE(model.history.session().generator, Generator(0x81af155173f23d6c));
        const QString file = "/srv/school/Klasse 3b, Bären.hexapawn";
        QVERIFY(model.document.file() == file && model.document.hasUnsavedGames());

        const RecoveryStore::Entry entry = model.document.recovery.entries().value(0);
        QCOMPARE(entry.setup.value().variant, pawns::variant({4, 3}));
        model.document.open(entry.path);
        QCOMPARE(model.brain().games(), 2);
        QCOMPARE(model.brain().setup().rule.rewards(), (Rewards{2, 4, 1}));

        const Settings settings(path("settings"));
        QVERIFY(settings.speed() == Speed::Fast && settings.theme() == ThemeChoice::Dark);
        QVERIFY(settings.handsOn() && settings.language() == "de");
        QCOMPARE(settings.recentFiles(), QStringList{file});
        QCOMPARE(settings.geometry().size(), 66);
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

    void keepsAnUnreadableFileBeforeSavingOverIt() {
        ModelFixture model(path("data"));
        model.use(taught(shortWin));
        const QString file = path("class.hexapawn");
        QVERIFY(model.document.save(file).unreadableCopy.isEmpty());
        const QByteArray sound = contentOf(file);
        for (const QByteArray& bytes :
             {QByteArray(sound).replace("\"version\": 1", "\"version\": 3"), sound.left(300),
              QByteArray("\x89PNG\0\0", 6)}) {
            writeFile(file, bytes);
            QCOMPARE(contentOf(model.document.save(file).unreadableCopy), bytes);
            QCOMPARE(contentOf(file), sound);
        }
        QCOMPARE(filesIn(path("data/damaged")).size(), 3);
    }

    void savesOverNothingThatItCannotKeep() {
        writeFile(path("data"), "a file where the folder should be");
        writeFile(path("class.hexapawn"), "{\"format\": \"hexa");
        ModelFixture model(path("data"));
        VERIFY_CONTAINS(refusalOf([&] { model.document.save(path("class.hexapawn")); }),
                        "Choose another name");
        QCOMPARE(contentOf(path("class.hexapawn")), "{\"format\": \"hexa");
    }

    void saysThatABrainIsRecoverableExactlyIfItIs_data() {
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("gamesKept");
        QTest::newRow("saved") << "" << 0;
        QTest::newRow("a game undone") << "undo" << 1;
        QTest::newRow("the file deleted") << "delete" << 2;
    }
    void saysThatABrainIsRecoverableExactlyIfItIs() {
        QFETCH(const QString, after);
        QFETCH(const int, gamesKept);
        ModelFixture model(path("data"));
        model.use(taught("a1-a2 c3-c2 a2xb3"));
        model.use(model.brain(), seedFor(shortWin, model.brain()));
        model.play(shortWin);
        model.document.save(path("class.hexapawn"));
        if (after == "undo") {
            model.history.undo();
        } else if (after == "delete") {
            QFile::remove(path("class.hexapawn"));
        }
        QCOMPARE(model.document.open(dataFile("format-1.hexapawn")),
                 gamesKept > 0 ? Document::OldBrain::Recoverable
                               : Document::OldBrain::NothingToKeep);
        QCOMPARE(model.document.recovery.entries().value(0).games, gamesKept);
    }

    void freesALockThatAnotherComputerLeft() {
        leaveALockedWorkingCopy();
        QCOMPARE(ModelFixture(path("data")).document.file(), path("class.hexapawn"));
        QCOMPARE(filesIn(path("data"), "*.lock"), QStringList());
        QCOMPARE(filesIn(path("data")).size(), 1);
    }

    void respectsTheLockOfAnOpenWindowHoweverOld() {
        ModelFixture first(path("data"));
        first.document.save(path("class.hexapawn"));
        first.document.workingCopy.flush();
        QThread::msleep(20);
        QCOMPARE(ModelFixture(path("data")).document.file(), "");
    }

#ifdef Q_OS_UNIX
    void losesNothingWhereLocksDoNotReachOtherComputers() {
        ModelFixture first(path("data"));
        first.use(taught(shortWin));
        first.document.workingCopy.flush();
        QVERIFY(QFile::remove(filesIn(path("data"), "*.lock").first()));
        ModelFixture second(path("data"));
        first.use(trained({}, {OpponentKind::Random, 7}, 1));
        second.use(trained({}, {OpponentKind::Random, 9}, 1));
        QVERIFY(!first.document.workingCopy.flush() && !second.document.workingCopy.flush());
        QSet<int> games;
        for (const QString& file : filesIn(path("data/working"), "*.hexapawn")) {
            games << BrainFile::load(file).brain.games();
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
        const QString file = ModelFixture(path("data")).document.file();
        setrlimit(RLIMIT_FSIZE, &limit);
        QCOMPARE(file, path("class.hexapawn"));
        QCOMPARE(ModelFixture(path("data")).brain().games(), 1);
    }
#endif
};

TEST_SUITE(DocumentTest)
#include "document_test.moc"
