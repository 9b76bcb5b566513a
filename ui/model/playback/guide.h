#pragma once

#include "core/play/event.h"

namespace hexapawn {

/// The steps of the guided game, in their order. Each is shown once, and waits for the child.
enum class GuideStep : std::uint8_t {
    HowToMove,
    HowToWin,
    TheBox,
    TheBead,
    Winning, ///< It lasts through as many moves and games as the first win takes.
    LostBead,
    Farewell
};

/// How far the guide has got.
class Guide {
public:
    /// The step that explains this event, if any does.
    [[nodiscard]] std::optional<GuideStep> stepFor(const Event& event) const;
    /// The step that is on, or comes next.
    [[nodiscard]] GuideStep progress() const { return m_next; }
    /// Whether an event waits with that step until the child goes on.
    static bool holds(GuideStep step);

    /// Takes note of an event that begins. False once the guide is over.
    bool follow(const Event& event);
    /// The child has gone on from a step that held.
    void pass();

private:
    GuideStep m_next = GuideStep::HowToMove;
};

} // namespace hexapawn
