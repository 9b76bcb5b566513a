#include "core/disk/documents_on_disk.h"
#include "core/formats/csv.h"
#include "core/written/import.h"
#include "tests/support/games.h"

#include <QDir>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

QByteArray sample() {
    return contentOf(dataFile("format-1.hexapawn"));
}

StoredBrain readBytes(const QByteArray& bytes) {
    return DocumentFile::readBrain(Text::decode(bytes));
}

QList<QByteArray> inEveryEncoding(const QString& text) {
    QList<QByteArray> files;
    for (const auto encoding :
         {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
          QStringConverter::Utf32LE, QStringConverter::Utf32BE}) {
        for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
            const QString lines = QString(text).replace('\n', lineEnd);
            files << QStringEncoder(encoding).encode(lines)
                  << QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(lines);
        }
    }
    return files;
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void opensFormatOne() {
        const StoredBrain stored = readBytes(sample());
        QCOMPARE(stored.brain.games(), 5);
        QCOMPARE(stored.brain.score().wins, 1);
        QCOMPARE(stored.generator.state(), 0xFEDCBA9876543210U);
        QCOMPARE(changedBeads(stored.brain.machine()),
                 (QStringList{"1 b3-b2=0", "5 c3-c2=0", "12 c3xb2=0"}));

        const Brain white = readBrainFile(dataFile("format-1-reward.hexapawn")).brain;
        QVERIFY(
            white.setup() ==
            (Setup{
                pawns::variant({4, 3}), pawns::white, BoxSet::Folded, {Rule::Reward, {1, 2, 1}}}));
        QCOMPARE(white.games(), 12);
    }

    void opensWhatAnEditorSaved() {
        const Brain expected = readBytes(sample()).brain;
        const auto document = QJsonDocument::fromJson(sample());
        for (const QByteArray& file :
             inEveryEncoding(document.toJson()) + inEveryEncoding("\n " + document.toJson()) +
                 inEveryEncoding(document.toJson(QJsonDocument::Compact))) {
            QVERIFY(readBytes(file).brain == expected);
        }
    }

    void refusesImpossibleBrains_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto edited = [](const char* from, const char* to, const char* message) {
            QTest::newRow(to) << sample().replace(from, to) << message;
        };
        QTest::newRow("empty") << QByteArray(" \n") << "the file is empty";
        QTest::newRow("cut") << sample().left(sample().indexOf("BBB/.W."))
                             << "line 8, column 6: the file is cut short";
        QTest::newRow("picture") << QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)
                                 << "not a Hexapawn brain";
        QTest::newRow("hole") << sample().insert(200, QByteArray(512, '\0')) << "another kind";
        QTest::newRow("nested") << QByteArray("{\"a\":").repeated(2'400'000)
                                << "line 1, column 5121: the brackets are nested more than 1024";
        QTest::newRow("games") << QByteArray("a1-a2 b3-b2") << "not a Hexapawn brain";
        QTest::newRow("flood") << "{\"a\":[" + QByteArray("0,").repeated(400'000)
                               << "limit is 100,000";
        QTest::newRow("huge") << sample() + QByteArray(Text::maxBytes, ' ') << "16 MiB";
        edited("hexapawn-brain", "spreadsheet", "not a Hexapawn brain");
        edited(R"("version": 1)", R"("version": 4)", "version 4 and needs a newer Hexapawn");
        edited(R"("version": 1)", R"("version" 1)", "line 3, column");
        edited("3x3", "5x5", "setup: board: \"5x5\" is outside the limit");
        edited("3x3", "4x4", "setup: the classic 24 boxes are only for");
        edited("keep-last", "reward", "setup: reward: this entry is missing");
        edited("fedcba9876543210", "seven", "generator: \"seven\" is not 16");
        edited("BBB/W../.WW", "BBB/W../WWW", "beads: unknown box \"BBB/W../WWW\"");
        edited(R"("b3-b2": 0)", R"("b3-b1": 0)",
               "box 1 (BBB/W../.WW): \"b3-b1\" is not a legal move");
        edited(R"("b3-b2": 0)", R"("b3-b2": -1)", "b3-b2: -1 is not a whole number");
        edited(R"("b3-b2": 0)", R"("b3-b2": 0.5)", "b3-b2: 0.5 is not a whole number");
        edited(R"("b3-b2": 0)", R"("b3-b2": "0")", "b3-b2: \"0\" is not a whole number");
        edited(R"("b3-b2": 0)", R"("b3-b2": 9223372036854775808)", "is not a whole number");
        edited(R"("b3-b2": 0)", R"("b3-b2": 1)",
               "b3-b2: the count is 1, which contradicts the games");
        edited(R"("b3-b2": 0)", R"("b3-b2": 1, "b3-b\u0032": 0)", "\"b3-b2\" stands twice");
        edited("b1-b2 a2-a1", "b1-b2 a2-b1", "game 3: a2-b1 is illegal");
    }
    void refusesImpossibleBrains() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(refusalOf([&] { readBytes(file); }), message);
    }

    void survivesMutatedFiles() {
        Generator generator(21);
        const QByteArray alphabet = "{}[]\",:\\-x0123456789abc \n\xff";
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray file =
                round % 3 == 0 ? QByteArray("1. a1-a2 b3xa2 2. b1b2, a2-a1\n") : sample();
            for (int edit = generator.below(3); edit >= 0; --edit) {
                file.replace(generator.below(static_cast<int>(file.size())), generator.below(3),
                             alphabet.mid(generator.below(static_cast<int>(alphabet.size())), 1));
            }
            const QString message = refusalOf([&] {
                const Brain brain =
                    round % 3 == 0 ? taught(Text::decode(file)) : readBytes(file).brain;
                QVERIFY(readBytes(DocumentFile::writeBrain({brain})).brain == brain);
            });
            refused += message.isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 1500 && refused < 3000);
    }

    void readsTheLargestBrainThatItWrites() {
        const Setup setup{pawns::variant({3, 5}), pawns::black, BoxSet::All, Rule::Reward};
        const Machine machine(setup);
        Generator generator(22);
        Game longest;
        while (longest.turns() < 19) {
            longest = Opponent(OpponentKind::Random).play(machine, generator);
        }
        longest.setTeaches(false);
        StoredBrain full{Brain(setup)};
        while (!full.brain.cannotPlay()) {
            full.brain.record(longest);
        }
        const QByteArray file = DocumentFile::writeBrain(full);
        QCOMPARE(readBytes(file).brain.games(), Brain::maxGames);
        VERIFY_CONTAINS(refusalOf([&] { Import(full.brain, {{{}, spelled(longest)}}); }),
                        "line 1: This brain has played 100,000 games");
    }

    void readsGamesAsPeopleTypeThem() {
        const Brain expected = taught("a1-a2 b3xa2 b1-b2 a2-a1");
        for (const char* line :
             {"A1-A2 B3XA2 B1-B2 A2-A1", "1. a1-a2 b3xa2 2. b1-b2 a2-a1 0-1",
              "a1a2,b3a2;b1b2\ta2a1;", "1.a1-a2 1...b3-a2 2)b1-b2 a2-a1.",
              "Game 7: a1 – a2, b3 × a2, b1 - b2, a2—a1 # Mia's",
              "“a1→a2” … b3−a2 • b1\u00a0b2 | a2*a1!",
              "\n# class 3b\n\n,,,\n\"a1-a2\",\"b3xa2\",\"b1-b2\",\"a2-a1\"\n\n"}) {
            for (const QByteArray& file : inEveryEncoding(line)) {
                QVERIFY2(taught(Text::decode(file)) == expected, line);
            }
        }
        QVERIFY(taught(Text::decode("a1\x96"
                                    "a2 b3\xd7"
                                    "a2 b1-b2 a2-a1 # J\xfcrgen\x85 x")) == expected);
    }

    void readsAnyWindowsSignBetweenTwoSquares() {
        const Brain expected = taught("a1-a2 b3-b2 c1-c2");
        for (const char first : QByteArray("\x85\x96\x97\xa0\xd7")) {
            for (const char second : QByteArray(" \x85\x96\xa0")) {
                const QByteArray file = QByteArray("a1") + first + second + "a2 b3-b2 c1-c2";
                QVERIFY2(taught(Text::decode(file)) == expected, file.toHex());
            }
        }
    }

    void countsMillionsOfBlankLines() {
        VERIFY_CONTAINS(refusalOf([] { taught(QString("\r\n").repeated(2'000'000) + "a1-a3"); }),
                        "line 2000001: ");
    }

    void refusesGamesByLine() {
        const auto refusal = [](const char* text) { return refusalOf([&] { taught(text); }); };
        VERIFY_CONTAINS(refusal("# one\r\n\r\na1-a3"), "line 3: a1-a3 is illegal");
        VERIFY_CONTAINS(refusal("a1-a2 b3-b2"), "line 1: the game is unfinished");
        VERIFY_CONTAINS(
            refusal("a1-a2 b3-b2 c1-c2\nc1-c2 b3-b2 a1-a2"),
            "line 2: the machine cannot play b3-b2, because that bead is gone from box 1");
        VERIFY_CONTAINS(refusal("a1-a2 b3-b2 c1-c2 a3-a2"), "line 1: a3-a2 comes after the end");
        VERIFY_CONTAINS(refusal("a1-a2 resigns"), "box 1 is not empty");
        VERIFY_CONTAINS(refusal("a1-a2 hello"), "line 1: \"hello\" is not a move");
        VERIFY_CONTAINS(refusal("b1-b2 c3xb2 c1-c3"), "c1-c3 is illegal on turn 3");
        VERIFY_CONTAINS(refusal("# nothing"), "no games");
    }

    void writesGamesAsCsv() {
        const auto csv =
            gamesAsCsv(taught("paused: a1-a2 b3xa2 b1-b2 a2-a1\na1-a2 b3-b2 c1-c2")).result();
        const QStringList rows = QString(csv).split("\r\n");
        QCOMPARE(rows[1],
                 "1,machine,far-rank,4,paused: a1-a2 b3xa2 b1-b2 a2-a1,paused,0,0,0.400463,"
                 "0.125000,no");
        QVERIFY(rows[2].startsWith("2,player,blocked,3,a1-a2 b3-b2 c1-c2,on,1,0,"));
        QVERIFY(gamesAsCsv(trained({}, {OpponentKind::Random, 200}, 1)).step());
    }

#ifdef Q_OS_UNIX
    void keepsTheOldFileOnAFullDisk() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("brain.hexapawn");
        writeFile(path, "old");
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit tiny{512, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const QString message = refusalOf([&] { writeBrainFile(path, {}); });
        setrlimit(RLIMIT_FSIZE, &limit);
        VERIFY_CONTAINS(message, "cannot be written (File too large)");
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void savesThroughALinkAndKeepsPermissions() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("brain.hexapawn");
        writeFile(path, "old");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        const auto permissions = QFile::permissions(path);
        QVERIFY(QFile::link(path, folder.filePath("link")));
        Disk::write(folder.filePath("link"), "new");
        QCOMPARE(contentOf(path), "new");
        QCOMPARE(QFile::permissions(path), permissions);
    }

    void keepsTheOldFileInAReadOnlyFolder() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("brain.hexapawn");
        writeFile(path, "old");
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ExeGroup |
                                                 QFile::ExeOther);
        // Root ignores permissions.
        const bool wasRoot = geteuid() == 0 && seteuid(65534) == 0;
        const QString message = refusalOf([&] { writeBrainFile(path, {}); });
        QVERIFY(!wasRoot || seteuid(0) == 0);
        QFile::setPermissions(folder.path(),
                              QFile::ReadOwner | QFile::ExeOwner | QFile::WriteOwner);
        VERIFY_CONTAINS(message, "cannot be written (Permission denied)");
        QCOMPARE(contentOf(path), "old");
    }
#endif
};

TEST_SUITE(FilesTest)
#include "files_test.moc"
