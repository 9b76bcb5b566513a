#pragma once

#include "core/base/generator.h"
#include "core/machine/bead.h"

#include <vector>

namespace hexapawn {

/// How many beads of each kind lie in each box, and the one implementation of picking one.
class Trays {
public:
    explicit Trays(int boxes) : m_trays(boxes) {}

    [[nodiscard]] int count(Bead bead) const {
        const Tray& tray = m_trays[indexOf(bead.box)];
        const int arrow = indexOf(bead.marker);
        return tray[arrow] - (arrow == 0 ? 0 : tray[arrow - 1]);
    }
    [[nodiscard]] int total(BoxId box) const { return m_trays[indexOf(box)].back(); }

    void add(Bead bead, int amount) {
        Tray& tray = m_trays[indexOf(bead.box)];
        for (int arrow = 0; arrow < maxMoves; ++arrow) {
            tray[arrow] += arrow >= indexOf(bead.marker) ? amount : 0;
        }
    }

    /// Every bead is equally likely. The box must not be empty.
    [[nodiscard]] Marker pick(BoxId box, Generator& generator) const {
        const Tray& tray = m_trays[indexOf(box)];
        const int picked = generator.below(tray.back());
        const auto passes = [&](int arrow) { return picked >= tray[arrow] ? 1 : 0; };
        int arrow = passes(0) + passes(1) + passes(2);
        if (picked >= tray[3]) [[unlikely]] {
            arrow += 1 + passes(4) + passes(5) + passes(6) + passes(7);
        }
        return static_cast<Marker>(arrow);
    }

    bool operator==(const Trays&) const = default;

private:
    /// Running totals by arrow. A pick then takes a few comparisons and no loop.
    using Tray = std::array<int, maxMoves>;

    std::vector<Tray> m_trays;
};

} // namespace hexapawn
