#include "core/formats/keywords.h"
#include "tests/support/games.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

Session playAtRandom(Session session, Generator& player, int games) {
    while (session.brain->games() < games && !session.brain->standstill()) {
        session = startGame(session).session;
        while (!session.game.isOver()) {
            const Moves moves = session.brain->table().moves(session.game.node());
            session =
                playMove(session, moves[player.below(moves.size())], player.below(9) > 0).session;
        }
    }
    return session;
}

} // namespace

Q_DECLARE_METATYPE(Setup)

/// Each property is checked for every board, side, box set and rule.
class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<Setup>("setup");
        for (const Setup& setup : allSetups()) {
            QTest::newRow(qPrintable(Keywords::of(setup))) << setup;
        }
    }

    void learningKeepsItsInvariants() {
        QFETCH_GLOBAL(const Setup, setup);
        const Brain brain = trained(setup, {OpponentKind::Perfect, 3000}, 11);
        QVERIFY(brain.jar().count > 0);
        const auto records = beadRecordsOf(brain);
        for (const BoxId box : brain.table().boxIds()) {
            QVERIFY(setup.rule != Rule::KeepLast || brain.machine().total(box) > 0);
            for (const Bead bead : brain.table().beadsOf(box)) {
                const int count = brain.machine().count(bead);
                const BeadRecord& record = records[indexOf(box)][indexOf(bead.marker)];
                QVERIFY(count >= 0 &&
                        count == setup.startingBeads() + record.added - record.removed);
                QVERIFY(setup.rule == Rule::Reward || !brain.table().winsByForce(bead) ||
                        count == 1);
            }
        }
        QCOMPARE(brain.isUnbeatable(), BestPlay(brain.machine()).chanceAt(NodeId::Start) == 0);
    }

    void savingAndLoadingGiveTheSameState() {
        QFETCH_GLOBAL(const Setup, setup);
        Generator player(12);
        const Session session =
            playAtRandom({std::make_shared<Brain>(setup), Generator(~0ULL)}, player, 40);
        const StoredBrain loaded =
            BrainFile::read(BrainFile::write({*session.brain, session.generator}));
        QVERIFY(loaded.brain == *session.brain);
        QCOMPARE(loaded.generator, session.generator);
    }

    void anEarlierSessionPlaysOnAsItDidBefore() {
        QFETCH_GLOBAL(const Setup, setup);
        Generator player(13);
        const Session earlier = playAtRandom({std::make_shared<Brain>(setup)}, player, 5);
        Generator samePlayer = player;
        const Session first = playAtRandom(earlier, player, 15);
        const Session second = playAtRandom(earlier, samePlayer, 15);
        QCOMPARE(earlier.brain->games(), 5);
        QVERIFY(*first.brain == *second.brain && first.generator == second.generator);
    }

    void rewindingEqualsAFreshReplay() {
        QFETCH_GLOBAL(const Setup, setup);
        const Brain brain = trained(setup, {OpponentKind::Random, 600}, 14);
        Brain replayed(setup);
        for (int number = 1; number <= brain.games(); ++number) {
            WrittenGame::learn(replayed,
                               WrittenGame::write(brain.table(), brain.history().game(number)));
            QVERIFY(number % 64 != 1 || brain.after(number) == replayed);
        }
        QVERIFY(brain == replayed);
    }

    void aMirroredGameLearnsTheSame() {
        QFETCH_GLOBAL(const Setup, setup);
        const PlayTable& table = PlayTable::of(setup);
        Generator generator(15);
        const Machine fresh(setup);
        for (int round = 0; round < 30; ++round) {
            const Game game = Opponent(OpponentKind::Random).play(fresh, generator);
            QStringList mirrored;
            for (const Move move : game.moves(table)) {
                mirrored << textOf(table.board().mirrored(move));
            }
            const Game image = WrittenGame::readSoFar(fresh, mirrored.join(' '));
            QCOMPARE(image.ending(table), game.ending(table));
            const Lesson lesson = Machine(fresh).learn(game);
            const Lesson imageLesson = Machine(fresh).learn(image);
            QCOMPARE(imageLesson.size(), lesson.size());
            for (int change = 0; change < lesson.size(); ++change) {
                // Where both images of a move have an arrow, the image's bead learns instead.
                const Bead bead = lesson[change].bead;
                const Bead imageBead = imageLesson[change].bead;
                const Position& label = table.box(bead.box).position;
                const bool hasBothImages =
                    setup.boxes == BoxSet::All ||
                    (setup.boxes == BoxSet::Folded && label == label.mirrored());
                QCOMPARE(table.box(imageBead.box).position,
                         hasBothImages ? label.mirrored() : label);
                QCOMPARE(table.arrow(imageBead), hasBothImages
                                                     ? table.board().mirrored(table.arrow(bead))
                                                     : table.arrow(bead));
            }
        }
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "properties_test.moc"
