#include "core/analysis/solution.h"
#include "tests/support/games.h"

using namespace hexapawn;
using namespace hexapawn::pawns;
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
            count(position.after(unpack(move)), length + 1);
        }
    }
};

Position positionAfter(const QString& moves) {
    Position position;
    for (const QString& move : moves.split(' ', Qt::SkipEmptyParts)) {
        position = position.after(pawnMove(move));
    }
    return position;
}

/// One that can come up on 3×3 with Black to move.
Position positionOf(const QString& text) {
    for (int index = 0;; ++index) {
        const Position position = positionAt(*variant(), static_cast<PositionId>(index));
        if (position.text() == text.toStdString() && position.toMove() == black) {
            return position;
        }
    }
}

QString listed(const Moves& moves) {
    QStringList texts;
    for (const Move move : moves) {
        texts << spelled(move);
    }
    return texts.join(' ');
}

int beadCount(const BoxMap& map) {
    int beads = 0;
    for (const BoxId box : map.boxIds()) {
        beads += map.box(box).arrows.size();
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
        const Position position = positionOf("..B/BW./...").mirrored();
        QCOMPARE(position.text(), "B../.WB/...");
        QVERIFY(!position.ending());
        QCOMPARE(listed(position.legalMoves()), "a3-a2 a3xb2 c2-c1");
    }

    void reportsTheFirstEndingThatHolds() {
        QCOMPARE(positionAfter("a1-a2 c3-c2 a2xb3").ending(), Ending::FarRank);
        QCOMPARE(positionAfter("a1-a2 b3-b2 c1-c2").ending(), Ending::Blocked);

        const auto wide = [](const QString& game) {
            const Machine machine({variant({3, 4}), black, BoxSet::All});
            return positionAt(*variant({3, 4}), WrittenGame::readSoFar(machine, game).position());
        };
        QCOMPARE(wide("a1-a2 b4-b3 a2xb3 a4xb3 c1-c2 c4-c3 c2xb3 c3-c2 b1xc2").ending(),
                 Ending::AllCaptured);
        QCOMPARE(positionAfter("a1-a2 b3-b2 c1xb2 c3-c2 b1xc2 a3xb2 a2-a3").ending(),
                 Ending::FarRank);
    }

    void namesTheFaultOfAMove() {
        const auto fault = [](const char* before, const char* move) {
            return positionAfter(before).faultOf(pawnMove(move));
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

    void derivesGardnersBoxes() {
        const BoxMap& map = BoxMap::of({});
        QStringList rows{"box\tturn\tposition\tarrows\tlosing_arrows\tmirror_twin"};
        int losingBeads = 0;
        for (const BoxId id : map.boxIds()) {
            const Box& box = map.box(id);
            Moves losing;
            for (const Bead bead : map.beadsOf(id)) {
                if (map.valueOf(bead) == Value::Loss) {
                    losing.append(map.arrow(bead));
                }
            }
            losingBeads += losing.size();
            rows << QStringList{QString::number(map.numberOf(id)),
                                QString::number(box.turn),
                                map.textOf(id),
                                listed(box.arrows),
                                listed(losing),
                                box.twin == BoxId::None ? ""
                                                        : QString::number(map.numberOf(box.twin))}
                        .join('\t');
        }
        const QString expected = contentOf(dataFile("classic-boxes.tsv")).replace('\r', "");
        QCOMPARE(rows, expected.split('\n', Qt::SkipEmptyParts));
        QCOMPARE(beadCount(map), 55);
        QCOMPARE(losingBeads, 19);
    }

    void opensTheExactBoxAmongTwins() {
        const Machine machine;
        const auto boxAfter = [&](const QString& moves) {
            const BoxMap& map = machine.boxMap();
            return map.numberOf(map.node(map.nodeOf(WrittenGame::readSoFar(machine, moves))).box);
        };
        QCOMPARE(boxAfter("b1-b2 a3xb2 a1xb2"), 11);
        QCOMPARE(boxAfter("b1-b2 a3xb2 c1xb2"), 12);
        QCOMPARE(boxAfter("a1-a2 c3-c2 b1-b2"), 10);
        QCOMPARE(boxAfter("c1-c2 a3-a2 b1-b2"), 10);
    }

    void countsOtherBoardsAndBoxSets() {
        const auto figures = [](BoardSize board) {
            const Solution solution = solve(variant(board));
            return std::tuple(solution.positions, solution.completeGames, solution.result,
                              solution.foldedBoxes[indexOf(black)],
                              solution.foldedBoxes[indexOf(white)]);
        };
        QVERIFY(figures({3, 3}) == std::tuple(135, 134, winFor(black), 19, 18));
        QVERIFY(figures({4, 4}) == std::tuple(20'286, 2'330'356, winFor(white), 2'791, 2'943));
        QCOMPARE(BoxMap::of({.boxes = BoxSet::All}).boxCount(), 37);
        QCOMPARE(beadCount(BoxMap::of({.boxes = BoxSet::Folded})), 47);
    }

    void buildsSoundTablesForEverySetup() {
        for (const Setup& setup : allSetups()) {
            if (setup.rule != Rule::KeepLast || setup.boxes == BoxSet::Classic) {
                continue;
            }
            const BoxMap& map = BoxMap::of(setup);
            std::vector<int> longestWay(map.nodeCount());
            for (int index = 0; index < map.nodeCount(); ++index) {
                const auto id = static_cast<NodeId>(index);
                const Node& node = map.node(id);
                const Position position = positionAt(*setup.variant, map.position(id));
                QCOMPARE(node.branches, position.legalMoves().size());
                for (int branch = 0; branch < node.branches; ++branch) {
                    const NodeId next = node.next[branch];
                    QVERIFY(next > id && positionAt(*setup.variant, map.position(next)) ==
                                             position.after(unpack(node.moves[branch])));
                    longestWay[indexOf(next)] =
                        std::max(longestWay[indexOf(next)], longestWay[index] + 1);
                }
            }
            QVERIFY(std::ranges::max(longestWay) <= maxTurns);
            QVERIFY(std::ranges::is_sorted(map.boxIds(), {}, [&](BoxId box) {
                return std::pair(map.box(box).turn, map.textOf(box));
            }));
            QVERIFY(setup.boxes == BoxSet::All || std::ranges::all_of(map.boxIds(), [&](BoxId box) {
                        const Position label = positionAt(*setup.variant, map.box(box).label);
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

TEST_SUITE(RulesTest)
#include "rules_test.moc"
