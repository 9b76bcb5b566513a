#include "ui/model/sound/system_loudspeaker.h"

#include "ui/model/sound/synthesis.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace hexapawn {
namespace {

constexpr std::size_t samplesPerChunk =
    SoundDriver::samplesPerSecond * SoundDriver::chunkMilliseconds / 1000;
/// A device can take long to wake, so it stays open through the pauses of a game.
constexpr std::chrono::seconds timeToKeepOpen(5);
/// After that, a sound would no longer belong to what is on show.
constexpr std::chrono::seconds timeToStartIn(1);

/// False if the device has gone.
bool feed(SoundDriver& driver, Samples samples, const SideThread::Turn& turn) {
    for (std::span<std::int16_t> rest = samples; !rest.empty();) {
        const std::span chunk = rest.first(std::min(samplesPerChunk, rest.size()));
        rest = rest.subspan(chunk.size());
        if (turn.isInterrupted()) {
            // A sudden end would click.
            auto left = std::ssize(chunk);
            for (std::int16_t& sample : chunk) {
                sample = static_cast<std::int16_t>(sample * --left / std::ssize(chunk));
            }
            rest = {};
        }
        if (!driver.write(chunk)) {
            return false;
        }
    }
    // A driver may hold a short sound back until its buffer is full.
    const Samples silence(samplesPerChunk);
    for (int time = 0; time < SoundDriver::bufferMilliseconds && !turn.awaitNextTask({});
         time += SoundDriver::chunkMilliseconds) {
        if (!driver.write(silence)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool SystemLoudspeaker::isAvailable() {
    if (!m_isAvailable.has_value()) {
        m_isAvailable = true;
        QTimer::singleShot(delayOfFirstLook, this, [this] { open(std::nullopt); });
    }
    return *m_isAvailable;
}

void SystemLoudspeaker::play(const Cue& cue) {
    m_thread.interrupt();
    open(cue);
}

void SystemLoudspeaker::open(std::optional<Cue> cue) {
    m_thread.add([this, cue, driver = m_driver,
                  start = QDeadlineTimer(timeToStartIn)](const SideThread::Turn& turn) {
        bool works = driver->open();
        turn.report([this, works] { setAvailable(works); });
        if (works && cue && !turn.isInterrupted() && !start.hasExpired()) {
            works = feed(*driver, synthesize(*cue), turn);
            turn.report([this, works] { setAvailable(works); });
        }
        if (!works || !cue || !turn.awaitNextTask(timeToKeepOpen)) {
            driver->close();
        }
    });
}

void SystemLoudspeaker::setAvailable(bool available) {
    if (std::exchange(m_isAvailable, available).value_or(true) != available) {
        emit availabilityChanged();
    }
}

} // namespace hexapawn
