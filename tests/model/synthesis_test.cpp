#include "tests/support/suite.h"
#include "ui/model/sound/synthesis.h"

#include <numeric>

using namespace hexapawn;

class SynthesisTest : public QObject {
    Q_OBJECT

    static double millisecondsOf(const Cue& cue) {
        return 1000.0 * static_cast<double>(synthesize(cue).size()) / SoundDriver::samplesPerSecond;
    }

    static double energyOf(const Samples& samples) {
        return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    }

private slots:
    void everySoundIsAudibleAndNeitherClipsNorClicks() {
        for (const Sound sound : {Sound::Rattle, Sound::Tray, Sound::Clink, Sound::Flutter,
                                  Sound::Cheer, Sound::Fanfare}) {
            for (const double milliseconds : {0, 90, 250, 900, 6600}) {
                for (const int beads : {1, 4, 100'000}) {
                    const Samples samples = synthesize({sound, milliseconds, beads});
                    const auto [lowest, highest] = std::ranges::minmax(samples);
                    const double peak = std::max<double>(-lowest, highest) / INT16_MAX;
                    QVERIFY2(peak > 0.15 && peak < 0.6, qPrintable(QString::number(peak)));
                    QCOMPARE(samples.front(), 0);
                    QCOMPARE(samples.back(), 0);
                }
            }
        }
    }

    void theRattleLastsAsLongAsItsEvent() {
        for (const double milliseconds : {250, 900, 1980}) {
            QCOMPARE(std::round(millisecondsOf({Sound::Rattle, milliseconds, 3})), milliseconds);
            const Samples samples = synthesize({Sound::Rattle, milliseconds, 3});
            const Samples end(samples.end() - (SoundDriver::samplesPerSecond / 8), samples.end());
            QVERIFY(energyOf(end) > energyOf(samples) / 50);
        }
    }

    void fewerBeadsRattleLess() {
        for (const double milliseconds : {250, 900}) {
            double energyOfFewer = 0;
            for (const int beads : {1, 2, 3, 4, 8}) {
                const double energy = energyOf(synthesize({Sound::Rattle, milliseconds, beads}));
                QVERIFY(energy > 1.2 * energyOfFewer);
                energyOfFewer = energy;
            }
        }
    }

    void aShortEventHurriesTheTrayButLeavesATuneWhole() {
        QVERIFY(millisecondsOf({Sound::Tray, 250}) <= 250);
        QVERIFY(millisecondsOf({Sound::Cheer, 250}) > 400);
        QVERIFY(millisecondsOf({Sound::Fanfare, 250}) > 1000);
        QVERIFY(millisecondsOf({Sound::Fanfare, 3000}) < 2000);
    }
};

TEST_SUITE(SynthesisTest)
#include "synthesis_test.moc"
