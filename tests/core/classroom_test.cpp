#include "core/analysis/ways.h"
#include "core/disk/documents_on_disk.h"
#include "core/formats/csv.h"
#include "core/formats/document_file.h"
#include "core/play/pool.h"
#include "core/written/import.h"
#include "core/written/written_game.h"
#include "tests/support/games.h"

#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

Classroom classFrom(const std::vector<Source>& sources) {
    return Import(Classroom(), sources).result;
}

/// Such as `Red 1, Blue 2`: each group with its games.
QString gamesByGroup(const Classroom& classroom) {
    QStringList groups;
    for (const Group& group : classroom.groups) {
        groups << group.name + ' ' + QString::number(group.brain->games());
    }
    return groups.join(", ");
}

Classroom classIn(const QString& text) {
    return std::get<Classroom>(DocumentFile::read(text).result().contents);
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void keepsGroupsApartAndPoolsThem() {
        const Source file{"file", Text::decode(Disk::read(dataFile("written/two-groups.csv")))};
        const Classroom classroom = classFrom({file});
        QCOMPARE(gamesByGroup(classroom), "Red 1, Blue 2");
        QCOMPARE(classroom.groups[0].brain->jar().count, 1);
        QCOMPARE(classroom.groups[1].brain->jar().count, 2);

        const Pool pool(classroom);
        QCOMPARE(changedBeads(pool.brain->machine()), (QStringList{"1 b3-b2=0", "1 c3-c2=0"}));
        QCOMPARE(pool.gamesByRound, (std::vector{0, 1, 2}));
        QCOMPARE(pool.passedOver.size(), 1);
        QVERIFY(pool.passedOver.at({1, 1})->from == (GroupsGame{0, 1}));
        QVERIFY(Import(Brain(), {file}, Import::GoneBeads::PassOver).brain() == *pool.brain);
        QCOMPARE(Import(Brain(), {file}).mistakes(), 1);
    }

    void aFrenchOrSpanishWordLeavesANameAName() {
        const QString game = "\na1-a2 b3-b2 c1-c2\n";
        QCOMPARE(gamesByGroup(
                     classFrom({{"file", "Premier League" + game + "Los Leones\nBlancas Negras" +
                                             game + "Tour de France" + game}})),
                 "Premier League 1, Los Leones 1, Tour de France 1");
    }

    void findsGroupsInFilesAndHeadings() {
        const QString game = "a1-a2 b3-b2 c1-c2\n";
        QCOMPARE(gamesByGroup(classFrom({{"owls", "Class 3b\n" + game}, {"bats", game}})),
                 "owls 1, bats 1");
        QCOMPARE(gamesByGroup(
                     classFrom({{"file", "Monday\nGroup 1\n" + game + "Gruppe: Füchse\nGame 1\n" +
                                             game + "Team Red " + game}})),
                 "Group 1 1, Füchse 1, Red 1");
        QCOMPARE(gamesByGroup(classFrom(
                     {{{}, "Group,Moves\nBär," + game + "ba\u0308r.,a1-a2 c3-c2 a2xb3"}})),
                 "Bär 2");
        QCOMPARE(
            gamesByGroup(classFrom({{"file", "Group name: Owls\n" + game + "2. Gruppe\n" + game +
                                                 "Group 3 - Bats (Mia, Tom)\n" + game}})),
            "Owls 1, Gruppe 2 1, Group 3 - Bats 1");
        QCOMPARE(gamesByGroup(classFrom(
                     {{{}, "Gruppenname;Spielzüge\nIgel;" + game}, {{}, "Eulen\n" + game}})),
                 "Igel 1, Eulen 1");
        for (const char* remarks :
             {"%1Took out red\n%2", "Monday\n%1Tuesday\n%2", "Owls\n%1Mia won\n%2"}) {
            QCOMPARE(gamesByGroup(
                         classFrom({{"file", QString(remarks).arg(game, "a1-a2 c3-c2 a2xb3")}})),
                     "file 2");
        }
        const Source plain{"file", "Owls\n" + game + "Bats:\na1-a2 c3-c2 a2xb3"};
        QCOMPARE(gamesByGroup(classFrom({plain})), "Owls 1, Bats 1");
        QCOMPARE(gamesByGroup(Import(Classroom(), {plain}, Import::Headings::Never).result),
                 "file 2");
        QCOMPARE(gamesByGroup(Import(classFrom({plain}), {{"OWLS", "a1-a2 c3-c2 a2xb3"}}).result),
                 "Owls 2, Bats 1");
    }

    void poolsUnderEveryRule() {
        for (const Rule rule : {Rule::KeepLast, Rule::Resign, Rule::Reward}) {
            Classroom classroom;
            for (int seed = 0; seed < 6; ++seed) {
                classroom.add({{},
                               std::make_shared<Brain>(
                                   trained({.rule = rule}, {OpponentKind::Coach, 20}, seed))});
            }
            const Pool pool(classroom);
            QCOMPARE(pool.brain->games() + std::ssize(pool.passedOver), 120);
            QVERIFY(DocumentFile::readBrain(DocumentFile::writeBrain({*pool.brain})).brain ==
                    *pool.brain);
            QString byRounds;
            for (int game = 0; game < 120; ++game) {
                const Brain& group = *classroom.groups[game % 6].brain;
                byRounds +=
                    WrittenGame::write(group.setup(), group.gameLog().game(1 + (game / 6))) + '\n';
            }
            QVERIFY(Import(Brain({.rule = rule}), {{{}, byRounds}}, Import::GoneBeads::PassOver)
                        .brain() == *pool.brain);
            for (const auto& [game, known] : pool.passedOver) {
                QVERIFY(!known || std::pair(known->from.number, known->from.group) <
                                      std::pair(game.number, game.group));
            }
        }
    }

    void byRoundsThePoolIsAheadOfEveryGroup() {
        int ahead = 0;
        for (std::uint64_t lesson = 0; lesson < 100; ++lesson) {
            Classroom classroom;
            std::int64_t best = INT_MAX;
            for (int group = 0; group < 6; ++group) {
                classroom.add({{},
                               std::make_shared<Brain>(
                                   trained({}, {OpponentKind::Random, 8}, (6 * lesson) + group))});
                best = std::min(best, Ways(classroom.groups.back().brain->machine()).toBeatIt());
            }
            ahead += Ways(Pool(classroom).brain->machine()).toBeatIt() < best ? 1 : 0;
        }
        QVERIFY2(ahead >= 95, qPrintable(QString::number(ahead)));
    }

    void keepsItsNameDateAndIdentity() {
        const Classroom named{.title = "6b \"Süd\"", .date = {2026, 3, 31}, .id = "1f"};
        const QByteArray bytes = DocumentFile::write({named}).result();
        const Classroom read = classIn(bytes);
        QVERIFY(read.title == named.title && read.date == named.date && read.id == named.id);
        QVERIFY(!haveSameGames(named, Classroom()));
        VERIFY_CONTAINS(refusalOf([&] { classIn(QByteArray(bytes).replace("03-31", "02-31")); }),
                        "date: \"2026-02-31\" is not a date");
        VERIFY_CONTAINS(refusalOf([&] { classIn(QByteArray(bytes).replace("\"1f", "\"../1f")); }),
                        "hexadecimal");

        const QByteArray old = contentOf(dataFile("class-1.hexaclass"));
        QVERIFY(!classIn(old).id.isEmpty() && classIn(old).id == classIn(old).id &&
                !classIn(old).date.isValid());
    }

    void namesStayTextInFilesAndCsv() {
        Classroom classroom;
        for (const char* name :
             {"=1+1", "<b>", "'=x", "# 1", "a;b,\"c\"", "a1-a2", "Łódź %1", "@home", "7"}) {
            classroom.add({name, std::make_shared<Brain>(played("a1-a2 b3-b2 c1-c2"))});
        }
        const Classroom read = classIn(DocumentFile::write({classroom}).result());
        QCOMPARE(gamesByGroup(read), gamesByGroup(classroom));
        QVERIFY(*read.groups[0].brain == *classroom.groups[0].brain);
        for (const CsvStyle style :
             {CsvStyle::Commas, CsvStyle::Semicolons, CsvStyle::SemicolonsAndPoints}) {
            const QString csv = Text::decode(classAsCsv(classroom, style).result());
            VERIFY_CONTAINS(csv, "\r\n\"'=1+1\"");
            QCOMPARE(gamesByGroup(classFrom({{{}, csv}})), gamesByGroup(classroom));
        }
        VERIFY_CONTAINS(gamesAsCsv(*classroom.groups[0].brain, CsvStyle::Semicolons).result(),
                        ";on;1;0;0,");
    }

    void writesForTheRegionsSpreadsheet() {
        for (const auto& [region, fields] :
             {std::pair("en_GB", ",on,1,0,0."), std::pair("de_DE", ";on;1;0;0,"),
              std::pair("de_CH", ";on;1;0;0."), std::pair("it_CH", ";on;1;0;0.")}) {
            VERIFY_CONTAINS(gamesAsCsv(played(shortWin), csvStyleIn(QLocale(region))).result(),
                            fields);
        }
    }

    void opensFormatOne() {
        const QString text = Text::decode(Disk::read(dataFile("class-1.hexaclass")));
        QCOMPARE(gamesByGroup(classIn(text)), "Red 1, Blue 2");
        VERIFY_CONTAINS(refusalOf([&] { classIn(QString(text).replace("a2xb3", "a2-a3")); }),
                        "group 2: game 2: a2-a3 is illegal");
        VERIFY_CONTAINS(
            refusalOf([&] { classIn(QString(text).replace("\"version\": 1", "\"version\": 3")); }),
            "needs a newer Hexapawn");
    }

    void refusesBeyondItsLimits() {
        QString text;
        for (int group = 1; group <= 41; ++group) {
            text += "Group " + QString::number(group) + "\na1-a2 b3-b2 c1-c2\n";
        }
        VERIFY_CONTAINS(refusalOf([&] { classFrom({{{}, text}}); }), "at most 40 groups");
        Classroom classroom = classFrom({{{}, text.section('\n', 0, 79)}});
        QCOMPARE(classroom.groups.size(), 40);
        classroom.groups.resize(1);
        VERIFY_CONTAINS(refusalOf([&] {
                            classroom.add(
                                {"x", std::make_shared<Brain>(Setup{.rule = Rule::Resign})});
                        }),
                        "another kind");
    }
};

TEST_SUITE(ClassroomTest)
#include "classroom_test.moc"
