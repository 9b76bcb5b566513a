#include "core/disk/disk.h"
#include "core/formats/csv.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "core/written/import.h"
#include "tests/support/games.h"

#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

const char* const blocked = "a1-a2 b3-b2 c1-c2";
const char* const farRank = "a1-a2 c3-c2 a2xb3";
const char* const machineWins = "a1-a2 b3xa2 b1-b2 a2-a1";

QString writtenFile(const QString& name) {
    return Text::decode(Disk::read(dataFile("written/" + name)));
}

/// Each entry's line and verdict, such as `1 skipped, 2 game`.
QString verdictsOf(const QString& text, const Setup& setup = {}) {
    static const QStringList words{"skipped", "game", "mistake", "gone", "passed"};
    const Import import(Brain(setup), {{{}, text}});
    QStringList verdicts;
    for (const Entry& entry : import.entries[0]) {
        verdicts << QString::number(entry.line) + ' ' + words[static_cast<int>(entry.verdict)];
    }
    return verdicts.join(", ");
}

QString remarksOn(const QString& text, const Setup& setup = {}) {
    const Import import(Brain(setup), {{{}, text}});
    QStringList remarks;
    for (const Entry& entry : import.entries[0]) {
        remarks << Import::describe(entry);
    }
    return remarks.join('\n');
}

/// Writes games as people might, in one way after another.
class Writer {
public:
    static constexpr int spellings = 7;
    static constexpr int layouts = 6;

    Writer(const Setup& setup, int spelling, int layout)
        : m_setup(setup), m_spelling(spelling), m_layout(layout) {}

    [[nodiscard]] QString header() const {
        if (m_layout == 3) {
            return "Klasse 3b;;\nSpiel;Notiz;Sieger;Zug 1;Zug 2;Zug 3\n";
        }
        return m_layout == 4 ? "Our games\ngame,moves,winner,seconds\n" : "Monday 4.5.2026\n";
    }

    [[nodiscard]] QString write(const Game& game, int number) const {
        QStringList moves;
        for (const Move move : game.moves()) {
            moves << spell(move);
        }
        const QString count = QString::number(number);
        const int value = static_cast<int>(game.valueFor(m_setup.side));
        QStringList pairs;
        for (int turn = 0; turn < moves.size(); turn += 2) {
            pairs << QString::number((turn / 2) + 1) + ". " + moves.mid(turn, 2).join(' ');
        }
        switch (m_layout) {
        case 0:
            return "Game " + count + ": " + moves.join("?, then ") + "! " +
                   QStringList{"We won", "a draw", "the machine wins"}[value] + '\n';
        case 1:
            return "Partie " + count + ":\n" + pairs.join('\n') + "\n\n";
        case 2:
            return "Mia: " + pairs.join(" (what a blunder) ") + ' ' +
                   QStringList{"0-1", "1/2-1/2",
                               "1-0"}[static_cast<int>(game.valueFor(Side::First))] +
                   '\n';
        case 3:
            return count + ";\"schön; 12\";" + QStringList{"Mensch", "remis", "Maschine"}[value] +
                   ';' + moves.join(';') + ";;\r\n";
        case 4:
            return count + ",\"" + moves.join(' ') + "\"," +
                   QStringList{"player", "draw", "machine"}[value] + ",47\n";
        default:
            return moves.join('\n') + "\n\n";
        }
    }

private:
    [[nodiscard]] QString spell(Move move) const {
        QString text = m_setup.variant->notation().moveText(move);
        const auto grid = m_setup.variant->notation().grid();
        if (!grid || grid->squaresInAMove == 1) {
            return m_spelling % 2 == 0 ? text : text.toUpper();
        }
        const pawns::PawnMove made = pawns::unpack(move);
        const auto number = [&](pawns::Square square) {
            return QString::number(
                ((m_spelling == 4 ? grid->ranks - 1 - square.rank : square.rank) * grid->files) +
                square.file + 1);
        };
        switch (m_spelling) {
        case 0:
            return text;
        case 1:
            return pawns::isCapture(move) ? text.remove(1, 1) : text.right(2);
        case 2:
            return text.left(2) + (pawns::isCapture(move) ? " takes " : " to ") + text.right(2);
        case 3:
            return text.left(2).toUpper() + (pawns::isCapture(move) ? " schlägt " : " nach ") +
                   text.right(2);
        case 4:
            return number(made.from) + '-' + number(made.to);
        case 5:
            return number(made.from) + (pawns::isCapture(move) ? "x" : " to ") + number(made.to);
        default:
            return text.remove(2, 1);
        }
    }

    Setup m_setup;
    int m_spelling;
    int m_layout;
};

std::vector<Setup> setupsToWrite() {
    return {Setup(),
            {pawns::variant({4, 4}), Side::First, BoxSet::All},
            {nim::variant({12, 3, true}), Side::Second, BoxSet::Folded},
            {noughts::variant(), Side::First, BoxSet::All}};
}

} // namespace

class WrittenTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryKindOfFile_data() {
        QTest::addColumn<QString>("games");
        const QString both = blocked + QStringLiteral("\n") + machineWins;
        QTest::newRow("short-notation.txt") << "b1-b2 a3xb2 c1xb2 c3xb2 a1xb2";
        QTest::newRow("numbers-from-the-top.txt") << blocked;
        QTest::newRow("numbers-from-the-bottom.txt") << blocked;
        QTest::newRow("words.txt") << farRank;
        for (const char* name : {"a-turn-a-line.txt", "sheet.csv", "libreoffice.csv",
                                 "libreoffice-german.csv", "libreoffice-utf16.csv"}) {
            QTest::newRow(name) << both;
        }
    }

    void readsEveryKindOfFile() {
        QFETCH(const QString, games);
        QVERIFY(taught(writtenFile(QTest::currentDataTag())) == taught(games));
    }

    void reportsAllMistakesAtOnce() {
        const QString text = writtenFile("three-mistakes.txt");
        QCOMPARE(verdictsOf(text), "1 game, 2 mistake, 3 mistake, 4 gone, 5 game");
        VERIFY_CONTAINS(remarksOn(text),
                        "line 2: b3-b9 is illegal on turn 2. That square is not on the board.");
        VERIFY_CONTAINS(remarksOn(text), "line 3: the game is unfinished");
        VERIFY_CONTAINS(remarksOn(text), "It should have been taken out after game 1 (line 1).");
        const Import later(taught(machineWins + QStringLiteral("\n") + blocked), {{{}, blocked}});
        VERIFY_CONTAINS(later.entries[0][0].remark,
                        "after game 2, which the machine had learned before");
    }

    void readsItsOwnCsv() {
        for (const Setup& setup :
             {Setup(), Setup{.rule = Rule::Resign}, setupsToWrite()[2], setupsToWrite()[3]}) {
            Brain brain = trained(setup, {OpponentKind::Random, 300}, 1);
            Training paused(brain, Generator(2), {OpponentKind::Random, 5, false});
            paused.playToEnd();
            for (const CsvStyle style : {CsvStyle::Commas, CsvStyle::Semicolons}) {
                QVERIFY(taught(gamesAsCsv(paused.brain(), style).result(), setup) ==
                        paused.brain());
            }
        }
    }

    void tellsHeadingsFromGames_data() {
        QTest::addColumn<QString>("verdicts");
        for (const auto& [text, verdicts] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {"Hexapawn 3x3, class 3b, 25.12.2026\nGroup A1\nRoom B2\nScore "
                  "3-2\n1;2;3;4\n14;;;\n# a1-a2",
                  "1 skipped, 2 skipped, 3 skipped, 4 skipped, 5 skipped, 6 skipped, 7 skipped"},
                 {"Zug 3;Sieger;Zug 1;Zug 2\nc1-c2;Mensch;a1-a2;b3-b2", "1 skipped, 2 game"},
                 {"b2 is the best start", "1 mistake"},
                 {"Game #1: a1-a2 b3-b2 c1-c2", "1 game"},
                 {"Game: 7-4 2-5 9-6\n2;74;36;42", "1 game, 2 game"},
                 {"Mia 7-4\n\n1-9 8-9", "1 mistake, 3 mistake"},
                 {"a1-a2 b3-b2\nb1-b2 a3xb2", "1 mistake, 2 mistake"},
                 {"1. a1-a2 b3-b9\n2. c1-c2\n1. a1-a2 b3-b2\n2. c1-c3", "1 mistake, 4 mistake"},
                 {"1. b2 axb2 2. cxb2 cxb2\n3. axb2# 1-0", "1 game"},
                 {"Game,Turn 1,Turn 2,Turn 3,Turn "
                  "4\ne.g.,a1-a2,b3xa2,b1-b2,a2-a1\n1,a1-a2,b3-b2,c1-c2",
                  "1 skipped, 2 skipped, 3 game"},
                 {"Game,Moves,Notes\n1,,a1-a2 b3-b2\n2,a1-a2 b3-b2 c1-c2,b2 was bad\na1-a2, c3-c2, "
                  "a2xb3",
                  "1 skipped, 2 mistake, 3 game, 4 game"},
                 {"\"a1-a2 b3-b2 c1-c2\na1-a2 c3-c2 a2xb3\"", "1 game, 2 game"},
                 {"a1-a2 b3-b2 c1-c2 Black is blocked, Mia's game", "1 game"}}) {
            QTest::newRow(text) << verdicts;
        }
    }

    void tellsHeadingsFromGames() {
        QFETCH(const QString, verdicts);
        QCOMPARE(verdictsOf(QTest::currentDataTag()), verdicts);
    }

    void checksAStatedWinner() {
        for (const char* result : {" 0-1", "# 0-1", " Black wins", " (Schwarz gewinnt)",
                                   ";Maschine", " we lost", "\nWinner: machine", " draw"}) {
            VERIFY_CONTAINS(remarksOn(blocked + QString(result)),
                            "but the moves end in a win for the player");
        }
        for (const char* result :
             {" we beat the machine", " Mia beat the computer", " Mia won against the machine",
              " it didn't win", " x2", " Black was beaten"}) {
            QVERIFY2(verdictsOf(blocked + QString(result)) == "1 game", result);
        }
        VERIFY_CONTAINS(remarksOn(blocked + QStringLiteral(" the machine beat us")),
                        "given as a win for the machine");
        VERIFY_CONTAINS(remarksOn("Moves,Winner\na1-a2 b3-b2 c1-c2,Black"),
                        "line 2: the result is given as a win for the machine");
        VERIFY_CONTAINS(remarksOn("Moves,Winner\na1-a2 b3-b2 c1-c2,Mia"),
                        "The winner is no side, so it is not checked");
        QCOMPARE(verdictsOf(Text::decode("Z\xfcge;Sieger\na1-a2 b3-b2 c1-c2;Wei\xdf\na1-a2 b3 "
                                         "schl\xe4gt a2 b1-b2 a2-a1;Wei\xdf")),
                 "1 skipped, 2 game, 3 mistake");
    }

    void saysWhereTwoReadingsArePossible() {
        VERIFY_CONTAINS(remarksOn("#1 a1-a2 b3-b2 c1-c2"), "# makes this game a comment");
        VERIFY_CONTAINS(remarksOn("1a-2a 3b-2b 1c-2c"), "\"1a-2a 3b-2b 1c-2c\" is not a move");
        VERIFY_CONTAINS(remarksOn("b2 xb2"), "It could mean a3xb2 or c3xb2");
        VERIFY_CONTAINS(remarksOn("1 5 2 9 3", setupsToWrite()[3]),
                        "it is the same game upside down");
    }

    void comparesTheBeadOnTheSheet() {
        const QString header = "Game;Moves;Winner;Bead taken\n1;a1-a2 b3-b2 c1-c2;White;";
        QVERIFY(!remarksOn(header + "1 red").contains("line 2"));
        VERIFY_CONTAINS(remarksOn(header + "1 blau"), "line 2: The sheet names another bead");
        VERIFY_CONTAINS(remarksOn("1 a1-a2 b3-b2 c1-c2 White 5 red"),
                        "The rule takes one from box 1");
    }

    void anyGameReadsBackHoweverItIsWritten() {
        for (const Setup& setup : setupsToWrite()) {
            for (int way = 0; way < Writer::spellings * Writer::layouts; ++way) {
                const Writer writer(setup, way % Writer::spellings, way / Writer::spellings);
                const Brain brain = trained(setup, {OpponentKind::Random, 25}, way);
                QString text = writer.header();
                for (int number = 1; number <= brain.games(); ++number) {
                    text += writer.write(brain.gameLog().game(number), number);
                }
                const Import import(Brain(setup), {{{}, text}});
                QVERIFY2(import.brain() == brain,
                         qPrintable(remarksOn(text, setup).simplified() + '\n' + text));
            }
        }
    }

    void theNinthMarkMayBeLeftOut() {
        for (const Side side : bothSides) {
            const Setup setup{noughts::variant(), side, BoxSet::Folded};
            const auto learned = [&](const QString& text) {
                return Import(Brain(setup), {{{}, text}}).brain();
            };
            const QString eight = "b2 a1 c3 a3 a2 c2 b3 b1";
            const Brain whole = learned(eight + " c1\n" + eight + " c1");
            QCOMPARE(whole.score().draws, 2);
            for (const QString& text :
                 {eight + '\n' + eight, "1. " + eight + " draw\n2. " + eight + "\nremis",
                  eight + "\nc1\n" + eight, "Moves,Winner\n" + eight + ",draw\n" + eight + ",",
                  QString("5 7 3 1 4 6 2 8\n5 7 3 1 4 6 2 8")}) {
                QVERIFY2(learned(text) == whole, qPrintable(remarksOn(text, setup)));
            }
            VERIFY_CONTAINS(remarksOn(eight + " 1-0", setup), "the moves end in a draw");
            VERIFY_CONTAINS(remarksOn(eight.chopped(3), setup), "turn 8 is missing");
        }
    }

    void aDamagedLineIsNeverPassedOver() {
        Generator generator(11);
        const QString alphabet = "abcx1239-; .q?";
        int mistakes = 0;
        for (const Setup& setup : setupsToWrite()) {
            const Machine fresh(setup);
            for (int round = 0; round < 2000; ++round) {
                const Writer writer(setup, generator.below(Writer::spellings),
                                    generator.below(Writer::layouts));
                const Game game = Opponent(OpponentKind::Random).play(fresh, generator);
                QString text = writer.write(game, 1);
                text.replace(generator.below(static_cast<int>(text.size())), generator.below(3),
                             alphabet.mid(generator.below(static_cast<int>(alphabet.size())),
                                          generator.below(2)));
                const Import import(Brain(setup), {{{}, writer.header() + text}});
                QVERIFY2(import.mistakes() > 0 || import.brain().games() == 1, qPrintable(text));
                mistakes += import.mistakes() > 0 ? 1 : 0;
            }
        }
        QVERIFY(mistakes > 2000);
    }

    void takesStepsOnlyForALongText() {
        const QString line = machineWins + QStringLiteral("\n");
        QVERIFY(!Import::into(Brain(), {{{}, line.repeated(30)}}).step());

        auto steps = Import::into(Classroom(), {{"Owls", line.repeated(5000)}});
        std::vector<Progress> seen;
        while (steps.step()) {
            seen.push_back(steps.progress());
        }
        QVERIFY(seen.size() > 20 && std::ranges::is_sorted(seen, {}, &Progress::share));
        QVERIFY(seen.front().count == 0 && seen.back().count > 4000 && seen.back().share > 0.9);
        QCOMPARE(steps.result().brain().games(), 5000);
    }

    void refusesAFloodOfHeadings() {
        VERIFY_CONTAINS(
            refusalOf([] { taught(QString("hello\n").repeated(Sheet::maxEntries + 1)); }),
            "the limit is 100,000 games");
    }

    void sheetsAreReadInFrenchAndSpanish_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("French table")
            << "Équipe;Partie;Coups;Gagnant\nChouettes;1;a1-a2 b3-b2 c1-c2;Blancs\n";
        QTest::newRow("Spanish table")
            << "Grupo,Partida,Jugadas,Ganador\nChouettes,1,a1-a2 b3-b2 c1-c2,Blancas\n";
        QTest::newRow("French lines") << "Groupe\u00a0: Chouettes\nPartie 1\nBlancs : a1-a2\nNoirs "
                                         ": b3-b2\nBlancs : c1-c2\nLes Blancs gagnent\n";
        QTest::newRow("Spanish lines")
            << "Equipo: Chouettes\nPartida 1: a1-a2 b3-b2 c1-c2, ganan las blancas\n";
    }

    void sheetsAreReadInFrenchAndSpanish() {
        QFETCH(const QString, text);
        const Import import(Classroom(), {{{}, text}});
        QCOMPARE(import.mistakes() + import.notes(), 0);
        QCOMPARE(import.result.groups.at(0).name, "Chouettes");
        QVERIFY(import.brain() == taught(shortWin));
    }
};

TEST_SUITE(WrittenTest)
#include "written_test.moc"
