#include "core/formats/text.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "core/written/import.h"
#include "tests/support/games.h"

#include <QRegularExpression>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// The default machine of the game that `name` starts with.
Setup usualSetupFor(const QString& name) {
    if (name.startsWith("noughts")) {
        return {noughts::variant(), Side::First, BoxSet::Folded, Rule::Reward};
    }
    return name.startsWith("nim") ? Setup{nim::variant(), Side::Second, BoxSet::Folded} : Setup();
}

/// Each game with its notes in brackets, or `line N: cause` for a mistake.
QString outcomeOf(const Setup& setup, const QString& text) {
    const Import import(Brain(setup), {{{}, text}}, Import::GoneBeads::PassOver);
    QStringList outcomes;
    for (const Entry& entry : import.entries[0]) {
        if (entry.isMistake()) {
            outcomes << Import::describe(entry);
        } else if (entry.verdict != Entry::Verdict::Skipped) {
            outcomes << WrittenGame::write(setup, entry.game) +
                            (entry.hasNote() ? " [" + entry.remark + ']' : QString());
        }
    }
    return outcomes.join(" | ");
}

/// `*` in `pattern` stands for any text. Gives the pattern if it fits, and else the text.
QString fitted(const QString& text, const QString& pattern) {
    const QString expression = QRegularExpression::escape(pattern).replace("\\*", "[^|]*");
    return text.contains(QRegularExpression('^' + expression + '$')) ? pattern : text;
}

} // namespace

/// Texts that could be learned as another game than the one that was played.
class WrittenFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheFile_data() {
        QTest::addColumn<QString>("outcome");
        const QString date = "line 2: the spreadsheet has made these moves into a date. Format the "
                             "cells as text*";
        QTest::newRow("noughts-from-zero.txt")
            << "a3 a1 c3 a2 c2 b3 c1 [Square 0 *] | b3 a3 c1 c2 b2 b1 a2 a1 c3 [Square 0 *]";
        QTest::newRow("noughts-o-starts.txt")
            << "line 1: \"O\" starts here, but in this machine's games \"X\" starts.";
        QTest::newRow("noughts-bad-first-move.txt") << "line 1: there is no square d4. *";
        QTest::newRow("noughts-row-column.txt") << "b2 a2 b3 c3 b1 [*row and column, from 0*]";
        QTest::newRow("nim-machine-starts.txt")
            << "line 1: the machine starts here, but this machine moves second.";
        QTest::newRow("nim-row-number.csv") << "3 1 2 2";
        QTest::newRow("nim-column-per-side.csv") << "3 1 2 2";
        QTest::newRow("nim-named-mistake.txt") << "line 1: 4 is illegal *at most 3. | 3 1 2 2";
        QTest::newRow("nim-sticks-left.txt") << "3 1 2 2";
        QTest::newRow("nim-made-into-a-date.csv") << date + " | 3 1 2 2";
        QTest::newRow("made-into-dates.csv") << date;
        QTest::newRow("two-names-not-utf8.csv")
            << "a1-a2 b3-b2 c1-c2 [*CSV UTF-8*] | a1-a2 c3-c2 a2xb3 [*CSV UTF-8*]";
    }

    void readsTheFile() {
        QFETCH(const QString, outcome);
        const QString name = QTest::currentDataTag();
        const QString text = Text::decode(contentOf(dataFile("written/" + name)));
        QCOMPARE(fitted(outcomeOf(usualSetupFor(name), text), outcome), outcome);
    }

    void readsTheText_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("outcome");
        const auto rows = [](const char* game, const char* outcome, const QStringList& texts) {
            for (const QString& text : texts) {
                QTest::newRow(qPrintable(QString(text).replace('\n', '/')))
                    << game << text << outcome;
            }
        };
        rows("nim", "3 1 2 2",
             {"Mensch 3, Maschine 1, Mensch 2, Maschine 2", "Player: 3 2\nMachine: 1 2",
              "Player 3\nMachine 1\nPlayer 2\nMachine 2", "3 (we) 1 (it) 2 (we) 2 (it)",
              "first player 3, second player 1, first player 2, second player 2",
              "Player 1: 3, Player 2: 1, Player 1: 2, Player 2: 2",
              "I take 3, it takes 1, I take 2, it takes 2",
              "Player moves 3, machine moves 1, player moves 2, machine moves 2",
              "Zug;Mensch;Maschine\n1;3;1\n2;2;2", "Game,Who,Move\n1,player,3\n1,machine,1\n1,,2 2",
              "Game,Player,Moves\n1,Mia,3 1 2 2", "Turn 1,Turn 2,Turn 3,Turn 4\n3.0,1.0,2.0,2.0",
              "Nim with 8 sticks\nLesson 4\n3 1 2 2", "8 sticks: 3 1 2 2", "Mia 8-5-4-2-0",
              "Group,Moves\nOwls,8 5 4 2 0"});
        rows("nim", "3 1 2 2 [*not read*]", {"Mia vs machine: 3 1 2 2"});
        rows("nim", "3 1 3 1", {"8-5-4-1-0"});
        rows("nim", "line *: the machine starts here*",
             {"Machine: 3 1 2 2", "Die Maschine beginnt: 3 1 2 2", "machine first: 3 1 2 2",
              "Spiel;Maschine;Mensch\n1;3 2;1 2", "Starts,Moves\nmachine,3 1 2 2",
              "Zug 1;Zug 2;Zug 3\nMaschine;Mensch;Maschine\n3;3;2"});
        rows("nim", "line *: turn * is given to *", {"Player 3, player 1, machine 2, machine 2"});
        rows("nim", "line 2: turn 3 is missing.", {"Player,Machine\n3,1 2 2"});
        rows("nim", "line *: name the side before every move*",
             {"Player 1 1 1, machine 2 2 1", "Player: 3\nMachine: 2 3"});
        rows("nim", "line 1: * date*", {"Owls,3/3/2002", "3 4.5.2026 1 2 2"});
        rows("nim", "line 1: 1 is illegal on turn 2.*", {"8 5 1 0"});

        rows("noughts", "b2 a2 b3 c3 b1",
             {"Xb2 Oa2 Xb3 Oc3 Xb1", "X: b2 b3 b1\nO: a2 c3", "Spiel;X;O\n1;b2 b3 b1;a2 c3",
              "Player X b2, player O a2, player X b3, player O c3, player X b1",
              "Moves,Time (s)\nb2 a2 b3 c3 b1,47", "G1: b2 a2 b3 c3 b1", "Sheet A4\nb2 a2 b3 c3 b1",
              "12 b2 a2 2 b3 c3 3 b1"});
        rows("noughts", "b2 a2 b3 c3 b1 [Square 1 *]",
             {"54238", "Game,Moves,Notes\n1,5,4,2,3,8", "Game,Moves,Notes\n1,,5 4 2 3 8",
              "Team Red 5 4 2 3 8", "Moves 5 4 2 3 8", "X5 O4 X2 O3 X8",
              "X 5\nO 4\nX 2\nO 3\nX 8"});
        rows("noughts", "b2 a2 b3 c3 b1 [*row and column, from 1*]", {"2,2 2,1 1,2 1,3 3,2"});
        rows("noughts", "b2 a2 b3 c3 b1 [*not read*]",
             {"Second game: b2 a2 b3 c3 b1", "7 b2 a2 b3 c3 b1", "b2 a2 b3 c3 b1 47",
              "b2 (better a1) a2 b3 c3 b1"});
        rows("noughts", "b2 b3 a3 c3 c1 [Square 0 *]", {"4-1-0-2-8"});
        rows("noughts", "line 1: there is no square 0. * | b2 a3 c1 b3 c3 a2 c2 [*]",
             {"0 6 2 3 5 1 8\n5 1 9 2 3 4 6"});
        rows("noughts", "line *: *",
             {"Ob2 Xa2 Ob3 Xc3 Ob1", "Kreis: b2 a2 b3 c3 b1", "O,X\nb2 b3 b1,a2 c3",
              "b2 7 a2 b3 c3 b1", "5 4 9. 2 3 8", "11 12 21 22 31", "(1,1) (1,0) (0,1) (0,2) (2)",
              "1. b2 a2\n4. b3", "Game,Moves\n7,3 9 4 2 6 8"});

        rows("hexapawn", "a1-a2 b3-b2 c1-c2",
             {"White: a1-a2 c1-c2\nBlack: b3-b2", "Weiß;Schwarz\na1-a2 c1-c2;b3-b2",
              "Move,White,Black\n1,a1-a2,b3-b2\n2,c1-c2,", "a1-a2, Black b3-b2, c1-c2",
              "Moves,Q1\na1-a2 b3-b2 c1-c2,yes", "White,Black,Moves\nMia,Tom,a1-a2 b3-b2 c1-c2",
              "4 July\n1 a1-a2 b3-b2 2 c1-c2"});
        rows("hexapawn", "a1-a2 b3-b2 c1-c2 [*not read*]",
             {"White: Mia, Black: Tom, a1-a2 b3-b2 c1-c2", "1. a1-a2 b3-b2 5. c1-c2"});
        rows("hexapawn", "a1-a2 b3-b2 c1-c2 [Square 0 *]", {"0-3 7-4 2-5"});
        rows("hexapawn", "line *: *",
             {"Machine a1-a2 b3-b2 c1-c2", "d4 b2 axb2 cxb2 cxb2 axb2", "1,04-Jul,05-Feb,06-Sep",
              "Game,Move 1,Move 2\n1,46207,46058"});
    }

    void readsTheText() {
        QFETCH(const QString, game);
        QFETCH(const QString, text);
        QFETCH(const QString, outcome);
        QCOMPARE(fitted(outcomeOf(usualSetupFor(game), text), outcome), outcome);
    }

    void saysEachNoteOnce() {
        QString text = "Our games\n";
        for (int game = 1; game <= 958; ++game) {
            text += QString("Game %1\n5 4 2 3 8%2\n").arg(game).arg(game > 956 ? " X X" : "");
        }
        const Import import(Brain(usualSetupFor("noughts")), {{{}, text}});
        QStringList said;
        std::ranges::transform(import.findings[0], std::back_inserter(said), &Finding::describe);
        const QString expected =
            "line 1: skipped: Our games | line 2 and 957 more: skipped: Game 1 | line 3 and 957 "
            "more: Square 1 * | line 1915 and 1 more: A number, *";
        QCOMPARE(fitted(said.join(" | "), expected), expected);
    }

    void makesNoGroupOfANameThatIsNotUtf8() {
        for (const QByteArray& bytes : {contentOf(dataFile("written/two-names-not-utf8.csv")),
                                        QByteArray("Tisch \xc4\na1-a2 b3-b2 c1-c2"),
                                        QByteArray("\xd6lis\na1-a2 b3-b2 c1-c2")}) {
            VERIFY_CONTAINS(refusalOf([&] { Import(Classroom(), {{{}, Text::decode(bytes)}}); }),
                            "line 2: The groups' names cannot be read. Save the file as CSV UTF-8");
        }
    }

    void tellsWhatToDoWithASpreadsheetsOwnFile() {
        const QByteArray zip = "PK\x03\x04" + QByteArray(26, '\0');
        for (const char* part :
             {"xl/workbook.xml", "mimetypeapplication/vnd.oasis.opendocument.spreadsheet"}) {
            VERIFY_CONTAINS(refusalOf([&] { Text::decode(zip + part); }), "CSV UTF-8");
        }
        VERIFY_CONTAINS(refusalOf([&] { Text::decode(zip + "word/document.xml"); }),
                        "it does not hold plain text");
    }
};

TEST_SUITE(WrittenFaultsTest)
#include "written_faults_test.moc"
