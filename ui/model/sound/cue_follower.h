#pragma once

#include "ui/model/playback/playback.h"
#include "ui/model/sound/cue.h"

namespace hexapawn {

/// Watches one playback, and tells which sound is due and when.
class CueFollower : public QObject {
    Q_OBJECT

public:
    CueFollower(const Playback& playback, QObject* parent);

signals:
    void due(const hexapawn::Cue& cue);
    /// The event of the last cue was cut short. After any other, its sound may ring on.
    void skipped();

private:
    void followScene();
    void followFrame();

    const Playback& m_playback;
    /// Of the event on show, until it is due.
    std::optional<Cue> m_waiting;
    /// Of the event on show, from when its cue was due.
    std::optional<double> m_millisecondsLeft;
    bool m_wasTraining = false;
};

} // namespace hexapawn
