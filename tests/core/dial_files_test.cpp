// Dials in files, links, tables and written games.

#include "core/formats/csv.h"
#include "core/formats/document_file.h"
#include "core/formats/link.h"
#include "core/formats/machine_code.h"
#include "core/games/noughts/noughts.h"
#include "core/play/duel.h"
#include "core/written/import.h"
#include "tests/support/games.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// Games, a turn by hand, more games and another turn.
Brain tinkeredWith(const Setup& setup) {
    Brain brain = trained(setup, {OpponentKind::Coach, 6}, 1);
    Dials dials = brain.dials();
    dials.set(Clue{2}, -9);
    brain.turnByHand(dials);
    Training training(brain, Generator(2), {OpponentKind::Random, 9});
    training.playToEnd();
    brain = training.brain();
    brain.turnByHand(brain.dials().areZero() ? dials : Dials());
    return brain;
}

Contents reopened(const Contents& contents) {
    return DocumentFile::read(DocumentFile::write({contents}).result()).result().contents;
}

} // namespace

class DialFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfFileKeepsTheDialsAndTheHandsTurns() {
        for (const Setup& setup : {withDials(), withDials({noughts::variant(), Side::First}),
                                   withDials({invented("game=nim&sticks=14&takes=1,3,4")}),
                                   withDials({invented("pawns=BBBB/.#../WWWW&step=both")})}) {
            const auto brain = std::make_shared<const Brain>(tinkeredWith(setup));
            QCOMPARE(brain->handTurns().size(), 2);
            const QByteArray file = DocumentFile::writeBrain({*brain});
            VERIFY_CONTAINS(file, "\"version\": 3"); // Release 1.2 reads up to 2.
            QVERIFY(DocumentFile::readBrain(file).brain == *brain);
            QVERIFY(*MachineCode::findAll(MachineCode::write({"Owls", brain}).value())
                         .result()
                         .at(0)
                         .group()
                         .brain == *brain);
            QVERIFY(Link::read(Link{.setup = setup}.fragment()).setup == setup);

            const Classroom classroom{setup, {{"Owls", brain}}};
            VERIFY_CONTAINS(DocumentFile::write({classroom}).result(), "\"version\": 2");
            QVERIFY(haveSameGames(reopened(classroom), classroom));
        }
    }

    void aDuelKeepsATurnBetweenItsGames() {
        Training first(duelOf(Brain(withDials()),
                              Brain(Setup::of(Setup().variant, Side::First, {})), Generator(1)),
                       {.games = 5});
        first.playToEnd();
        const auto black = std::make_shared<Brain>(*first.session().machineAt(Side::Second)->brain);
        black->turnByHand(dialsOf("captures=-9"));
        Training second(first.session().with(black), {.games = 5});
        second.playToEnd();
        VERIFY_CONTAINS(DocumentFile::write({second.session()}).result(), "\"version\": 2");
        QVERIFY(haveSameGames(reopened(second.session()), second.session()));
    }

    void theSampleOpens() {
        const Brain brain =
            DocumentFile::readBrain(contentOf(dataFile("format-3-dials.hexapawn"))).brain;
        QVERIFY(brain.dials() == dialsOf("captures=1,edge=-2") && brain.games() == 1);
        QVERIFY(brain.after(0).dials() == dialsOf("blocks=1"));
    }

    void aDamagedFileNamesTheCause_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("contradiction") << R"("exposed":0)" << R"("exposed":4)"
                                       << "dials: exposed: the dial stands at 4, which contradicts";
        QTest::newRow("beyond nine")
            << R"("exposed":0)" << R"("exposed":10)" << "10 is not a whole number from -9 to 9";
        QTest::newRow("unknown clue")
            << R"("exposed")" << R"("fork")" << R"("fork" is not one of: arrives)";
        QTest::newRow("unknown learner")
            << R"(:"dials")" << R"(:"net")" << R"(learner: "net" is not one of: boxes, dials)";
        QTest::newRow("no number")
            << R"("0":)" << R"("first":)" << R"("first" is not a number of games)";
        QTest::newRow("after the end")
            << R"("1":)" << R"("5":)" << "turned after game 5, but the games end with game 1";
        QTest::newRow("never played") << R"({"blocks":1})" << R"({"blocks":-1})"
                                      << "game 1: the machine cannot play b3-b2, because its dials";
    }

    void aDamagedFileNamesTheCause() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, cause);
        const QString damaged =
            QString(contentOf(dataFile("format-3-dials.hexapawn"))).replace(from, to);
        VERIFY_CONTAINS(refusalOf([&] { DocumentFile::readBrain(damaged); }), cause);
    }

    void linksRefuseWhatDialsLack() {
        VERIFY_CONTAINS(refusalOf([] { Link::read("learner=dials&rule=reward"); }),
                        "\"rule\" means nothing");
        const Link step{.question = Inquiry::OneOpening, .isHandsOn = false};
        QCOMPARE(step.fragment(), "v=1&question=one-opening&hands-on=off");
        QVERIFY(Link::read(step.fragment()) == step);
    }

    void theTableOfGamesHasAColumnForEachDial() {
        const QList<QByteArray> rows =
            gamesAsCsv(taught(shortWin, withDials())).result().split('\n');
        VERIFY_CONTAINS(rows[0], "unbeatable,dial_arrives,dial_captures,");
        QVERIFY2(rows[1].trimmed().endsWith("0.333333,0.000000,no,0,0,0,0,0,0,0,2"), rows[1]);
        QVERIFY(!gamesAsCsv(taught(shortWin)).result().contains("dial"));
    }

    void writtenGamesThatTheDialsWouldNotPlayAreNamed() {
        const std::vector<Source> twice{
            {{}, QString(shortWin) + '\n' + shortWin + "\na1-a2 resigns"}};
        const Import strict(Brain(withDials()), twice);
        QCOMPARE(Import::describe(strict.entries[0][1]),
                 "line 2: the machine cannot play b3-b2, because its dials give another move a "
                 "higher score.");
        VERIFY_CONTAINS(Import::describe(strict.entries[0][2]), "never resigns");
        QCOMPARE(Import(Brain(withDials()), twice, Import::GoneBeads::PassOver)
                     .count(Entry::Verdict::PassedOver),
                 1);
    }
};

TEST_SUITE(DialFilesTest)
#include "dial_files_test.moc"
