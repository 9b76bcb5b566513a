#pragma once

#include <cstdint>

namespace hexapawn {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same
/// games everywhere.
class Generator {
public:
    explicit Generator(std::uint64_t state = 0) : m_state(state) {}

    /// One of many independent generators that a seed stands for.
    static Generator stream(std::uint64_t seed, std::uint64_t number) {
        return Generator(Generator(Generator(seed).next() + (number * step)).next());
    }

    [[nodiscard]] std::uint64_t state() const { return m_state; }

    std::uint64_t next() {
        m_state += step;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// Exactly uniform from 0 to `count` - 1, by multiplying and rejecting the uneven remainder.
    int below(int count) {
        const auto range = static_cast<std::uint32_t>(count);
        std::uint64_t scaled = (next() >> 32U) * range;
        if (static_cast<std::uint32_t>(scaled) < range) [[unlikely]] {
            while (static_cast<std::uint32_t>(scaled) < (0U - range) % range) {
                scaled = (next() >> 32U) * range;
            }
        }
        return static_cast<int>(scaled >> 32U);
    }

    /// Uniform from 0 up to, but not, 1.
    double share() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    bool operator==(const Generator&) const = default;

private:
    static constexpr std::uint64_t step = 0x9E3779B97F4A7C15U;
    std::uint64_t m_state;
};

} // namespace hexapawn
