#include "core/games/catalog.h"
#include "tests/support/child.h"
#include "tests/support/window_fixture.h"

#include <set>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// Shows the brain's game with that number, and gives the milliseconds of each phase.
std::map<Phase, double> lengthsOf(Playback& playback, const Brain& brain, int number) {
    playback.play(replayGame(Session(std::make_shared<Brain>(brain.after(number - 1))),
                             brain.gameLog().game(number))
                      .events,
                  Mode::Play);
    std::map<Phase, double> lengths;
    for (; playback.isMoving(); playback.skipEvent()) {
        lengths[playback.scene().phase] = playback.duration();
    }
    return lengths;
}

} // namespace

class PaceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void hurriesWhatWasSeenThreeTimesAndWaitsForWhatIsNew() {
        const Brain brain =
            taught(QString("a1-a2 b3xa2 b1-b2 a2-a1\n").repeated(4) + "b1-b2 a3-a2 b2xc3");
        Playback playback;
        const double first = lengthsOf(playback, brain, 1)[Phase::Shake];
        QCOMPARE(lengthsOf(playback, brain, 2)[Phase::Shake], first);
        QCOMPARE(lengthsOf(playback, brain, 3)[Phase::Shake], first);
        QVERIFY(lengthsOf(playback, brain, 4)[Phase::Shake] < first / 2);
        auto news = lengthsOf(playback, brain, 5);
        auto again = lengthsOf(playback, brain, 5);
        QVERIFY(news[Phase::Cut] > 2 * again[Phase::Cut] &&
                news[Phase::Shake] == again[Phase::Shake]);
        QVERIFY(lengthsOf(playback, taught(longGame), 1)[Phase::Ending] > again[Phase::Ending]);
        playback.forgetWhatWasSeen();
        QCOMPARE(lengthsOf(playback, brain, 1)[Phase::Shake], first);
    }

    void theSpeedSettingOverridesThePace() {
        const Brain brain = taught(shortWin);
        for (const Speed speed : {Speed::Slow, Speed::Fast}) {
            Playback playback;
            playback.setSpeed(speed);
            const auto first = lengthsOf(playback, brain, 1);
            for (int game = 0; game < 4; ++game) {
                QVERIFY(lengthsOf(playback, brain, 1) == first);
            }
        }
    }

    void noGameAfterTheThirdHasMoreThanTenSeconds() {
        std::vector<Setup> setups{{}, {}, {}, {}, {.rule = Rule::Resign}, {.rule = Rule::Reward}};
        for (const Family* family : catalog::families()) {
            setups.push_back(Setup::usualFor(*family));
        }
        for (int seed = 0; seed < std::ssize(setups); ++seed) {
            PlayModel model;
            model.history.begin(
                model.input.start(Session(std::make_shared<Brain>(setups[seed]), Generator(seed))));
            Child child(model, seed);
            child.playUntilUnbeatable(150);
            QVERIFY2(child.longestAnimation > 3 && child.longestAnimation <= 10,
                     qPrintable(QString::number(child.longestAnimation)));
        }
    }

    void lessMotionShowsEachEventAsOnePicture() {
        WindowFixture ui(seedFor(shortWin));
        ui.actions().preferences.at(static_cast<int>(Preference::LessMotion))->trigger();
        Playback& playback = ui.workspace.playback;
        playback.setSpeed(Speed::Normal);
        std::set<Phase> phases;
        for (const char* move : {"a1-a2", "c1-c2"}) {
            for (ui.workspace.input.move(moveFrom(move)); playback.isMoving();
                 playback.skipEvent()) {
                const QImage first = ui.area().grab().toImage();
                playback.advance(0.8 * playback.duration());
                QVERIFY(ui.area().grab().toImage() == first);
                phases.insert(ui.scene().phase);
            }
        }
        QCOMPARE(phases.size(), 9);
        QVERIFY(Settings(ui.path("settings")).prefers(Preference::LessMotion));
    }
};

TEST_SUITE(PaceTest)
#include "pace_test.moc"
