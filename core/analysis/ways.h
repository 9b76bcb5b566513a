#pragma once

#include "core/machine/learner.h"

namespace hexapawn {

/// The games that a machine's remaining beads allow. A way to beat it is one such game on the
/// board that it loses, if only by resigning.
class Ways {
public:
    explicit Ways(const Learner& learner);

    [[nodiscard]] std::int64_t toBeatIt(NodeId from = NodeId::Start) const {
        return m_losses[indexOf(from)];
    }
    /// Whether some game can still open this box.
    [[nodiscard]] bool reaches(BoxId box) const { return m_reached[indexOf(box)]; }
    [[nodiscard]] int boxesInReach() const {
        return static_cast<int>(std::count(m_reached.begin(), m_reached.end(), true));
    }

private:
    std::vector<std::int64_t> m_losses;
    std::vector<bool> m_reached;
};

/// Whether `now` can be beaten in a way that `before` could not. Both have the same set-up.
bool hasRegainedWays(const Learner& before, const Learner& now, const Ways& waysNow);

} // namespace hexapawn
