#include "app/cli/duel_command.h"
#include "core/disk/documents_on_disk.h"
#include "core/formats/keywords.h"
#include "core/play/duel.h"
#include "tests/support/games.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

Session playAtRandom(Session session, Generator& player, int games) {
    while (session.brain()->games() < games && !session.brain()->cannotPlay()) {
        session = startGame(session, true).session;
        while (!session.game.isOver()) {
            const Moves& moves = session.variant->graph().moves(session.game.position());
            const Move move = moves[player.below(moves.size())];
            const bool teaches = player.below(9) > 0;
            session = withReplies(playMove(session, move, teaches), teaches).session;
        }
    }
    return session;
}

} // namespace

Q_DECLARE_METATYPE(Setup)

/// Each property is checked for every game, board, side, box set and rule.
class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<Setup>("setup");
        for (const auto& setups : {allSetups(), setupsOfOtherGames()}) {
            for (const Setup& setup : setups) {
                QTest::newRow(qPrintable(Keywords::of(setup))) << setup;
            }
        }
    }

    void learningKeepsItsInvariants() {
        QFETCH_GLOBAL(const Setup, setup);
        const Brain brain = trained(setup, {OpponentKind::Perfect, 3000}, 11);
        QVERIFY(brain.jar().count > 0);
        const auto records = beadRecordsOf(brain).result();
        for (const BoxId box : brain.boxMap().boxIds()) {
            QVERIFY(setup.rule.canEmptyABox() || brain.machine().total(box) > 0);
            for (const Bead bead : brain.boxMap().beadsOf(box)) {
                const int count = brain.machine().count(bead);
                const BeadRecord& record = records[indexOf(box)][indexOf(bead.marker)];
                QVERIFY(count >= 0 &&
                        count == setup.rule.startingBeads(brain.boxMap().box(box).turn) +
                                     record.added - record.removed);
                QVERIFY(setup.rule.rewards() || brain.boxMap().valueOf(bead) == Value::Loss ||
                        count == 1);
            }
        }
        QCOMPARE(brain.isUnbeatable(), BestPlay(brain.machine()).chanceAt(NodeId::Start) == 0);
    }

    void savingAndLoadingGiveTheSameState() {
        QFETCH_GLOBAL(const Setup, setup);
        Generator player(12);
        const Session session =
            playAtRandom(Session(std::make_shared<Brain>(setup), Generator(~0ULL)), player, 40);
        const StoredBrain loaded = DocumentFile::readBrain(
            DocumentFile::writeBrain({*session.brain(), session.generator}));
        QVERIFY(loaded.brain == *session.brain());
        QCOMPARE(loaded.generator, session.generator);
    }

    void anEarlierSessionPlaysOnAsItDidBefore() {
        QFETCH_GLOBAL(const Setup, setup);
        Generator player(13);
        const Session earlier = playAtRandom(Session(std::make_shared<Brain>(setup)), player, 5);
        Generator samePlayer = player;
        const Session first = playAtRandom(earlier, player, 15);
        const Session second = playAtRandom(earlier, samePlayer, 15);
        QCOMPARE(earlier.brain()->games(), 5);
        QVERIFY(*first.brain() == *second.brain() && first.generator == second.generator);
    }

    void anOpponentInItsSeatPlaysAsInTraining() {
        QFETCH_GLOBAL(const Setup, setup);
        for (const auto kind : {OpponentKind::Random, OpponentKind::Perfect, OpponentKind::Coach}) {
            Session session(std::make_shared<Brain>(setup), Generator(16), kind);
            for (int game = 0; game < 4; ++game) {
                session = startGame(session, true).session;
            }
            QVERIFY(*session.brain() == trained(setup, {kind, 4}, 16));
        }
    }

    void rewindingEqualsAFreshReplay() {
        QFETCH_GLOBAL(const Setup, setup);
        const Brain brain = trained(setup, {OpponentKind::Random, 600}, 14);
        Brain replayed(setup);
        for (int number = 1; number <= brain.games(); ++number) {
            replayed.record(WrittenGame::readNext(
                replayed, WrittenGame::write(setup, brain.gameLog().game(number))));
            QVERIFY(number % 64 != 1 || brain.after(number) == replayed);
        }
        QVERIFY(brain == replayed);
    }

    void updatedOddsEqualNewOnesToTheLastBit() {
        QFETCH_GLOBAL(const Setup, setup);
        const Brain brain = trained(setup, {OpponentKind::Perfect, 120}, 17);
        Machine machine(setup);
        LiveOdds live(machine);
        BestPlay best(machine);
        for (int number = 1; number <= brain.games(); ++number) {
            const Lesson lesson = machine.learn(brain.gameLog().game(number));
            live.update(machine, lesson);
            best.update(machine, lesson);
            QVERIFY(number % 20 != 0 || live.odds() == oddsOf(machine));
        }
        const BestPlay fresh(machine);
        for (int index = 0; index < machine.boxMap().nodeCount(); ++index) {
            const auto node = static_cast<NodeId>(index);
            QVERIFY(best.chanceAt(node) == fresh.chanceAt(node) &&
                    best.drawChanceAt(node) == fresh.drawChanceAt(node));
        }
    }

    void inADuelEachLearnsFromItsOwnResult() {
        QFETCH_GLOBAL(const Setup, setup);
        std::array brains{Brain(setup),
                          Brain(Setup::of(setup.variant, other(setup.side), Rule::Resign))};
        std::ranges::sort(brains, {}, [](const Brain& brain) { return brain.setup().side; });
        Training duel(duelOf(brains[0], brains[1], Generator(18)), {.games = 150});
        std::array alone{brains[0].machine(), brains[1].machine()};
        for (int number = 0; !duel.end(); ++number) {
            const bool wasSettled = number % 10 == 0 && isSettled(duel.session());
            const Game game = duel.playGame();
            for (const Side side : bothSides) {
                Machine& machine = alone.at(indexOf(side));
                const Lesson lesson =
                    machine.learn(machine.boxMap().beadsPickedIn(game), game.valueFor(side));
                QVERIFY(!wasSettled || lesson.empty());
            }
        }
        const Session after = duel.session();
        for (const Side side : bothSides) {
            const Brain& brain = *after.machineAt(side)->brain;
            QVERIFY(brain.machine() == alone.at(indexOf(side)));
            QVERIFY(DocumentFile::readBrain(DocumentFile::writeBrain({brain})).brain == brain);
        }

        // A file has their own games and the shared ones apart.
        Training again(
            after.with(std::make_shared<Brain>(trained(setup, {OpponentKind::Random, 2}, 1))),
            {.games = 5});
        again.playToEnd();
        for (const Session& written : {after, again.session()}) {
            const Contents read =
                DocumentFile::read(DocumentFile::write({written}).result()).result().contents;
            QVERIFY(haveSameGames(read, written) &&
                    std::get<Session>(read).generator == written.generator);
        }
    }

    void aMirroredGameLearnsTheSame() {
        QFETCH_GLOBAL(const Setup, setup);
        if (&setup.variant->family() != &pawns::family()) {
            QSKIP("The images of noughts and crosses are tested with that game, and Nim has none.");
        }
        const BoxMap& map = BoxMap::of(setup);
        Generator generator(15);
        const Machine fresh(setup);
        for (int round = 0; round < 30; ++round) {
            const Game game = Opponent(OpponentKind::Random).play(fresh, generator);
            const GameGraph& graph = map.graph();
            Game mirrored;
            for (const Move move : game.moves()) {
                mirrored.play(graph, graph.image(graph.image(mirrored.position(), pawns::mirror),
                                                 move, pawns::mirror));
            }
            const Game image = WrittenGame::readSoFar(fresh, spelled(mirrored));
            QCOMPARE(image.valueFor(setup.side), game.valueFor(setup.side));
            const Lesson lesson = Machine(fresh).learn(game);
            const Lesson imageLesson = Machine(fresh).learn(image);
            QCOMPARE(imageLesson.size(), lesson.size());
            for (int change = 0; change < lesson.size(); ++change) {
                // Where both images of a move have an arrow, the image's bead learns instead.
                const Bead bead = lesson[change].bead;
                const Bead imageBead = imageLesson[change].bead;
                const PositionId label = map.box(bead.box).label;
                const bool hasBothImages =
                    setup.boxes == BoxSet::All ||
                    (setup.boxes == BoxSet::Folded && label == graph.image(label, pawns::mirror));
                const Symmetry symmetry = hasBothImages ? pawns::mirror : Symmetry::Identity;
                QCOMPARE(map.box(imageBead.box).label, graph.image(label, symmetry));
                QCOMPARE(map.arrow(imageBead), graph.image(label, map.arrow(bead), symmetry));
            }
        }
    }
};

TEST_SUITE(PropertiesTest)
#include "properties_test.moc"
