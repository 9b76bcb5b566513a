#include "ui/model/playback/animator.h"

namespace hexapawn {

void Animator::setRunning(bool running) {
    constexpr int frameMilliseconds = 16;
    if (!running) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_sinceFrame.start();
        m_timer.start(frameMilliseconds, Qt::PreciseTimer, this);
    }
}

void Animator::timerEvent(QTimerEvent* /*event*/) {
    emit elapsed(static_cast<double>(m_sinceFrame.restart()));
}

} // namespace hexapawn
