#include "app/platform/audio_drivers.h"
#include "app/platform/late_function.h"

#include <pulse/simple.h>

namespace hexapawn {
namespace {

struct PulseLibrary {
    static LateFunction find(const char* name) { return {"pulse-simple", 0, name}; }

    decltype(&pa_simple_new) open = find("pa_simple_new");
    decltype(&pa_simple_write) write = find("pa_simple_write");
    decltype(&pa_simple_free) close = find("pa_simple_free");
};

const PulseLibrary& pulse() {
    static const PulseLibrary library;
    return library;
}

/// PipeWire speaks this protocol too.
class PulseDriver final : public SoundDriver {
public:
    PulseDriver() = default;
    ~PulseDriver() override { close(); }
    Q_DISABLE_COPY_MOVE(PulseDriver)

    bool open() override {
        if (m_stream == nullptr && pulse().open != nullptr) {
            constexpr pa_sample_spec format{PA_SAMPLE_S16NE, samplesPerSecond, 1};
            constexpr std::uint32_t serversChoice = UINT32_MAX;
            constexpr pa_buffer_attr buffer{.maxlength = serversChoice,
                                            .tlength = sizeof(std::int16_t) * samplesPerSecond *
                                                       bufferMilliseconds / 1000,
                                            .prebuf = serversChoice,
                                            .minreq = serversChoice,
                                            .fragsize = serversChoice};
            m_stream = pulse().open(nullptr, "Hexapawn", PA_STREAM_PLAYBACK, nullptr, "Hexapawn",
                                    &format, nullptr, &buffer, nullptr);
        }
        return m_stream != nullptr;
    }

    bool write(std::span<const std::int16_t> samples) override {
        return pulse().write(m_stream, samples.data(), samples.size_bytes(), nullptr) == 0;
    }

    void close() override {
        if (m_stream != nullptr) {
            pulse().close(std::exchange(m_stream, nullptr));
        }
    }

private:
    pa_simple* m_stream = nullptr;
};

} // namespace

std::unique_ptr<SoundDriver> makeSoundDriver() {
    return std::make_unique<PulseDriver>();
}

} // namespace hexapawn
