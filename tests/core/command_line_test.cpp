#include "tests/support/games.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace hexapawn;
using namespace hexapawn::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Run {
        int exitCode = 0;
        QString out;
        QString error;

        [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    };

    [[nodiscard]] Run run(const QString& arguments) const {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(HEXAPAWN_CLI, QProcess::splitCommand(arguments));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QTemporaryDir m_folder;

private slots:
    void answersHelpAndVersion() {
        VERIFY_CONTAINS(run("--help").out, "replay GAMES");
        VERIFY_CONTAINS(run("train --help").out, "--until-unbeatable");
        QCOMPARE(run("--version").out.trimmed(), "hexapawn-cli " HEXAPAWN_VERSION);
    }

    void takesDialsWhereverItTakesARule() {
        writeFile(m_folder.filePath("games.txt"), "a1-a2 c3-c2 a2xb3\n");
        QCOMPARE(run("replay games.txt --learner dials --out d").exitCode, 0);
        const QJsonDocument shown = run("show d --json").json();
        QCOMPARE(shown["dials"].toObject().size(), 8);
        QCOMPARE(shown["dials"]["lets-through"], -1);
        QCOMPARE(shown["lossChance"]["random"].toDouble(), 1.0 / 12);
        QCOMPARE(shown["waysToBeat"], 4);
        VERIFY_CONTAINS(run("show d").out, "  -1  guarded");
        QCOMPARE(run("compare games.txt --learner dials --json")
                     .json()["groups"][0]["dials"]["captures"],
                 1);
        QCOMPARE(run("show --learner dials --game nim --sticks 28 --dials fours=1 --json")
                     .json()["unbeatable"],
                 true);
        QCOMPARE(run("experiment --learner dials --machines 9 --games 9 --opponent coach --json")
                     .json()["setup"]["learner"],
                 "dials");
        QCOMPARE(run("duel --learner dials --games 9 --out-first a --out-second b").exitCode, 0);
        QCOMPARE(run("show a --json").json()["setup"]["learner"], "dials");
        QVERIFY(!run("show --json").json().object().contains("dials"));

        const Run endless = run("train --learner dials --board 3x4 --opponent random "
                                "--until-unbeatable --seed 1 --out e");
        QCOMPARE(endless.exitCode, 3);
        VERIFY_CONTAINS(endless.error,
                        "which is the limit. A machine with dials may never be unbeatable.");
        for (const auto& [options, cause] :
             {std::pair("--learner dials --rule resign", "--rule does not fit --learner dials"),
              std::pair("--learner net", "not one of: boxes, dials"),
              std::pair("--dials edge=1", "--dials needs --learner dials"),
              std::pair("--learner dials --dials edge", "needs a whole number from -9 to 9"),
              std::pair("--learner dials --dials edge=1,edge=2", "is given twice")}) {
            const Run refused = run(QString("show ") + options);
            QCOMPARE(refused.exitCode, 2);
            VERIFY_CONTAINS(refused.error, cause);
        }
    }

    void showsANewMachine() {
        VERIFY_CONTAINS(run("show").out, "BBB/W../.WW  b3xa2: 1   b3-b2: 1   c3-c2: 1");
        const auto json = run("show --json").json();
        QCOMPARE(json["games"], 0);
        QCOMPARE(json["unbeatable"], false);
        QCOMPARE(json["chance"]["best"].toDouble(), 0.125);
        QCOMPARE(json["chance"]["random"].toDouble(), 173.0 / 432);
        QCOMPARE(json["boxes"][23]["number"], 24);
        QCOMPARE(json["boxes"][23]["position"], "..B/.WB/...");
        QCOMPARE(run("show --json --side white").json()["boxes"].toArray().size(), 18);
    }

    void takesAnInventedGameWhereverItTakesABoard() {
        const QString rock = " --start BBBB/.#../WWWW";
        QCOMPARE(run("solve --json" + rock).json()["completeGames"], 362);
        QCOMPARE(run("solve --json --must-capture --board 4x3").json()["positions"], 41);
        QCOMPARE(run("solve --json --blocked draws").json()["winner"], "neither");
        QCOMPARE(run("solve --json --step both --position BBB/.../.../WWW").json()["winner"],
                 "white");
        QCOMPARE(run("solve --json --game nim --takes 1,3,4 --position 14").json()["value"],
                 "loss");
        QCOMPARE(run("train --opponent coach --until-unbeatable --side white --game-name Rock "
                     "--out rock" +
                     rock)
                     .exitCode,
                 0);
        const auto shown = run("show rock --json").json();
        QVERIFY(shown["unbeatable"] == true && shown["setup"]["gameName"] == "Rock");
        QCOMPARE(run("duel --first rock --games 5 --out-first a --out-second b" + rock).exitCode,
                 0);
        QCOMPARE(run("experiment --machines 5 --games 5 --opponent random --capture none").exitCode,
                 0);

        for (const auto& [options, exitCode, cause] :
             {std::tuple("--board 4x4 --step both", 1, "fill a room"),
              std::tuple("--start BB/WW", 1, "over before both sides"),
              std::tuple("--start BB/../WW --board 3x3", 2, "--start or --board, not both"),
              std::tuple("--start BB/../..", 2, "White has no pawn"),
              std::tuple("--start BB/./WW", 2, "--start: the rows are uneven"),
              std::tuple("--game nim --take 3 --takes 1,2", 2, "--takes or --take, not both"),
              std::tuple("--game nim --must-capture", 2, "does not fit nim"),
              std::tuple("rock --step both", 2, "cannot be used with a brain")}) {
            const Run refused = run(QString("show ") + options);
            VERIFY_CONTAINS(refused.error, cause);
            QCOMPARE(refused.exitCode, exitCode);
        }
    }

    void replaysAllGamesOrNone() {
        writeFile(m_folder.filePath("games.txt"), "a1-a2 b3xa2 b1-b2 a2-a1\nc1-c2 b3-b2 a1-a2\n");
        QCOMPARE(run("replay games.txt --out a.hexapawn").exitCode, 0);
        const auto json = run("show a.hexapawn --json").json();
        QCOMPARE(json["machineWins"], 1);
        QCOMPARE(json["boxes"][0]["beads"]["b3-b2"], 0);

        const Run again = run("replay games.txt --brain a.hexapawn --out b.hexapawn");
        QCOMPARE(again.exitCode, 1);
        QVERIFY(again.error.startsWith("line 2: "));
        QVERIFY(!QFile::exists(m_folder.filePath("b.hexapawn")));
        QCOMPARE(run("replay games.txt --out ./games.txt").exitCode, 2);
    }

    void poolsAndComparesGroups() {
        writeFile(m_folder.filePath("class.csv"), contentOf(dataFile("written/two-groups.csv")));
        writeFile(m_folder.filePath("=green.txt"), "b1-b2 a3xb2 c1xb2 c3xb2 a1xb2");
        const Run refused = run("replay class.csv --out p");
        QVERIFY(refused.exitCode == 1 && refused.error.startsWith("line 3: ") &&
                refused.error.contains("--pool"));
        const Run pooled = run("replay class.csv =green.txt --pool --out p");
        VERIFY_CONTAINS(pooled.error, "class.csv: line 3: passed over");
        QCOMPARE(run("show p --json").json()["beadsRemoved"], 3);

        const auto json = run("compare class.csv p --json").json();
        QCOMPARE(json["groups"][1]["name"], "Blue");
        QCOMPARE(json["groups"][1]["waysToBeat"], 19);
        QCOMPARE(json["groups"][2]["games"], 3);
        VERIFY_CONTAINS(run("compare =green.txt class.csv --csv").out,
                        "\"'=green\",1,0,1,0,1,50\r\nRed,1,0,1,0,1,39\r\n");
    }

    void trainsTheSameForTheSameSeed() {
        const auto fileFor = [&](const QString& seed) {
            const Run training =
                run("train --opponent coach --until-unbeatable --out t --seed " + seed);
            return training.exitCode == 0 ? contentOf(m_folder.filePath("t")) : QByteArray();
        };
        QCOMPARE(fileFor("5"), fileFor("5"));
        QVERIFY(fileFor("5") != fileFor("6"));
        QCOMPARE(run("show t --json").json()["unbeatable"], true);
    }

    void takesAndRepeatsNamesInAnyScript() {
        const QString name = "Jürgen-Łódź-象棋";
        VERIFY_CONTAINS(run("show " + name).error, name + ": there is no such file");
        QCOMPARE(run("train --opponent coach --games 2 --out " + name).exitCode, 0);
        QVERIFY(QFile::exists(m_folder.filePath(name)));
        QCOMPARE(run("show --json " + name).json()["games"], 2);
    }

    void savesAndExitsWithThreeAtTheLimit() {
        const Run training =
            run("train --rule reward --opponent random --until-unbeatable --seed 1 --out full");
        QCOMPARE(training.exitCode, 3);
        VERIFY_CONTAINS(training.error, "did not become unbeatable");
        QCOMPARE(run("show full --json").json()["games"], 100'000);
        VERIFY_CONTAINS(run("train --brain full --opponent random --games 1 --out full").error,
                        "the limit is 100,000 games");
    }

    void showsOtherGames() {
        const auto menace = run("show --game noughts --json").json();
        QCOMPARE(menace["boxes"].toArray().size(), 304);
        QCOMPARE(menace["boxes"][0]["beads"]["b2"], 8);
        QCOMPARE(menace["draws"], 0);
        QCOMPARE(run("show --game noughts --rule keep-last --side second --json")
                     .json()["lossChance"]["best"]
                     .toDouble(),
                 119.0 / 120);
        const auto nim = run("show --game nim --sticks 21 --last loses --side first --json").json();
        QCOMPARE(nim["setup"]["sticks"], 21);
        QCOMPARE(nim["canBecomeUnbeatable"], false);
        QCOMPARE(run("solve --game noughts --json").json()["winner"], "neither");
    }

    void solvesAPosition() {
        const auto json = run("solve --position BBB/W../.WW --to-move black --json").json();
        QCOMPARE(json["value"], "win");
        QCOMPARE(json["moves"].toObject(),
                 (QJsonObject{{"b3xa2", "win"}, {"b3-b2", "loss"}, {"c3-c2", "loss"}}));
        QCOMPARE(run("solve --position BBBB/..../..../WWWW --json").json()["winner"], "white");
        QCOMPARE(run("solve --game noughts --position x../.../... --json").json()["moves"]["b2"],
                 "draw");
        VERIFY_CONTAINS(run("solve --game nim --position 21 --to-move second").out,
                        "1:                    win");
    }

    void letsTwoMachinesDuel() {
        const Run duel = run("duel --games 200 --seed 1 --out-first w --out-second k");
        VERIFY_CONTAINS(duel.out, "They have settled");
        QCOMPARE(run("show w --json").json()["machineWins"].toInt() +
                     run("show k --json").json()["machineWins"].toInt(),
                 200);
        QCOMPARE(
            run("duel --second k --rule resign --games 5000 --out-first w --out-second k").exitCode,
            3);
        VERIFY_CONTAINS(contentOf(m_folder.filePath("k")), "\"version\": 2");
        VERIFY_CONTAINS(run("duel --first k --games 1 --out-first w --out-second k").error,
                        "plays second");
        QCOMPARE(run("duel --games 1 --out-first n --out-second nowhere/n").exitCode, 1);
        QVERIFY(!QFile::exists(m_folder.filePath("n")));
        VERIFY_CONTAINS(run("duel --side first --games 1 --out-first n --out-second m").error,
                        "does not fit a duel");
        const QString help = run("duel --help").out;
        QVERIFY(help.contains("--rule") && !help.contains("--side"));
    }

    void runsExperimentsAndSolves() {
        const QString experiment =
            "experiment --machines 300 --games 200 --opponent random --seed 9 ";
        const Run one = run(experiment + "--json --threads 1");
        QCOMPARE(one.out, run(experiment + "--json --threads 3").out);
        QCOMPARE(one.error, "");
        QCOMPARE(one.json()["gamesPlayed"], 60'000);
        for (const char* key : {"meanLosses", "unbeatableShare", "meanGamesToUnbeatable"}) {
            QVERIFY2(one.json()[key].toDouble() > 0, key);
        }
        const QString csv = run(experiment + "--csv").out;
        QCOMPARE(csv.count("\r\n"), 201);
        QCOMPARE(csv.count('\r'), 201);

        const auto solution = run("solve --board 4x4 --json").json();
        QCOMPARE(solution["positions"], 20'286);
        QCOMPARE(solution["completeGames"], 2'330'356);
        QCOMPARE(solution["winner"], "white");
        QCOMPARE(solution["boxes"]["black"], 2'791);
    }

    void needsNoMoreThreadsThanTheSystemGrants() {
#if !defined(Q_OS_LINUX) || defined(__SANITIZE_ADDRESS__)
        QSKIP("Needs ulimit, and a program that starts in 1 GiB of address space.");
#endif
        const QString experiment =
            "experiment --machines 3000 --games 200 --opponent random --seed 9 --threads 256";
        // The second limit leaves no room for the stack of even one more thread.
        for (const char* limits : {"ulimit -v 1048576", "ulimit -v 1048576 && ulimit -s 1048576"}) {
            QProcess shell;
            shell.start("sh", {"-c", limits + (" && exec \"$0\" " + experiment), HEXAPAWN_CLI});
            shell.waitForFinished(-1);
            QCOMPARE(QString(shell.readAllStandardOutput()), run(experiment).out);
        }
    }

    void namesTheCauseOfAnError() {
        for (const auto& [arguments, message] : std::initializer_list<std::pair<QString, QString>>{
                 {"", "name a command"},
                 {"shwo", "\"shwo\" is not a command"},
                 {"show --colour", "colour"},
                 {"show missing", "missing: there is no such file"},
                 {"show a b", "unexpected argument \"b\""},
                 {"show --board 5x4", "at most 16 squares"},
                 {"show --board 4x4 --boxes classic", "only for Black on 3x3"},
                 {"show --sticks 9", "it is for --game nim"},
                 {"show --game nim --board 3x3", "does not fit nim"},
                 {"show --game nim --take 9", "from 2 to 8"},
                 {"show --game nim --side white", "first, second"},
                 {"show --rule reward --reward-draw 2", "has no draws"},
                 {"show --game noughts --reward-start 4,0", "from 1 to 99"},
                 {"solve --position WWW/.../BBB", "cannot come up"},
                 {"solve --game nim --position 3", "add --to-move"},
                 {"duel --games 1 --out-first x --out-second ./x", "the same file"},
                 {"show --reward-win 2", "needs --rule reward"},
                 {"train --opponent me --games 1 --out x", "random, perfect, coach"},
                 {"train --opponent coach --out x", "either --games N or"},
                 {"train --opponent coach --games 1", "--out is needed"},
                 {"train --opponent coach --games 100001 --out x", "from 0 to 100000"},
                 {"train --opponent coach --games 1 --seed -1 --out x", "--seed: \"-1\""},
                 {"train --opponent coach --games 1 --brain a --side white --out x", "own set-up"},
                 {"train --opponent coach --games 1 --out nowhere/x", "folder does not exist"}}) {
            const Run failed = run(arguments);
            QVERIFY2(failed.exitCode > 0 && failed.out.isEmpty(), qPrintable(arguments));
            VERIFY_CONTAINS(failed.error, message);
        }
    }
};

TEST_SUITE(CommandLineTest)
#include "command_line_test.moc"
