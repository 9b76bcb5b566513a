#include "core/analysis/forced_line.h"
#include "core/analysis/ways.h"
#include "core/disk/documents_on_disk.h"
#include "core/formats/keywords.h"
#include "tests/support/games.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// Plays every game that the beads allow, one by one.
struct Enumeration {
    explicit Enumeration(const Machine& machine) : opened(machine.boxMap().boxCount()) {
        follow(machine, machine.boxMap().node(NodeId::Start));
    }

    void follow(const Machine& machine, const Node& node) {
        int followed = 0;
        for (int branch = 0; branch < node.branches; ++branch) {
            if (!node.opensBox() || machine.count(node.beadOf(branch)) > 0) {
                follow(machine, machine.boxMap().node(node.next[branch]));
                ++followed;
            }
        }
        if (node.opensBox()) {
            opened[indexOf(node.box)] = true;
        }
        if (followed == 0) {
            score.add(node.opensBox() ? Value::Loss : node.value);
        }
    }

    Score score;
    std::vector<bool> opened;
};

std::pair<std::int64_t, int> waysAndBoxes(const Brain& brain) {
    const Ways ways(brain.machine());
    return {ways.toBeatIt(), ways.boxesInReach()};
}

} // namespace

class WaysTest : public QObject {
    Q_OBJECT

private slots:
    void countsTheClassicMachinesWays() {
        using Figures = std::pair<std::int64_t, int>;
        QCOMPARE(waysAndBoxes(Brain()), Figures(51, 24));
        QCOMPARE(Enumeration(Machine()).score.wins, 50);
        QCOMPARE(waysAndBoxes(taught("a1-a2 b3-b2 c1-c2")), Figures(39, 23));
        QCOMPARE(waysAndBoxes(taught("a1-a2 b3-b2 c1-c2\na1-a2 c3-c2 a2xb3")), Figures(19, 20));
    }

    void everyWinKnocksAFlagDownUntilSixteenBoxesAreLeft() {
        for (int seed = 0; seed < 50; ++seed) {
            const Brain brain = trained({}, {OpponentKind::Random, std::nullopt}, seed);
            Machine machine;
            for (int number = 1; number <= brain.games(); ++number) {
                const std::int64_t before = Ways(machine).toBeatIt();
                machine.learn(brain.gameLog().game(number));
                QCOMPARE(Ways(machine).toBeatIt() < before,
                         brain.valueOfGame(number) == Value::Loss);
            }
            const Ways ways(machine);
            int beads = 0;
            for (const BoxId box : machine.boxMap().boxIds()) {
                beads += ways.reaches(box) ? machine.total(box) : 0;
            }
            QCOMPARE((QList<qint64>{ways.toBeatIt(), ways.boxesInReach(), beads,
                                    Enumeration(machine).score.games()}),
                     (QList<qint64>{0, 16, 29, 38}));
        }
    }

    void agreesWithPlainEnumerationForEverySetup() {
        for (const Setup& setup : allSetups()) {
            const Brain brain = trained(setup, {OpponentKind::Perfect, 2000}, 31);
            for (const int games : {std::min(15, brain.games()), brain.games()}) {
                const Machine machine = brain.after(games).machine();
                const Enumeration plain(machine);
                const Ways ways(machine);
                QVERIFY2(ways.toBeatIt() == plain.score.losses, qPrintable(Keywords::of(setup)));
                for (const BoxId box : machine.boxMap().boxIds()) {
                    QCOMPARE(ways.reaches(box), plain.opened[indexOf(box)]);
                }
            }
            QCOMPARE(brain.isUnbeatable(), Ways(brain.machine()).toBeatIt() == 0);
        }
    }

    void showsHowEveryBeadWinsOrLosesByForce() {
        for (const Setup& setup :
             {Setup(), Setup{pawns::variant({3, 4}), pawns::white, BoxSet::Folded}}) {
            const BoxMap& map = BoxMap::of(setup);
            for (const BoxId box : map.boxIds()) {
                for (const Bead bead : map.beadsOf(box)) {
                    PositionId position = map.box(box).label;
                    for (const Move move : forcedLine(map.graph(), position, map.arrow(bead))) {
                        position = map.graph().after(position, move);
                        QCOMPARE(valueFor(setup.side, map.graph().result(position)),
                                 map.valueOf(bead));
                    }
                    QVERIFY(map.graph().isEnd(position));
                }
            }
        }
        const BoxMap& classic = BoxMap::of({});
        const Line line =
            forcedLine(classic.graph(), classic.box(boxNumber(1)).label, moveFrom("c3-c2"));
        QVERIFY(line.size() == 2 && line.back() == moveFrom("a2xb3"));
    }

    void remembersWhichGamesAPersonPlayed() {
        Brain brain;
        Game game = WrittenGame::readNext(brain, u"a1-a2 b3xa2 b1-b2 a2-a1");
        for (const bool byPerson : {true, true, true, false, false, true, false}) {
            game.setByPerson(byPerson);
            brain.record(game);
        }
        const QString file = DocumentFile::writeBrain({brain});
        VERIFY_CONTAINS(file, R"("playedByPerson": "1-3 6")");
        QVERIFY(DocumentFile::readBrain(file).brain == brain);
        QCOMPARE(DocumentFile::readBrain(file).brain.scoreAgainstPeople().games(), 4);
        for (const char* ranges : {"1-3 8", "3-1", "1-3 2", "0", "many", "1-2-3"}) {
            VERIFY_CONTAINS(
                refusalOf([&] { DocumentFile::readBrain(QString(file).replace("1-3 6", ranges)); }),
                "playedByPerson: \"");
        }
    }
};

TEST_SUITE(WaysTest)
#include "ways_test.moc"
