#include "core/solution.h"
#include "tests/support/games.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

struct Census {
    std::array<int, 8> sequencesByLength{};
    std::array<int, 2> winsBySide{};

    void count(const Position& position, int length) {
        ++sequencesByLength.at(length);
        if (position.ending()) {
            ++winsBySide.at(static_cast<int>(other(position.toMove())));
        }
        for (const Move move : position.legalMoves()) {
            count(position.after(move), length + 1);
        }
    }
};

Position positionAfter(const QString& moves) {
    Position position;
    for (const QString& move : moves.split(' ', Qt::SkipEmptyParts)) {
        position = position.after(moveFrom(move));
    }
    return position;
}

QString spelled(const Moves& moves) {
    QStringList texts;
    for (const Move move : moves) {
        texts << textOf(move);
    }
    return texts.join(' ');
}

int beadCount(const PlayTable& table) {
    int beads = 0;
    for (const BoxId box : table.boxIds()) {
        beads += table.box(box).arrows.size();
    }
    return beads;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void countsEveryGame() {
        Census census;
        census.count(Position(), 0);
        QCOMPARE(census.sequencesByLength, (std::array{1, 3, 10, 28, 56, 70, 64, 20}));
        QCOMPARE(census.winsBySide, (std::array{64, 70}));
    }

    void seesMovesThatOthersMiss() {
        const Position position = Position::fromText("B../.WB/...", Side::Black).value();
        QVERIFY(!position.ending());
        QCOMPARE(spelled(position.legalMoves()), "a3-a2 a3xb2 c2-c1");
    }

    void reportsTheFirstEndingThatHolds() {
        QCOMPARE(positionAfter("a1-a2 c3-c2 a2xb3").ending(), Ending::FarRank);
        QCOMPARE(positionAfter("a1-a2 b3-b2 c1-c2").ending(), Ending::Blocked);
        QCOMPARE(Position::fromText(".../.W./...", Side::Black).value().ending(),
                 Ending::AllCaptured);
        QCOMPARE(Position::fromText(".W./.../...", Side::Black).value().ending(), Ending::FarRank);
    }

    void namesTheFaultOfAMove() {
        const auto fault = [](const char* before, const char* move) {
            return positionAfter(before).faultOf(moveFrom(move));
        };
        QCOMPARE(fault("a1-a2 b3-b2", "a2xc3"), MoveFault::TooFar);
        QCOMPARE(fault("a1-a2 b3-b2", "a2xb2"), MoveFault::NotForward);
        QCOMPARE(fault("a1-a2 c3-c2", "a2xc2"), MoveFault::NotForward);
        QCOMPARE(fault("a1-a2 c3-c2", "a2-a3"), MoveFault::Blocked);
        QCOMPARE(fault("a1-a2 c3-c2", "b1xa2"), MoveFault::OwnPawn);
        QCOMPARE(fault("", "a1xb2"), MoveFault::NothingToCapture);
        QCOMPARE(fault("", "a2-a3"), MoveFault::NoPawn);
        QCOMPARE(fault("", "a3-a2"), MoveFault::EnemyPawn);
        QCOMPARE(fault("", "c1xd2"), MoveFault::OffBoard);
    }

    void refusesMalformedPositions() {
        for (const char* text :
             {"", "BBB", "BBB/.../WW", "BBB/..x/WWW", "BB/../WW", "BBB/..../WW"}) {
            QVERIFY2(!Position::fromText(text, Side::White), text);
        }
    }

    void derivesGardnersBoxes() {
        const PlayTable& table = PlayTable::of({});
        QStringList rows{"box\tturn\tposition\tarrows\tlosing_arrows\tmirror_twin"};
        int losingBeads = 0;
        for (const BoxId id : table.boxIds()) {
            const Box& box = table.box(id);
            Moves losing;
            for (const Bead bead : table.beadsOf(id)) {
                if (!table.winsByForce(bead)) {
                    losing.append(table.arrow(bead));
                }
            }
            losingBeads += losing.size();
            rows << QStringList{QString::number(numberOf(id)),
                                QString::number(box.turn),
                                textOf(box.position),
                                spelled(box.arrows),
                                spelled(losing),
                                box.twin == BoxId::None ? "" : QString::number(numberOf(box.twin))}
                        .join('\t');
        }
        const QString expected = contentOf(dataFile("classic-boxes.tsv")).replace('\r', "");
        QCOMPARE(rows, expected.split('\n', Qt::SkipEmptyParts));
        QCOMPARE(beadCount(table), 55);
        QCOMPARE(losingBeads, 19);
    }

    void opensTheExactBoxAmongTwins() {
        const Machine machine;
        const auto boxAfter = [&](const QString& moves) {
            return numberOf(
                machine.table().node(WrittenGame::readSoFar(machine, moves).node()).box);
        };
        QCOMPARE(boxAfter("b1-b2 a3xb2 a1xb2"), 11);
        QCOMPARE(boxAfter("b1-b2 a3xb2 c1xb2"), 12);
        QCOMPARE(boxAfter("a1-a2 c3-c2 b1-b2"), 10);
        QCOMPARE(boxAfter("c1-c2 a3-a2 b1-b2"), 10);
    }

    void countsOtherBoardsAndBoxSets() {
        const auto figures = [](BoardSize board) {
            const Solution solution = solve(board);
            return std::tuple(solution.positions, solution.completeGames, solution.winner,
                              solution.blackBoxes, solution.whiteBoxes);
        };
        QVERIFY(figures({3, 3}) == std::tuple(135, 134, Side::Black, 19, 18));
        QVERIFY(figures({4, 4}) == std::tuple(20'286, 2'330'356, Side::White, 2'791, 2'943));
        QCOMPARE(PlayTable::of({.boxes = BoxSet::All}).boxCount(), 37);
        QCOMPARE(beadCount(PlayTable::of({.boxes = BoxSet::Folded})), 47);
    }

    void buildsSoundTablesForEverySetup() {
        for (const Setup& setup : allSetups()) {
            if (setup.rule != Rule::KeepLast || setup.boxes == BoxSet::Classic) {
                continue;
            }
            const PlayTable& table = PlayTable::of(setup);
            std::vector<int> longestWay(table.nodeCount());
            for (int index = 0; index < table.nodeCount(); ++index) {
                const auto id = static_cast<NodeId>(index);
                const Moves moves = table.moves(id);
                QCOMPARE(moves.size(), table.position(id).legalMoves().size());
                for (int choice = 0; choice < moves.size(); ++choice) {
                    const NodeId next = table.node(id).next[choice];
                    QVERIFY(next > id &&
                            table.position(next) == table.position(id).after(moves[choice]));
                    longestWay[indexOf(next)] =
                        std::max(longestWay[indexOf(next)], longestWay[index] + 1);
                }
            }
            QVERIFY(std::ranges::max(longestWay) <= maxTurns);
            QVERIFY(std::ranges::is_sorted(table.boxIds(), {}, [&](BoxId box) {
                return std::pair(table.box(box).turn, table.box(box).position.text());
            }));
            QVERIFY(setup.boxes == BoxSet::All ||
                    std::ranges::all_of(table.boxIds(), [&](BoxId box) {
                        const Position& label = table.box(box).position;
                        return label.text() <= label.mirrored().text();
                    }));
        }
    }

    void generatesTheSameNumbersEverywhere() {
        Generator generator(0);
        QCOMPARE(generator.next(), 0xE220A8397B1DCDAFU);
        QCOMPARE(generator.next(), 0x6E789E6AA1B965F4U);
        std::array<int, 3> counts{};
        for (int draw = 0; draw < 30'000; ++draw) {
            ++counts.at(generator.below(3));
        }
        QVERIFY(
            std::ranges::all_of(counts, [](int count) { return std::abs(count - 10'000) < 330; }));
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
