#include "core/formats/csv.h"
#include "core/formats/keywords.h"
#include "tests/support/games.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12);
}

/// The output without the keys that later releases have added to its JSON.
QByteArray asInReleaseOne(const QByteArray& output) {
    QJsonObject report = QJsonDocument::fromJson(output).object();
    if (report.contains("meanDraws")) {
        report.remove("meanDraws");
        report.remove("ranOutOfBeads");
        return QJsonDocument(report).toJson();
    }
    if (report.take("waysToBeat").isUndefined()) {
        return output;
    }
    report.remove("draws");
    report.remove("lossChance");
    QJsonArray boxes;
    for (const auto box : report["boxes"].toArray()) {
        QJsonObject keys = box.toObject();
        keys.remove("reachable");
        boxes << keys;
    }
    report["boxes"] = boxes;
    return QJsonDocument(report).toJson();
}

QList<QStringList> recordedRows(const QString& name) {
    QList<QStringList> rows;
    for (const QString& line :
         QString(contentOf(dataFile("release-1.0/" + name))).split('\n', Qt::SkipEmptyParts)) {
        rows << line.split('\t');
    }
    return rows;
}

} // namespace

/// Compares with what release 1.0 gave; see tests/data/README.md.
class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    void commandsGiveTheSameOutputAndFiles() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(dataFile("release-1.0/games.txt"), folder.filePath("games.txt")));
        const auto rows = recordedRows("commands.tsv");
        QCOMPARE(rows.size(), 190);
        for (const QStringList& row : rows) {
            QProcess process;
            process.setWorkingDirectory(folder.path());
            process.start(HEXAPAWN_CLI, row[0].split(' '));
            process.waitForFinished(-1);
            QCOMPARE((QStringList{row[0], QString::number(process.exitCode()),
                                  digestOf(asInReleaseOne(process.readAllStandardOutput())),
                                  digestOf(contentOf(folder.filePath("out")))}),
                     row);
        }
    }

    void showsTheWaysLeftInABrainOfReleaseOne() {
        QProcess process;
        process.start(HEXAPAWN_CLI, {"show", dataFile("format-1.hexapawn"), "--json"});
        process.waitForFinished(-1);
        const auto report = QJsonDocument::fromJson(process.readAllStandardOutput());
        QCOMPARE(report["waysToBeat"], 38);
        QCOMPARE(report["boxes"][3]["reachable"], true);
        QCOMPARE(report["boxes"][4]["reachable"], false);
    }

    void playGivesTheSameGamesAndOdds() {
        const auto rows = recordedRows("play.tsv");
        const std::vector<Setup> setups = allSetups();
        QCOMPARE(rows.size(), std::ssize(setups));
        for (int index = 0; index < rows.size(); ++index) {
            const QString seed = rows[index][1];
            Session session = startGame(Session(std::make_shared<Brain>(setups[index]),
                                                Generator(seed.toULongLong())),
                                        true)
                                  .session;
            for (int step = 0; step < 80 && !session.brain()->cannotPlay(); ++step) {
                const Moves& moves = session.variant->graph().moves(session.game.position());
                session =
                    session.game.isOver()
                        ? startGame(session, true).session
                        : withReplies(playMove(session, moves[step % moves.size()], true), true)
                              .session;
            }
            QCOMPARE((QStringList{Keywords::of(setups[index]), seed,
                                  QString::number(session.generator.state(), 16),
                                  digestOf(gamesAsCsv(*session.brain()).result())}),
                     rows[index]);
        }
    }
};

TEST_SUITE(ReleaseTest)
#include "release_test.moc"
