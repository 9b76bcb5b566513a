#pragma once

// What each system has to provide. Any call may block, so all come from a `SideThread`.

#include <cstdint>
#include <span>
#include <string>

namespace hexapawn {

/// Takes one channel of 16-bit samples.
class SoundDriver {
public:
    static constexpr int samplesPerSecond = 48'000;
    /// How far writing runs ahead of the loudspeaker, and so how long a stopped sound goes on.
    static constexpr int bufferMilliseconds = 80;
    /// How much is written at a time.
    static constexpr int chunkMilliseconds = 10;

    virtual ~SoundDriver() = default;

    /// False if there is no device. It does nothing while one is open.
    virtual bool open() = 0;
    /// Waits for room in the buffer. False if the device has gone.
    virtual bool write(std::span<const std::int16_t> samples) = 0;
    virtual void close() = 0;
};

/// Languages are tags such as `de-AT`; a voice of another region will do. Words are in UTF-8.
class SpeechDriver {
public:
    virtual ~SpeechDriver() = default;

    /// As far as can be told without starting another program.
    virtual bool hasVoiceFor(const std::string& language) = 0;
    /// Cuts off what is being said, and returns before the end. False if no voice took the words.
    virtual bool say(const std::string& words, const std::string& language) = 0;
    virtual void hush() = 0;
    virtual bool isScreenReaderOn() = 0;
};

} // namespace hexapawn
