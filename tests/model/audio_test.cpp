#include "tests/support/fake_audio.h"
#include "tests/support/model_fixture.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// A workspace at normal speed, whose time passes only when the test says so.
struct Listener {
    explicit Listener(const Brain& brain = Brain(), const QString& game = shortWin) {
        model.use(brain, seedFor(game, brain));
        model.playback.setSpeed(Speed::Normal);
    }

    QTemporaryDir folder;
    ModelFixture model{folder.filePath("data")};
    FakeAudio fake{model.audio};

    static void playOut(Playback& playback) {
        while (playback.isMoving()) {
            playback.advance(16);
        }
    }
    void playOut(const QString& game) {
        const QStringList moves = game.split(' ');
        for (int turn = 0; turn < moves.size(); turn += 2) {
            model.play(moves[turn]);
            playOut(model.playback);
        }
    }
    void advanceTo(Phase phase) {
        while (model.scene().phase != phase) {
            require(model.playback.isMoving(), "that phase");
            model.playback.advance(16);
        }
    }
    [[nodiscard]] QString heard() const {
        const QStringList names{"rattle", "tray", "clink", "flutter", "cheer", "fanfare"};
        QStringList sounds;
        for (const Cue& cue : std::exchange(fake.loudspeaker->cues, {})) {
            sounds << names.at(static_cast<int>(cue.sound));
        }
        return sounds.join(' ');
    }
};

} // namespace

class AudioTest : public QObject {
    Q_OBJECT

private slots:
    void aWonGameHasItsSoundsInOrderAndNoneIsCutShort() {
        Listener room;
        room.playOut(shortWin);
        QCOMPARE(room.heard(), "rattle tray cheer clink flutter");
        QCOMPARE(room.fake.loudspeaker->stops, 0);
    }

    void aLostGameGetsNoCheer() {
        const QString lost = "a1-a2 b3xa2 c1-c2 a2-a1";
        Listener room(Brain(), lost);
        room.playOut(lost);
        QCOMPARE(room.heard(), "rattle tray rattle tray");
    }

    void theRattleKnowsItsBeadsAndItsLength() {
        for (const auto& [brain, beads] : {std::pair(Brain(), 3), {taught(shortWin), 2}}) {
            Listener room(brain, "a1-a2 b3xa2");
            room.model.play("a1-a2");
            room.advanceTo(Phase::Shake);
            const Cue rattle{Sound::Rattle, room.model.playback.duration(), beads};
            QCOMPARE(room.fake.loudspeaker->cues, {rattle});
        }
    }

    void theBeadClinksWhenItLands() {
        Listener room;
        room.playOut("a1-a2");
        room.model.play("c1-c2");
        room.advanceTo(Phase::Learn);
        std::ignore = room.heard();
        while (room.model.scene().progress < Scene::flightShare) {
            QCOMPARE(room.heard(), "");
            room.model.playback.advance(16);
        }
        QCOMPARE(room.heard(), "clink");
    }

    void aRewardDoesNotClink() {
        Setup setup;
        setup.rule = LearningRule(Rule::Reward);
        const QString lost = "a1-a2 b3xa2 c1-c2 a2-a1";
        Listener room(Brain(setup), lost);
        room.playOut(lost);
        QVERIFY(!room.model.scene().lesson.empty());
        QCOMPARE(room.heard(), "rattle tray rattle tray");
    }

    void skippingStopsTheSoundAndPlaysNoneOfTheRest() {
        Listener room;
        room.model.play("a1-a2");
        room.advanceTo(Phase::Shake);
        room.model.playback.skip();
        QCOMPARE(room.fake.loudspeaker->stops, 1);
        QCOMPARE(room.heard(), "rattle");
    }

    void aChangeOfSpeedDoesNotRepeatASound() {
        Listener room;
        room.model.play("a1-a2");
        room.advanceTo(Phase::Shake);
        room.model.playback.advance(16);
        room.model.playback.setSpeed(Speed::Slow);
        QCOMPARE(room.heard(), "rattle");
        QCOMPARE(room.fake.loudspeaker->stops, 0);
    }

    void aBoxRattlesOnlyOnceTheHandShakesIt() {
        Listener room;
        room.model.input.setHandsOn(true);
        room.playOut("a1-a2");
        room.model.playback.finishChore();
        room.advanceTo(Phase::Shake);
        QCOMPARE(room.heard(), "");
        room.model.playback.finishChore();
        QCOMPARE(room.heard(), "rattle");
    }

    void onlyUnhurriedTrainingIsHeard() {
        for (const Speed speed : {Speed::Normal, Speed::Fast, Speed::VeryFast, Speed::Instant}) {
            Listener room;
            room.model.playback.setSpeed(speed);
            room.model.trainer.start(TrainingPlan::usualFor({}), Showing::EveryGame);
            Listener::playOut(room.model.playback);
            const QString heard = room.heard();
            QCOMPARE(heard.startsWith("rattle tray"), speed == Speed::Normal);
            QCOMPARE(heard.isEmpty(), speed != Speed::Normal);
            QVERIFY(!heard.contains("cheer"));
        }
    }

    void theFanfareIsForAProofButNotOneFromFastTraining() {
        Listener room;
        room.model.trainer.start(TrainingPlan::usualFor({}), Showing::ResultOnly);
        QTRY_VERIFY(room.model.scene().phase == Phase::Proof);
        QCOMPARE(room.heard(), "");

        const SharedBrain unbeatable = room.model.history.session().brain();
        room.model.use(Brain());
        room.model.input.learn(unbeatable);
        QCOMPARE(room.heard(), "fanfare");
    }

    void aDuelIsHeard() {
        Listener room;
        room.model.show(PageId::Duel);
        room.model.duel.trainer.start({.games = 1}, Showing::EveryGame);
        Listener::playOut(room.model.duel.playback);
        QVERIFY(room.heard().startsWith("rattle tray rattle tray"));
    }

    void mutingStopsTheSoundAndAllThatFollow() {
        Listener room;
        room.model.play("a1-a2");
        room.advanceTo(Phase::Shake);
        room.model.audio.setMuted(true);
        QCOMPARE(room.fake.loudspeaker->stops, 1);
        Listener::playOut(room.model.playback);
        room.playOut("c1-c2");
        QCOMPARE(room.heard(), "rattle");
    }

    void wordsAreReadInTheWindowsLanguageUntilThatIsTurnedOff() {
        Listener room;
        Audio& audio = room.model.audio;
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale(QLocale::German));
        audio.read("Eins");
        audio.setReadsAloud(true);
        audio.setMuted(true);
        audio.read("Zwei");
        room.fake.voice->stops = 0;
        audio.setReadsAloud(false);
        audio.read("Drei");
        QCOMPARE(room.fake.voice->said, {"Zwei"});
        QCOMPARE(room.fake.voice->language, QLocale::German);
        QCOMPARE(room.fake.voice->stops, 1);
    }

    void bothChoicesAreRemembered() {
        const QTemporaryDir folder;
        for (const bool choice : {true, false}) {
            ModelFixture before(folder.filePath("data"));
            QCOMPARE(before.audio.isMuted(), !choice);
            QCOMPARE(before.audio.readsAloud(), !choice);
            before.audio.setMuted(choice);
            before.audio.setReadsAloud(choice);
        }
        const ModelFixture after(folder.filePath("data"));
        QVERIFY(!after.audio.isMuted() && !after.audio.readsAloud());
    }

    void tellsWhatIsMissing() {
        Audio audio;
        QVERIFY(!audio.hasDevice() && !audio.hasVoice());
        const FakeAudio fake(audio);
        const QSignalSpy changes(&audio, &Audio::changed);
        fake.loudspeaker->setAvailable(false);
        QVERIFY(!audio.hasDevice() && audio.hasVoice());
        fake.voice->setAvailable(false);
        QVERIFY(!audio.hasVoice());
        QCOMPARE(changes.size(), 2);
    }
};

TEST_SUITE(AudioTest)
#include "audio_test.moc"
