#include "core/games/catalog.h"
#include "tests/support/model_fixture.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// Runs a watched run by frames, and gives the time of each game's start in seconds; last, that of
/// its end.
std::map<int, double> watchByFrames(PlayModel& model) {
    constexpr double frame = 16;
    std::map<int, double> starts;
    double seconds = 0;
    while (model.trainer.isRunning()) {
        if (model.playback.isMoving()) {
            starts.try_emplace(model.trainer.progress().count, seconds);
            model.playback.advance(frame);
            seconds += frame / 1000;
        } else {
            QTest::qWait(0);
        }
    }
    starts[INT_MAX] = seconds;
    return starts;
}

} // namespace

class WatchingTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameIsQuickerThanTheOneBefore() {
        for (const int games : {1, 5, 6, 7, 23, 1000, 100'000}) {
            const WatchSchedule schedule(games);
            QCOMPARE(qRound(schedule.endOf(1)), 10'000);
            QCOMPARE(qRound(schedule.endOf(games)), std::min(60'000, 10'000 * games));
            for (int game = 2; game <= std::min(games, 1000); ++game) {
                QVERIFY(schedule.endOf(game) - schedule.endOf(game - 1) <=
                        schedule.endOf(game - 1) - schedule.endOf(game - 2) + 1e-6);
                QCOMPARE(schedule.gamesBy(schedule.endOf(game)), game);
            }
        }
    }

    // The frames' time is counted, not the clock's. A busy machine only shortens it.
    void theUsualTrainingOfEveryGameFitsIntoAMinute() {
        for (const Family* family : catalog::families()) {
            const QTemporaryDir folder;
            ModelFixture model(folder.path());
            const Setup setup = Setup::usualFor(*family);
            model.use(Brain(setup), 3);
            const Training atOnce =
                Training::playedToEnd({model.history.session(), TrainingPlan::usualFor(setup)})
                    .result();
            model.playback.setSpeed(Speed::Normal);
            model.trainer.start(TrainingPlan::usualFor(setup), Showing::EveryGame);
            QTRY_VERIFY(model.trainer.timeLeft());
            QVERIFY(model.trainer.timeLeft() > std::chrono::seconds(55));
            const auto starts = watchByFrames(model);
            QVERIFY2(starts.at(2) > 5 && starts.at(INT_MAX) < 66, qPrintable(family->keyword));
            QVERIFY(model.brain() == atOnce.brain());
            model.history.undo();
            QCOMPARE(model.brain().games(), 0);
        }
    }

    void aChosenSpeedShowsEveryGame() {
        const QTemporaryDir folder;
        ModelFixture model(folder.path());
        model.playback.setSpeed(Speed::Normal);
        model.trainer.start({OpponentKind::Random, 400}, Showing::EveryGame);
        QVERIFY(model.trainer.speedsUp());
        model.playback.setSpeed(Speed::Normal);
        QVERIFY(!model.trainer.speedsUp() && model.trainer.timeLeft() > std::chrono::minutes(20));
        model.trainer.speedUp();
        QCOMPARE(model.trainer.timeLeft(), std::chrono::seconds(60));
        model.trainer.stop();

        model.playback.setSpeed(Speed::Fast);
        model.trainer.start({OpponentKind::Random, 30}, Showing::EveryGame);
        QCOMPARE(watchByFrames(model).size(), 31);
    }

    void aProofAmongRushingGamesIsCelebratedOnce() {
        const QTemporaryDir folder;
        ModelFixture model(folder.path());
        int proofs = 0;
        connect(&model, &PlayModel::proved, this, [&] { ++proofs; });
        model.playback.setSpeed(Speed::Normal);
        model.trainer.start({OpponentKind::Random, 20'000}, Showing::EveryGame);
        QVERIFY(watchByFrames(model).size() < 600);
        QVERIFY(model.brain().games() == 20'000 && model.brain().isUnbeatable());
        QCOMPARE(proofs, 1);
    }
};

TEST_SUITE(WatchingTest)
#include "watching_test.moc"
