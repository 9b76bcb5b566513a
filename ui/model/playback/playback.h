#pragma once

#include "ui/model/playback/animator.h"
#include "ui/model/playback/remark.h"
#include "ui/model/playback/timing.h"

namespace hexapawn {

/// What the window shows: events played back in time, and a remark on them. The state has changed
/// before it starts, so nothing that happens here, or fails to, can alter a game.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] bool isFinished() const { return m_finished; }
    [[nodiscard]] bool isMoving() const { return !m_finished && !m_scene.waitsForChore; }
    /// Boxes and flags may still be growing back when play can go on already.
    [[nodiscard]] bool isAnimating() const {
        return (isMoving() && !m_paused) || m_scene.regrowth < 1;
    }
    [[nodiscard]] bool isPaused() const { return m_paused; }
    /// How much of the event's time has passed, from 0 to 1, also while a still picture stands for
    /// it.
    [[nodiscard]] double elapsedShare() const { return m_progress; }
    [[nodiscard]] Speed speed() const { return m_speed; }
    /// The speed that comes closest to how fast things go, which a time limit may decide.
    [[nodiscard]] Speed tempo() const;
    /// Of the event on show, in milliseconds.
    [[nodiscard]] double duration() const { return durationAt(m_scene.phase, m_scene.length); }
    /// Of all events that were given to `play`.
    [[nodiscard]] double wholeDuration() const;
    [[nodiscard]] bool allowsHandsOn() const {
        return m_scene.hasOneMachine() && !m_scene.hasDials() && m_scene.boxMap().fitsOnAWall();
    }
    [[nodiscard]] bool isHandsOn() const { return m_wantsHandsOn && allowsHandsOn(); }

    /// Null if there is none. A chore is never hidden behind an announcement.
    [[nodiscard]] const Remark* remark() const;
    template <typename Kind>
    [[nodiscard]] const Kind* remarkOf() const {
        return std::get_if<Kind>(remark());
    }

    /// Replaces whatever was playing. The last event stays on show.
    void play(Events events, Mode mode);
    /// Shows the end of one event.
    void show(const Event& event, Mode mode);
    /// Lasts until the next event.
    void say(std::optional<Remark> remark);
    /// Lasts through the events that are playing, as the news of a training run must.
    void announce(Remark remark);
    [[nodiscard]] bool announces() const { return m_remark && m_isAnnouncement; }

    /// Lets time pass. The animator calls this; so can a test that wants one frame.
    void advance(double milliseconds);
    /// Jumps to the end, or to the next chore or the celebration if one comes first.
    void skip();
    /// Jumps to the end of this event only.
    void skipEvent();
    void finishChore();

    /// It lifts the time limit.
    void setSpeed(Speed speed);
    /// From now on, the events of a game in training take at most that many milliseconds.
    void setTimeLimit(std::optional<double> milliseconds) { m_timeLimit = milliseconds; }
    void setHandsOn(bool handsOn);
    void setPaused(bool paused);
    /// Each event is then one still picture, which lasts as long as its animation would.
    void setLessMotion(bool less);
    [[nodiscard]] bool hasLessMotion() const { return m_hasLessMotion; }
    /// For a new pair of eyes.
    void forgetWhatWasSeen() { m_pace = {}; }

    /// It goes on to another flag whenever that one is out of reach, until none is left.
    void setHunt(const std::optional<Game>& way);
    /// From now on, shows the duel that `lead` plays as it concerns the machine on that side.
    void mirror(const Playback& lead, Side side);
    /// The guide ends by itself when it is through, or when the window turns to something else.
    void startGuide();
    void endGuide();

signals:
    /// Another event is on show.
    void sceneChanged();
    /// The scene or the remark is new.
    void changed();
    /// Only the progress is new.
    void frameChanged();
    void finished();
    void timePassed(double milliseconds);
    void speedChanged(hexapawn::Speed speed);
    void handsOnChosen(bool handsOn);
    void guideEnded();

private:
    void load(Events events, Mode mode);
    void enter(std::size_t index);
    [[nodiscard]] double durationAt(Phase phase, Length length) const;
    void followBrain();
    void followGuide();
    void followHunt();
    [[nodiscard]] bool mustWait() const;
    void showProgress(double progress);
    void leaveEvent();
    /// Passes the events that take no time, then tells the world.
    void settle();

    Events m_events;
    std::vector<Length> m_lengths;
    Pace m_pace;
    /// Of the event in time, whatever the scene shows of it.
    double m_progress = 1;
    std::size_t m_index = 0;
    Scene m_scene;
    std::optional<Remark> m_remark;
    Setup m_guidedSetup;
    bool m_isAnnouncement = false;
    bool m_finished = true;
    bool m_paused = false;
    bool m_wantsHandsOn = false;
    bool m_hasLessMotion = false;
    Speed m_speed = Speed::Normal;
    std::optional<double> m_timeLimit;
    /// What the time limit leaves of each event's time, from 0 to 1.
    double m_squeeze = 1;
    Animator m_animator{this};
};

} // namespace hexapawn
