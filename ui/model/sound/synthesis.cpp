#include "ui/model/sound/synthesis.h"

#include "core/base/generator.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <utility>

// Times are in seconds, and pitches in hertz.

namespace hexapawn {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double secondsPerSample = 1.0 / SoundDriver::samplesPerSecond;

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(seconds * SoundDriver::samplesPerSecond);
}

/// White noise through a band-pass filter, whose pitch may change from sample to sample.
class Hiss {
public:
    double next(double pitch) {
        constexpr double damping = 0.45;
        const double tuning = 2 * std::sin(fullTurn / 2 * pitch * secondsPerSample);
        double signal = m_noise.share() - 0.5;
        for (auto& [low, band] : m_stages) {
            low += tuning * band;
            band += tuning * (signal - low - (damping * band));
            signal = damping * band;
        }
        return signal;
    }

private:
    struct Stage {
        double low = 0;
        double band = 0;
    };

    Generator m_noise;
    std::array<Stage, 2> m_stages{};
};

/// A stretch of time that sounds are added to. What does not fit is left off.
class Track {
public:
    explicit Track(double seconds) : m_levels(samplesIn(seconds)) {}

    /// `levelAt` gets the time since `start`.
    template <typename Shape>
    void add(double start, double seconds, Shape levelAt) {
        const std::size_t first = samplesIn(start);
        const std::size_t end = std::min(m_levels.size(), first + samplesIn(seconds));
        for (std::size_t index = first; index < end; ++index) {
            m_levels[index] += levelAt(static_cast<double>(index - first) * secondsPerSample);
        }
    }

    /// A tone that dies away, as that of a struck thing does.
    void strike(double start, double pitch, double level, double decay) {
        const auto step =
            std::polar(std::exp(-secondsPerSample / decay), fullTurn * pitch * secondsPerSample);
        std::complex<double> swing = level;
        add(start, 7 * decay,
            [&](double /*time*/) { return std::exchange(swing, swing * step).imag(); });
    }

    /// Scaled so that the loudest sample is that share of full scale; nothing can clip.
    [[nodiscard]] Samples withPeak(double peak) const {
        const auto [lowest, highest] = std::ranges::minmax(m_levels);
        const double gain = peak * INT16_MAX / std::max(-lowest, highest);
        const auto fade = static_cast<double>(samplesIn(0.01));
        Samples samples(m_levels.size());
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const auto left = static_cast<double>(samples.size() - 1 - index);
            samples[index] =
                static_cast<std::int16_t>(m_levels[index] * gain * std::min(1.0, left / fade));
        }
        return samples;
    }

private:
    std::vector<double> m_levels;
};

/// At each turn of the hand, every bead hits the cardboard, a little after the one before.
Samples rattleOf(double seconds, int beadsInBox) {
    constexpr int mostBeadsToTellApart = 12;
    const int beads = std::clamp(beadsInBox, 1, mostBeadsToTellApart);
    const int turns = std::max(1, static_cast<int>(std::lround(seconds / 0.11)));
    const double turnSeconds = seconds / turns;
    Track track(seconds);
    Generator chance;
    for (int turn = 0; turn < turns; ++turn) {
        for (int bead = 0; bead < beads; ++bead) {
            const double hit = turnSeconds * (turn + (0.7 * (bead + chance.share()) / (beads + 1)));
            const double force = (turn % 2 == 0 ? 1 : 0.75) * std::lerp(0.6, 1.0, chance.share());
            track.strike(hit, std::lerp(2000.0, 2500.0, chance.share()), force, 0.005);
            track.strike(hit, std::lerp(2600.0, 3200.0, chance.share()), 0.7 * force, 0.003);
            track.strike(hit, std::lerp(650.0, 800.0, chance.share()), 0.3 * force, 0.006);
        }
    }
    return track.withPeak(0.2 * std::pow(beads, 0.4));
}

/// Cardboard rubs on cardboard, and comes to a stop.
Samples trayOf(double eventSeconds) {
    const double seconds = std::min(eventSeconds, 0.4);
    const double slide = 0.8 * seconds;
    Track track(seconds);
    Hiss rubbing;
    track.add(0, slide, [&](double time) {
        const double share = time / slide;
        return std::sqrt(std::sin(fullTurn / 2 * share)) *
               rubbing.next(std::lerp(700.0, 1300.0, share));
    });
    track.strike(0.95 * slide, 330, 0.15, 0.012);
    return track.withPeak(0.28);
}

/// Glass rings at pitches that are no harmonics, and the bead bounces ever sooner.
Samples clinkOfGlass() {
    Track track(0.5);
    double force = 1;
    for (const double bounce : {0.0, 0.11, 0.18, 0.22}) {
        track.strike(bounce, 3700, force, 0.07);
        track.strike(bounce, 5870, 0.45 * force, 0.04);
        track.strike(bounce, 8420, 0.25 * force, 0.02);
        force *= 0.5;
    }
    return track.withPeak(0.38);
}

/// Paper flaps, lower and more slowly as it falls.
Samples flutterOf(double eventSeconds) {
    const double seconds = std::clamp(eventSeconds, 0.25, 1.5);
    Track track(seconds);
    Hiss paper;
    track.add(0, seconds, [&](double time) {
        const double share = time / seconds;
        const double flap = std::sin(fullTurn / 2 * time * (22 - (5 * share)));
        return std::min(1.0, 12 * share) * std::sqrt(1 - share) * (0.15 + (flap * flap)) *
               paper.next(std::lerp(6000.0, 4200.0, share));
    });
    return track.withPeak(0.22);
}

/// A toy glockenspiel runs up the chord of A major.
Samples cheerOf(double eventSeconds) {
    const double seconds = std::clamp(eventSeconds, 0.45, 0.8);
    Track track(seconds);
    double start = 0;
    for (const double pitch : {880.0, 1108.7, 1318.5, 1760.0}) {
        track.strike(start, pitch, 1, seconds / 7);
        track.strike(start, 2.76 * pitch, 0.2, 0.02);
        start += seconds / 8;
    }
    return track.withPeak(0.4);
}

/// Brass gets brighter as it gets louder.
void blow(Track& track, double start, double seconds, double pitch, double level) {
    track.add(start, seconds, [=](double time) {
        const double breath = std::min({1.0, time / 0.02, (seconds - time) / (0.35 * seconds)});
        const double angle = (fullTurn * pitch * time) + (0.25 * std::sin(fullTurn * 5.5 * time));
        const auto fundamental = std::polar(1.0, angle);
        std::complex<double> harmonic = level * breath;
        double sum = 0;
        for (int number = 1; number <= 6; ++number) {
            harmonic *= fundamental;
            sum += harmonic.imag();
            harmonic *= 0.62 * breath;
        }
        return sum;
    });
}

/// A bugle call in C major, which ends on the chord.
Samples fanfareOf(double eventSeconds) {
    struct Note {
        double pitch;
        int beat;
        int beats;
        double level = 1;
    };
    constexpr double g4 = 392;
    constexpr double c5 = 523.25;
    constexpr double e5 = 659.26;
    constexpr double g5 = 783.99;
    constexpr int allBeats = 12;
    static constexpr std::array<Note, 8> tune{{{g4, 0, 1},
                                               {c5, 1, 1},
                                               {e5, 2, 1},
                                               {g5, 3, 2},
                                               {e5, 5, 1},
                                               {g5, 6, 6},
                                               {e5, 6, 6, 0.45},
                                               {c5, 6, 6, 0.45}}};
    const double beat = std::clamp(eventSeconds, 1.2, 1.8) / allBeats;
    Track track(allBeats * beat);
    for (const Note& note : tune) {
        blow(track, note.beat * beat, note.beats * beat, note.pitch, note.level);
    }
    return track.withPeak(0.5);
}

} // namespace

Samples synthesize(const Cue& cue) {
    const double seconds = std::clamp(cue.milliseconds / 1000, 0.05, 5.0);
    switch (cue.sound) {
    case Sound::Rattle:
        return rattleOf(seconds, cue.beads);
    case Sound::Tray:
        return trayOf(seconds);
    case Sound::Clink:
        return clinkOfGlass();
    case Sound::Flutter:
        return flutterOf(seconds);
    case Sound::Cheer:
        return cheerOf(seconds);
    case Sound::Fanfare:
        return fanfareOf(seconds);
    }
    return {};
}

} // namespace hexapawn
