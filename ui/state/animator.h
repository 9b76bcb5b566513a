#pragma once

#include "ui/state/scene.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QObject>

namespace hexapawn {

enum class Speed : std::uint8_t { Slow, Normal, Fast, VeryFast, Instant };

/// Plays events back in time. The state has changed before it starts, so nothing that happens
/// here, or fails to, can alter a game. Its timer runs only while something moves.
class Animator : public QObject {
    Q_OBJECT

public:
    Animator();

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] bool isFinished() const { return m_finished; }
    [[nodiscard]] bool isMoving() const { return !m_finished && !m_scene.waitsForChore; }
    [[nodiscard]] bool isPaused() const { return m_paused; }
    [[nodiscard]] Speed speed() const { return m_speed; }
    [[nodiscard]] bool isHandsOn() const { return m_handsOn; }

    /// Replaces whatever was playing. The last event stays on show.
    void play(Events events, Mode mode);
    /// Shows the end of one event.
    void show(const Event& event, Mode mode);

    /// Lets time pass. The timer calls this; so can a test that wants one frame.
    void advance(double milliseconds);
    /// Jumps to the end, or to the next chore or the celebration if one comes first.
    void skip();
    /// Jumps to the end of this event only.
    void skipEvent();
    void finishChore();

    void setSpeed(Speed speed);
    void setHandsOn(bool handsOn);
    void setPaused(bool paused);

signals:
    /// Another event is on show.
    void sceneChanged();
    /// Only the progress is new.
    void frameChanged();
    void finished();

protected:
    /// Tells one list of events from the next.
    [[nodiscard]] int playCount() const { return m_playCount; }
    void timerEvent(QTimerEvent* event) override;

private:
    [[nodiscard]] double duration() const;
    void enter(std::size_t index);
    void leaveEvent();
    /// Passes the events that take no time, then tells the world.
    void settle();
    void updateTimer();

    Events m_events;
    std::size_t m_index = 0;
    int m_playCount = 0;
    Scene m_scene;
    bool m_finished = true;
    bool m_paused = false;
    bool m_handsOn = false;
    Speed m_speed = Speed::Normal;
    QBasicTimer m_timer;
    QElapsedTimer m_sinceFrame;
};

} // namespace hexapawn
