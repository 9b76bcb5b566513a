#include "ui/model/playback/guide.h"

namespace hexapawn {

std::optional<GuideStep> Guide::stepFor(const Event& event) const {
    // The bead is explained when it is out, just before its move is made.
    static constexpr std::array phases{Phase::Ready, Phase::FindBox, Phase::FindBox, Phase::Move,
                                       Phase::Ready, Phase::Learn,   Phase::Over};
    return phases.at(static_cast<int>(m_next)) == event.phase ? std::optional(m_next)
                                                              : std::nullopt;
}

bool Guide::holds(GuideStep step) {
    return step != GuideStep::HowToMove && step != GuideStep::Winning &&
           step != GuideStep::Farewell;
}

bool Guide::follow(const Event& event) {
    const bool hasMoved = m_next == GuideStep::HowToMove && event.phase == Phase::Move;
    const bool hasWon =
        m_next == GuideStep::Winning && event.phase == Phase::Learn && event.lesson[0].amount < 0;
    if (hasMoved || hasWon) {
        pass();
    } else if (event.phase == Phase::Ready && holds(m_next)) {
        // After an undo in the middle of an explanation.
        m_next = m_next == GuideStep::LostBead ? GuideStep::Winning : GuideStep::HowToMove;
    }
    return m_next != GuideStep::Farewell || event.showsResult();
}

void Guide::pass() {
    m_next = static_cast<GuideStep>(static_cast<int>(m_next) + 1);
}

} // namespace hexapawn
