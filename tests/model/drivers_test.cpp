#include "tests/support/suite.h"
#include "ui/model/sound/synthesis.h"
#include "ui/model/sound/system_loudspeaker.h"
#include "ui/model/sound/system_voice.h"

#include <QSemaphore>
#include <QSignalSpy>

#include <atomic>
#include <mutex>

using namespace hexapawn;

namespace {

/// What a driver and the test share.
struct Hardware {
    std::atomic<bool> isPresent = true;
    std::atomic<bool> isOpen = false;
    std::atomic<bool> hasScreenReader = false;
    /// Each call that writes or speaks takes one.
    QSemaphore permits;
    std::atomic<int> callsBegun = 0;

    void awaitPermit() {
        ++callsBegun;
        permits.acquire();
    }
    void note(std::span<const std::int16_t> samples, const QStringList& calls = {}) {
        const std::scoped_lock lock(m_mutex);
        m_played.insert(m_played.end(), samples.begin(), samples.end());
        m_calls << calls;
    }
    Samples played() {
        const std::scoped_lock lock(m_mutex);
        return m_played;
    }
    QString calls() {
        const std::scoped_lock lock(m_mutex);
        return m_calls.join(", ");
    }

private:
    std::mutex m_mutex;
    Samples m_played;
    QStringList m_calls;
};

/// It speaks only English.
class SlowDriver : public SoundDriver, public SpeechDriver {
public:
    explicit SlowDriver(std::shared_ptr<Hardware> hardware) : m_hardware(std::move(hardware)) {}

    bool open() override {
        m_hardware->isOpen = m_hardware->isPresent.load();
        return m_hardware->isOpen;
    }
    bool write(std::span<const std::int16_t> samples) override {
        m_hardware->awaitPermit();
        m_hardware->note(samples);
        return m_hardware->isPresent;
    }
    void close() override { m_hardware->isOpen = false; }

    bool hasVoiceFor(const std::string& language) override { return language.starts_with("en"); }
    bool say(const std::string& words, const std::string& language) override {
        m_hardware->awaitPermit();
        m_hardware->note({}, {QString::fromStdString(language + " " + words)});
        return hasVoiceFor(language);
    }
    void hush() override { m_hardware->note({}, {"hush"}); }
    bool isScreenReaderOn() override { return m_hardware->hasScreenReader; }

private:
    std::shared_ptr<Hardware> m_hardware;
};

} // namespace

class DriversTest : public QObject {
    Q_OBJECT

    static constexpr int plenty = 100'000;
    static constexpr int chunk =
        SoundDriver::samplesPerSecond * SoundDriver::chunkMilliseconds / 1000;
    static constexpr int buffer =
        SoundDriver::samplesPerSecond * SoundDriver::bufferMilliseconds / 1000;
    static constexpr Cue fanfare{Sound::Fanfare, 3000};

    std::shared_ptr<Hardware> m_hardware;

    [[nodiscard]] auto driver() const { return std::make_unique<SlowDriver>(m_hardware); }

private slots:
    void init() { m_hardware = std::make_shared<Hardware>(); }
    void cleanup() {
        m_hardware->permits.release(plenty);
        QTRY_COMPARE(m_hardware.use_count(), 1);
        QLocale::setDefault(QLocale::system());
    }

    void aCueReachesTheDeviceWholeAndThenTheDeviceIsLetGo() {
        SystemLoudspeaker loudspeaker(driver());
        m_hardware->permits.release(plenty);
        loudspeaker.play(fanfare);
        Samples expected = synthesize(fanfare);
        expected.resize(expected.size() + buffer);
        QTRY_VERIFY(m_hardware->played() == expected);
        QVERIFY(m_hardware->isOpen);
        QVERIFY(QTest::qWaitFor([this] { return !m_hardware->isOpen; }, 20'000));
    }

    void aStoppedCueFadesOutAtOnce() {
        SystemLoudspeaker loudspeaker(driver());
        m_hardware->permits.release(4);
        loudspeaker.play(fanfare);
        QTRY_COMPARE(m_hardware->callsBegun.load(), 5);
        loudspeaker.stop();
        m_hardware->permits.release(plenty);
        QTRY_COMPARE(std::ssize(m_hardware->played()), (6 * chunk) + buffer);
        const Samples played = m_hardware->played();
        const auto loudest = [&](int from, int count) {
            return std::ranges::max(std::span(played).subspan(from, count));
        };
        QVERIFY(loudest(5 * chunk, chunk) > 3000);
        QVERIFY(loudest((6 * chunk) - 20, 20 + buffer) < 700);
    }

    void aDeviceMayComeAndGo() {
        m_hardware->isPresent = false;
        SystemLoudspeaker loudspeaker(driver());
        QTRY_VERIFY(!loudspeaker.isAvailable());

        m_hardware->isPresent = true;
        loudspeaker.play(fanfare);
        QTRY_VERIFY(loudspeaker.isAvailable());

        m_hardware->isPresent = false;
        m_hardware->permits.release(plenty);
        QTRY_VERIFY(!loudspeaker.isAvailable());
        QTRY_VERIFY(!m_hardware->isOpen);
    }

    /// It would never end if a call, or the end of the program, waited for a driver.
    void aDriverThatHangsHoldsNothingUp() {
        SystemLoudspeaker loudspeaker(driver());
        SystemVoice voice(driver());
        loudspeaker.play(fanfare);
        voice.say("One", QLocale::c());
        QTRY_COMPARE(m_hardware->callsBegun.load(), 2);
        loudspeaker.play(fanfare);
        loudspeaker.stop();
        voice.say("Two", QLocale::c());
        voice.stop();
    }

    void aSlowVoiceGetsOnlyTheNewestWordsAndIsHushedAtTheEnd() {
        {
            SystemVoice voice(driver());
            voice.say("One", QLocale::c());
            QTRY_COMPARE(m_hardware->callsBegun.load(), 1);
            voice.say("Two", QLocale("en_GB"));
            voice.say("Three", QLocale("en_GB"));
            m_hardware->permits.release(plenty);
            QTRY_COMPARE(m_hardware->calls(), "en One, en-GB Three");
        }
        QTRY_COMPARE(m_hardware->calls(), "en One, en-GB Three, hush");
    }

    void aScreenReaderSilencesTheVoice() {
        m_hardware->hasScreenReader = true;
        m_hardware->permits.release(plenty);
        SystemVoice voice(driver());
        voice.say("One", QLocale::c());
        QTRY_COMPARE(m_hardware->calls(), "hush");
    }

    void aVoiceIsAvailableForSomeLanguagesOnly() {
        SystemVoice voice(driver());
        const QSignalSpy changes(&voice, &Voice::availabilityChanged);
        QLocale::setDefault(QLocale(QLocale::English));
        QVERIFY(voice.isAvailable());
        QLocale::setDefault(QLocale(QLocale::German));
        QTRY_VERIFY(!voice.isAvailable());
        QLocale::setDefault(QLocale(QLocale::English));
        QVERIFY(voice.isAvailable());
        QCOMPARE(changes.size(), 1);
    }
};

TEST_SUITE(DriversTest)
#include "drivers_test.moc"
