#include "app/platform/audio_drivers.h"

#include <array>
#include <utility>
#include <vector>
#include <windows.h>

// It needs the types of windows.h.
#include <mmsystem.h>

namespace hexapawn {
namespace {

/// Windows' own mixer lies behind waveOut, which follows the user's choice of device.
class WaveOutDriver final : public SoundDriver {
public:
    WaveOutDriver() = default;
    ~WaveOutDriver() override { close(); }
    WaveOutDriver(const WaveOutDriver&) = delete;
    WaveOutDriver& operator=(const WaveOutDriver&) = delete;

    bool open() override {
        if (m_device != nullptr) {
            return true;
        }
        constexpr WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                                      .nChannels = 1,
                                      .nSamplesPerSec = samplesPerSecond,
                                      .nAvgBytesPerSec = samplesPerSecond * sizeof(std::int16_t),
                                      .nBlockAlign = sizeof(std::int16_t),
                                      .wBitsPerSample = 16,
                                      .cbSize = 0};
        m_blockPlayed = CreateEventW(nullptr, FALSE, FALSE, nullptr);
        if (waveOutOpen(&m_device, WAVE_MAPPER, &format, reinterpret_cast<DWORD_PTR>(m_blockPlayed),
                        0, CALLBACK_EVENT) != MMSYSERR_NOERROR) {
            m_device = nullptr;
            CloseHandle(m_blockPlayed);
        }
        return m_device != nullptr;
    }

    bool write(std::span<const std::int16_t> samples) override {
        constexpr DWORD millisecondsUntilGivenUp = 3000;
        Block& block = m_blocks.at(m_written++ % m_blocks.size());
        while ((block.header.dwFlags & (WHDR_PREPARED | WHDR_DONE)) == WHDR_PREPARED) {
            if (WaitForSingleObject(m_blockPlayed, millisecondsUntilGivenUp) != WAIT_OBJECT_0) {
                return false;
            }
        }
        release(block);
        block.samples.assign(samples.begin(), samples.end());
        block.header.lpData = reinterpret_cast<LPSTR>(block.samples.data());
        block.header.dwBufferLength = static_cast<DWORD>(samples.size_bytes());
        return waveOutPrepareHeader(m_device, &block.header, sizeof(WAVEHDR)) == MMSYSERR_NOERROR &&
               waveOutWrite(m_device, &block.header, sizeof(WAVEHDR)) == MMSYSERR_NOERROR;
    }

    void close() override {
        if (m_device != nullptr) {
            waveOutReset(m_device);
            for (Block& block : m_blocks) {
                release(block);
            }
            waveOutClose(std::exchange(m_device, nullptr));
            CloseHandle(m_blockPlayed);
        }
    }

private:
    /// Windows reads it until it has been played.
    struct Block {
        WAVEHDR header{};
        std::vector<std::int16_t> samples;
    };

    void release(Block& block) {
        if ((block.header.dwFlags & WHDR_PREPARED) != 0) {
            waveOutUnprepareHeader(m_device, &block.header, sizeof(WAVEHDR));
        }
        block.header = {};
    }

    HWAVEOUT m_device = nullptr;
    HANDLE m_blockPlayed = nullptr;
    std::array<Block, bufferMilliseconds / chunkMilliseconds> m_blocks;
    std::size_t m_written = 0;
};

} // namespace

std::unique_ptr<SoundDriver> makeSoundDriver() {
    return std::make_unique<WaveOutDriver>();
}

} // namespace hexapawn
