#include "core/analysis/census.h"
#include "core/analysis/solution.h"
#include "core/formats/document_file.h"
#include "core/formats/draft.h"
#include "core/formats/link.h"
#include "core/formats/machine_code.h"
#include "core/games/nim/nim.h"
#include "core/play/duel.h"
#include "tests/support/games.h"

#include <QJsonDocument>

#include <map>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// The pawn game once more, on text and without any of the engine.
class PlainSearch {
public:
    struct Found {
        /// For White: 1, 0 or -1.
        int value = 0;
        std::int64_t games = 0;
        QStringList moves{};
    };

    explicit PlainSearch(Choices choices) : m_choices(std::move(choices)) {}

    const Found& at(const QStringList& rows, bool isWhite) {
        const std::pair key(rows.join(u'/'), isWhite);
        if (!seen.contains(key)) {
            seen[key] = search(rows, isWhite);
        }
        return seen[key];
    }

    std::map<std::pair<QString, bool>, Found> seen;

private:
    [[nodiscard]] QMap<QString, QStringList> movesIn(const QStringList& rows, bool isWhite) const {
        const auto files = static_cast<int>(rows[0].size());
        const auto name = [&](int row, int file) {
            return QChar('a' + file) + QString::number(rows.size() - row);
        };
        QMap<QString, QStringList> moves;
        for (int index = 0; index < rows.size() * files * 3; ++index) {
            const int row = index / 3 / files;
            const int file = index / 3 % files;
            const int toRow = row + (isWhite ? -1 : 1);
            const int toFile = file + (index % 3) - 1;
            if (rows[row][file] != (isWhite ? u'W' : u'B') || toFile < 0 || toFile >= files) {
                continue;
            }
            const bool takes = rows[toRow][toFile] == (isWhite ? u'B' : u'W');
            const QString way = m_choices[takes ? "capture" : "step"];
            if ((takes || rows[toRow][toFile] == u'.') &&
                (way == u"both" || way == (toFile == file ? u"ahead" : u"slant"))) {
                QStringList& next =
                    moves[name(row, file) + (takes ? u'x' : u'-') + name(toRow, toFile)] = rows;
                next[toRow][toFile] = rows[row][file];
                next[row][file] = u'.';
            }
        }
        return moves;
    }

    Found search(const QStringList& rows, bool isWhite) {
        const int mine = isWhite ? 1 : -1;
        if (rows.first().contains(u'W') || rows.last().contains(u'B') ||
            !rows.join("").contains(isWhite ? u'W' : u'B')) {
            return {-mine, 1};
        }
        const auto moves = movesIn(rows, isWhite);
        Found found{-mine, 0, moves.keys()};
        if (const QStringList captures = found.moves.filter("x");
            m_choices["must-capture"] == u"on" && !captures.isEmpty()) {
            found.moves = captures;
        }
        if (moves.isEmpty()) {
            return {mine *
                        QMap<QString, int>{{"wins", 1}, {"loses", -1}}.value(m_choices["blocked"]),
                    1};
        }
        for (const QString& move : std::as_const(found.moves)) {
            const Found& next = at(moves[move], !isWhite);
            found.value = mine * std::max(mine * found.value, mine * next.value);
            found.games += next.games;
        }
        return found;
    }

    Choices m_choices;
};

Census counted(const Variant* variant) {
    return std::get<Census>(censusOf(variant).result());
}

std::vector<Choices> gamesWithinTheLimits(int count) {
    Generator chance(21);
    std::vector<Choices> games;
    while (std::ssize(games) < count) {
        const Choices choices = randomPawnGame(chance, 15);
        const auto answer = censusOf(pawns::family().variant(choices)).result();
        if (answer.index() == 0 && std::get<Census>(answer).positions < 2000) {
            games.push_back(choices);
        }
    }
    return games;
}

QByteArray fileOf(const Contents& contents) {
    return DocumentFile::write({contents}).result();
}

int versionOf(const Contents& contents) {
    return QJsonDocument::fromJson(fileOf(contents))["version"].toInt();
}

Session sessionWith(const Brain& brain) {
    return Session(std::make_shared<const Brain>(brain), Generator());
}

} // namespace

class InventedTest : public QObject {
    Q_OBJECT

private slots:
    void countsTheKnownPawnGames() {
        const Result white = Result::FirstWins;
        const Result black = Result::SecondWins;
        for (const auto& [keys, figures] :
             std::initializer_list<std::pair<const char*, std::tuple<int, int, Result, int, int>>>{
                 {"pawns=BBB/.../WWW", {135, 134, black, 18, 19}},
                 {"pawns=BB/../WW", {14, 8, black, 2, 2}},
                 {"pawns=BBB/.../W.W", {31, 14, black, 6, 4}},
                 {"pawns=BBBB/.#../WWWW", {255, 362, white, 67, 58}},
                 {"step=slant&capture=ahead", {137, 138, black, 19, 15}},
                 {"step=both", {723, 2300, white, 80, 60}},
                 {"step=both&pawns=BBB/.../.../WWW", {10'689, 3'781'574, white, 1451, 1284}},
                 {"must-capture=on", {19, 6, white, 4, 5}},
                 {"must-capture=on&board=4x3", {41, 12, black, 8, 10}},
                 {"must-capture=on&board=5x3", {86, 36, white, 20, 20}},
                 {"blocked=draws", {135, 134, Result::Draw, 18, 19}},
                 {"blocked=wins", {135, 134, white, 18, 19}}}) {
            const Solution found = solve(invented(keys));
            QVERIFY2(std::tuple(found.positions, found.completeGames, found.result,
                                found.foldedBoxes[0], found.foldedBoxes[1]) == figures,
                     keys);
        }
    }

    void countsTheKnownKindsOfNim() {
        for (const auto& [keys, games, losing] :
             {std::tuple("sticks=14&takes=1,3,4", 441, QList{2, 7, 9, 14}),
              std::tuple("sticks=10&takes=1,4", 14, QList{2, 5, 7, 10}),
              std::tuple("sticks=10&takes=1,3,4&last=loses", 64, QList{1, 3, 8, 10})}) {
            const Variant* variant = invented(QString("game=nim&") + keys);
            QList<int> numbers = nim::numbersToLeave(*variant);
            numbers.removeOne(0);
            QCOMPARE(solve(variant).completeGames, games);
            QCOMPARE(numbers, losing);
        }
    }

    void theDefaultsAreTheGamesThatCameWithTheProgram() {
        QCOMPARE(invented("pawns=bbb/.../www&step=ahead&must-capture=off&game-name=Mine"),
                 pawns::variant());
        QCOMPARE(invented("pawns=BBBB/..../WWWW"), pawns::variant({4, 3}));
        QCOMPARE(invented("game=nim&takes=3, 2,1"), nim::variant());
        QCOMPARE(counted(pawns::variant()).boxes, 24);
        QVERIFY(invented("pawns=BBB/.#./WWW")->hasSymmetries());
        QVERIFY(!invented("pawns=BBB/#../WWW")->hasSymmetries());
    }

    void theGraphAgreesWithAPlainSearch() {
        for (const Choices& choices : gamesWithinTheLimits(150)) {
            const Variant* variant = pawns::family().variant(choices);
            const GameGraph& graph = variant->graph();
            PlainSearch plain(choices);
            QCOMPARE(solve(variant).completeGames,
                     plain.at(choices["start"].split(u'/'), true).games);
            QCOMPARE(graph.size(), plain.seen.size());
            for (int index = 0; index < graph.size(); ++index) {
                const auto id = static_cast<PositionId>(index);
                const auto& found =
                    plain.seen.at({variant->textOf(id), graph.toMove(id) == Side::First});
                QStringList moves;
                for (const Move move : graph.moves(id)) {
                    moves << variant->notation().moveText(move);
                }
                moves.sort();
                QCOMPARE(moves, found.moves);
                QCOMPARE(static_cast<int>(valueFor(Side::First, graph.result(id))) - 1,
                         found.value);
            }
        }
    }

    void aCoachTeachesTheWinningSideAndTheBrainReopens() {
        std::vector<const Variant*> games{invented("game=nim&sticks=30&takes=1,4,9,16,25"),
                                          invented("game=nim&takes=1")};
        std::ranges::transform(gamesWithinTheLimits(200), std::back_inserter(games),
                               pawns::family().variant);
        std::erase_if(games,
                      [](const Variant* game) { return !counted(game).letsBothSidesMove(); });
        QVERIFY(games.size() > 50);
        for (const Variant* game : games) {
            const Setup setup = Setup::learnable(game, {});
            const Brain brain = trained(setup, {}, 1);
            const QString name = game->notation().name();
            QVERIFY2(brain.isUnbeatable(), qPrintable(name));
            QCOMPARE(counted(game).boxes, brain.boxMap().boxCount());
            QVERIFY2(DocumentFile::readBrain(fileOf(sessionWith(brain))).brain == brain,
                     qPrintable(name));
            QVERIFY2(Link::read(Link{setup}.fragment()).setup == setup, qPrintable(name));
        }
    }

    void aNamedGameTravelsInEveryFileAndLink() {
        const QString name = QStringLiteral("Mia's \"<b>\" & 100% #1 ü");
        for (const Variant* rules : {invented("pawns=BBBB/.#../WWWW&must-capture=on&blocked=draws"),
                                     invented("game=nim&takes=1,3,4")}) {
            const Draft draft = Draft::of(rules).named(name);
            QVERIFY(Draft::fromText(draft.text()) == draft);
            const Setup setup = Setup::learnable(draft.variant(), {});
            QCOMPARE(setup.variant->givenName(), name);
            const Brain brain = trained(setup, {OpponentKind::Random, 20}, 1);
            Classroom classroom;
            classroom.add({"Owls", std::make_shared<const Brain>(brain)});
            // One more than release 1.2 reads.
            for (const auto& [contents, version] : std::initializer_list<std::pair<Contents, int>>{
                     {sessionWith(brain), 3},
                     {duelOf(brain, newPartnerFor(setup), Generator()), 2},
                     {classroom, 2}}) {
                QCOMPARE(versionOf(contents), version);
                const Contents reopened = DocumentFile::read(fileOf(contents)).result().contents;
                QCOMPARE(machinesIn(reopened).front().brain->setup().variant, setup.variant);
            }
            const QUrl address(Link{setup}.from(QUrl("https://example.org/")));
            QVERIFY(Link::read(address.fragment(QUrl::FullyEncoded)).setup == setup);
            const QString code = MachineCode::write(classroom.groups.front()).value();
            QVERIFY(*MachineCode::findAll(code).result().front().group().brain == brain);
        }
        QCOMPARE(versionOf(sessionWith(Brain())), 1);
    }

    void opensTheFormatsOfInventedGames() {
        const Variant* game =
            invented("pawns=BBBB/.#../"
                     "WWWW&step=both&capture=ahead&must-capture=on&blocked=draws&game-name=Felsen");
        for (const char* name : {"format-3.hexapawn", "format-2.hexaduel", "class-2.hexaclass"}) {
            const SharedBrain brain =
                machinesIn(DocumentFile::read(contentOf(dataFile(name))).result().contents)
                    .front()
                    .brain;
            QVERIFY2(brain->setup().variant == game && brain->games() > 0, name);
        }
    }

    void aClassTakesTheSameGameUnderAnyName() {
        Classroom classroom;
        for (const char* keys : {"step=both&game-name=Ours", "step=both&game-name=Theirs"}) {
            classroom.add({{},
                           std::make_shared<const Brain>(
                               trained(Setup::learnable(invented(keys), {}), {}, 1))});
        }
        QVERIFY(*classroom.groups[0].brain == *classroom.groups[1].brain);
        const Brain another(Setup::learnable(invented("blocked=wins&game-name=Ours"), {}));
        VERIFY_CONTAINS(
            refusalOf([&] { classroom.add({{}, std::make_shared<const Brain>(another)}); }),
            "another kind");
    }

    void aMachineThatCanNeverLoseIsUnbeatableAtOnce() {
        const Setup setup = Setup::learnable(invented("game=nim&takes=1"), {});
        QCOMPARE(Brain(setup).provedIn(), 0);
        QCOMPARE(trained(setup, {}, 1).games(), 0);
        const ExperimentResult result =
            runExperiment({setup, OpponentKind::Random, 10, 5}).result();
        QVERIFY(result.unbeatableShare() == 1 && result.meanGamesToUnbeatable() == 0 &&
                result.gamesToUnbeatable(50) == 0);
    }

    void theCensusTellsAPoorGame() {
        const auto of = [](const char* start) {
            return counted(pawns::family().variant({{"start", start}}));
        };
        QCOMPARE(of("B./#./W.").stuck, Side::First);
        QCOMPARE(of("B../#../..W").stuck, Side::Second);
        QVERIFY(!of("BB/WW").stuck && !of("BB/WW").letsBothSidesMove());
        QVERIFY(of("B../.../..W").canWin(Side::First) && !of("B../.../..W").canWin(Side::Second));
        QCOMPARE(std::pair(of("BBB/.../WWW").shortestGame, of("BBB/.../WWW").longestGame),
                 std::pair(3, 7));
    }

    void aGameThatCannotBeNamesTheCause() {
        for (const auto& [keys, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"pawns=BBB/../WWW", "row 1 has 3 squares, and row 2 has 2"},
                 {"pawns=BBB/.x./WWW", "\"X\" is no sign"},
                 {"pawns=BBB/.€./WWW", "\"€\" is no sign"},
                 {"pawns=BBB/.../...", "White has no pawn"},
                 {"pawns=.../.../WWW", "Black has no pawn"},
                 {"pawns=BWB/.../WWW", "A white pawn is already home"},
                 {"pawns=BBB/.../WBW", "A black pawn is already home"},
                 {"pawns=BBBBBB/WWWWWW", "6 wide and 2 tall"},
                 {"pawns=", "0 wide and 1 tall"},
                 {"pawns=BB/WW", "over before both sides have moved"},
                 {"pawns=BB/../WW&board=3x3", "start or board, not both"},
                 {"step=none", "not one of: ahead, slant, both"},
                 {"step=both&game-name=a name that is far too long", "at most 24 letters"},
                 {"step=both&board=4x4",
                  "more than 65,535 positions, and real matchboxes for them would fill a room"},
                 {"step=both&board=4x4", "more than 9 moves"},
                 {"step=both&board=4x4", "Take away a pawn"},
                 {"game=nim&takes=2,3", "must hold 1"},
                 {"game=nim&takes=1,two", "\"two\" is not a whole number"},
                 {"game=nim&sticks=12&takes=1,2,3,4,5,6,7,8,9,10", "Allow at most 9 numbers"}}) {
            VERIFY_CONTAINS(refusalOf([text = keys] { invented(text); }), cause);
        }
        QVERIFY(!refusalOf([] { invented("pawns=BBBBB/WWWWW&capture=both"); }).contains("room"));
    }

    void writtenMovesFollowTheGamesRules() {
        const auto objection = [](const char* keys, const char* game) {
            return refusalOf([&] { taught(game, {invented(keys), Side::Second, BoxSet::Folded}); });
        };
        QCOMPARE(objection("step=slant&capture=ahead", "a1-b2 c3-b2")
                     .contains("only capture straight ahead"),
                 true);
        QCOMPARE(objection("step=slant&capture=ahead", "a1-b2 a3-a2")
                     .contains("straight ahead to capture"),
                 true);
        QCOMPARE(objection("step=slant&capture=ahead", "a1-b2 b3xb2 b1-a2 b2-a1"), "");
        VERIFY_CONTAINS(objection("must-capture=on", "a1-a2 c3-c2"), "in this game it must");
        VERIFY_CONTAINS(objection("pawns=BBBB/.#../WWWW", "b1-b2"), "A rock is in the way");
        VERIFY_CONTAINS(objection("step=both", "a2"), "could mean a1-a2 or b1-a2");
        VERIFY_CONTAINS(objection("game=nim&takes=1,3,4", "2"), "may be taken here: 1, 3, 4");
    }
};

TEST_SUITE(InventedTest)
#include "core/play/experiment.h"
#include "invented_test.moc"
