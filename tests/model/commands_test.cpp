#include "core/games/nim/nim.h"
#include "tests/support/model_fixture.h"

#include <QTemporaryDir>
#include <QThread>

using namespace hexapawn;
using namespace hexapawn::test;

/// Undo, playback, input, rewind and training, with no window.
class CommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;
    std::unique_ptr<ModelFixture> m_model;

private slots:
    void init() {
        m_model.reset();
        m_home = std::make_unique<QTemporaryDir>();
        m_model = std::make_unique<ModelFixture>(m_home->filePath("data"), seedFor(shortWin));
    }

    void undoesAMoveWithItsReply() {
        const QByteArray before = stateOf(m_model->history.session());
        m_model->play("a1-a2");
        QCOMPARE(spelled(m_model->scene().game), "a1-a2 b3-b2");
        m_model->history.undo();
        QCOMPARE(stateOf(m_model->history.session()), before);
        m_model->play("b1-b2");
        QVERIFY(!m_model->history.canRedo());
    }

    void forgetsTheOldestSteps() {
        for (int step = 0; step < 600; ++step) {
            m_model->play("a1-a2");
            m_model->input.newGame();
        }
        std::size_t undone = 0;
        for (; m_model->history.canUndo(); ++undone) {
            m_model->history.undo();
        }
        QCOMPARE(undone, UndoHistory::maxUndoSteps);
    }

    void changesTheStateBeforeShowingIt() {
        Playback& playback = m_model->playback;
        playback.setSpeed(Speed::Normal);
        m_model->play("a1-a2");
        QCOMPARE(m_model->history.session().game.turns(), 2);
        QCOMPARE(m_model->scene().game.turns(), 1);
        m_model->input.move(moveFrom("b1-b2"));
        QCOMPARE(m_model->history.session().game.turns(), 2);
        playback.advance(100);
        QVERIFY(m_model->scene().progress > 0 && m_model->scene().progress < 1);
        playback.skip();
        QVERIFY(m_model->scene().takesMoves() && playback.isFinished());
    }

    void keepsAnAnnouncementLongerThanARemark() {
        Playback& playback = m_model->playback;
        playback.setSpeed(Speed::Normal);
        m_model->play("a1-a2");
        playback.say(HandsOnChosen());
        playback.skipEvent();
        QVERIFY(playback.remark() == nullptr);
        playback.announce(HandsOnChosen());
        playback.skip();
        QVERIFY(playback.remarkOf<HandsOnChosen>() != nullptr);
        m_model->history.undo();
        QVERIFY(playback.remark() == nullptr);
    }

    void waitsForChoresOnlyWhereBoxesCanBeSearched() {
        m_model->input.setHandsOn(true);
        m_model->play("a1-a2");
        m_model->input.pick(boxNumber(2), std::nullopt);
        QCOMPARE(m_model->playback.remarkOf<WrongPick>()->box, boxNumber(2));
        m_model->input.pick(boxNumber(1), std::nullopt);
        QVERIFY(m_model->scene().phase == Phase::Shake && m_model->scene().waitsForChore);

        m_model->use(Brain({pawns::variant({4, 4}), pawns::white, BoxSet::Folded}));
        QVERIFY(!m_model->playback.isHandsOn() && m_model->scene().takesMoves());
        m_model->use(Brain());
        QVERIFY(m_model->playback.isHandsOn());
    }

    void hintsAtTheBestMove() {
        m_model->input.askForHint();
        QCOMPARE(m_model->playback.remarkOf<Hint>()->move, moveFrom("b1-b2"));
        QCOMPARE(m_model->playback.remarkOf<Hint>()->chance, 7.0 / 8);
    }

    void playsOnFromThePlayersLastChoice() {
        m_model->use(taught("b1-b2 a3xb2 c1xb2 c3xb2 a1xb2"));
        m_model->rewind.showGame(1);
        QCOMPARE(m_model->rewind.playOn().brain()->games(), 1);
        m_model->rewind.stepBack();
        QCOMPARE(spelled(m_model->rewind.playOn().game), "b1-b2 a3xb2 c1xb2 c3xb2");
        m_model->rewind.stepBack();
        m_model->rewind.stepBack();
        m_model->rewind.stepBack();
        QCOMPARE(spelled(m_model->rewind.playOn().game), "b1-b2 a3xb2");
        QCOMPARE(m_model->brain().games(), 1);
    }

    void aGameThatTheFirstMoveEndsObeysPausedLearning() {
        // Taking all three sticks loses at once.
        const Setup setup{nim::variant({3, 3, false}), Side::First, BoxSet::Folded};
        m_model->input.setTeaches(false);
        m_model->history.replace(m_model->freshStart(setup));
        for (int game = 0; game < 20; ++game) {
            m_model->input.newGame();
        }
        m_model->trainer.start({.opponent = OpponentKind::Random, .games = 1, .teaches = false},
                               Showing::ResultOnly);
        QTRY_VERIFY(!m_model->trainer.isRunning());
        QVERIFY(m_model->brain().score().losses > 1);
        QCOMPARE(changedBeads(m_model->brain().machine()), QStringList());
    }

    void trainsInAWorkerAndCommitsAtTheEnd() {
        m_model->use(Brain(), 5);
        m_model->trainer.start({}, Showing::ResultOnly);
        QVERIFY(m_model->trainer.isRunning() && m_model->brain().games() == 0);
        QTRY_VERIFY(!m_model->trainer.isRunning());
        QVERIFY(m_model->brain() == trained({}, {}, 5));
        QCOMPARE(m_model->playback.remarkOf<GamesTrained>()->score, m_model->brain().score());
    }

    void dropsARunThatSomethingElseInterrupts() {
        for (const Showing showing : {Showing::ResultOnly, Showing::EveryGame}) {
            m_model->trainer.start({OpponentKind::Random, 50}, showing);
            QThread::msleep(50); // An unwatched run has finished, and not yet reported.
            m_model->use(Brain());
            QVERIFY(!m_model->trainer.isRunning());
            QTest::qWait(100);
            QCOMPARE(m_model->brain().games(), 0);
        }
    }
};

TEST_SUITE(CommandsTest)
#include "commands_test.moc"
