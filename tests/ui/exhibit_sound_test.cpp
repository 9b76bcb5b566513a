#include "tests/support/fake_audio.h"
#include "tests/support/games.h"
#include "ui/window/exhibit/exhibit.h"

using namespace hexapawn;
using namespace hexapawn::test;

class ExhibitSoundTest : public QObject {
    Q_OBJECT

private slots:
    void everyVisitorStartsWithWhatStaffChose() {
        for (const bool hasSound : {false, true}) {
            Exhibit exhibit({.hasSound = hasSound});
            const FakeAudio fake(exhibit.audio);
            exhibit.input.move(moveFrom("a1-a2"));
            while (exhibit.playback.isMoving()) {
                exhibit.playback.skipEvent();
            }
            QCOMPARE(fake.loudspeaker->cues.isEmpty(), !hasSound);

            exhibit.audio.setMuted(hasSound);
            exhibit.audio.setReadsAloud(true);
            exhibit.startAgain();
            QCOMPARE(exhibit.audio.isMuted(), !hasSound);
            QVERIFY(!exhibit.audio.readsAloud());
        }
    }

    void anEmptyRoomHearsNothing() {
        Exhibit exhibit({.hasSound = true});
        const FakeAudio fake(exhibit.audio);
        exhibit.audio.setReadsAloud(true);
        exhibit.timeOut();
        exhibit.timeOut();
        QVERIFY(exhibit.playback.isMoving());
        while (exhibit.playback.isMoving()) {
            exhibit.playback.skipEvent();
        }
        QVERIFY(fake.loudspeaker->cues.isEmpty());
        QVERIFY(!exhibit.audio.readsAloud());
    }
};

TEST_SUITE(ExhibitSoundTest)
#include "exhibit_sound_test.moc"
