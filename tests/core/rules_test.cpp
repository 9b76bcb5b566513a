#include "core/analysis/solution.h"
#include "tests/support/games.h"

using namespace hexapawn;
using namespace hexapawn::pawns;
using namespace hexapawn::test;

namespace {

struct GameCount {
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

QString listed(const auto& moves) {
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

namespace {

/// A position is a number, and a function lists where it leads.
class CountingRules : public Rules {
public:
    explicit CountingRules(std::function<std::vector<int>(int)> successors)
        : m_successors(std::move(successors)) {}

    [[nodiscard]] PositionCode start() const override { return {}; }
    [[nodiscard]] std::vector<Move> moves(PositionCode position) const override {
        std::vector<Move> all(m_successors(static_cast<int>(position)).size());
        std::ranges::generate(all, [index = 0]() mutable { return static_cast<Move>(index++); });
        return all;
    }
    [[nodiscard]] PositionCode after(PositionCode position, Move move) const override {
        return static_cast<PositionCode>(
            m_successors(static_cast<int>(position)).at(static_cast<int>(move)));
    }
    [[nodiscard]] Result result(PositionCode /*position*/) const override { return Result::Draw; }

private:
    std::function<std::vector<int>(int)> m_successors;
};

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void aGraphRefusesRulesBeyondItsLimits() {
        const auto refusalFor = [](const std::function<std::vector<int>(int)>& successors) {
            const CountingRules rules(successors);
            return refusalOf([&] { GameGraph::of(&rules).result(); });
        };
        const auto line = [](int turns) {
            return
                [turns](int at) { return at < turns ? std::vector{at + 1} : std::vector<int>(); };
        };
        const auto tree = [](int positions) {
            return [positions](int at) {
                std::vector next{(2 * at) + 1, (2 * at) + 2};
                std::erase_if(next, [&](int each) { return each >= positions; });
                return next;
            };
        };

        QCOMPARE(refusalFor(line(maxTurns)), "");
        VERIFY_CONTAINS(refusalFor(line(maxTurns + 1)), "more than 30 turns");
        VERIFY_CONTAINS(refusalFor(line(1'000'000)), "more than 30 turns");
        // The long way leads through positions that a short way has found already.
        VERIFY_CONTAINS(refusalFor([&](int at) {
                            return at == 0 ? std::vector{11, 1} : line(maxTurns + 1)(at);
                        }),
                        "more than 30 turns");
        QCOMPARE(refusalFor(tree(GameGraph::maxPositions)), "");
        VERIFY_CONTAINS(refusalFor(tree(GameGraph::maxPositions + 1)),
                        "more than 65,535 positions");
        VERIFY_CONTAINS(refusalFor([](int at) { return std::vector{(at + 1) % 4}; }),
                        "can come twice");
        VERIFY_CONTAINS(
            refusalFor([&](int at) { return at == 0 ? std::vector{1, 2} : line(3)(at); }),
            "either side to move");
        VERIFY_CONTAINS(
            refusalFor([](int at) { return std::vector<int>(at == 0 ? maxMoves + 1 : 0, 1); }),
            "more than 9 moves");
    }
    void countsEveryGame() {
        GameCount census;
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
