#pragma once

#include "ui/model/sound/cue.h"

#include <QLocale>
#include <QObject>

#include <chrono>

namespace hexapawn {

/// Where `Audio` sends something. No call blocks.
class AudioOutput : public QObject {
    Q_OBJECT

public:
    /// True until it turns out otherwise, so that a button does not flicker at the start.
    [[nodiscard]] virtual bool isAvailable() = 0;
    virtual void stop() = 0;

signals:
    void availabilityChanged();

protected:
    /// So that looking for a device or a voice does not compete with the first frames.
    static constexpr std::chrono::milliseconds delayOfFirstLook{500};
};

class Loudspeaker : public AudioOutput {
public:
    /// In place of what is playing.
    virtual void play(const Cue& cue) = 0;
};

/// It is available if it speaks the language of the default locale.
class Voice : public AudioOutput {
public:
    /// In place of what is being said.
    virtual void say(const QString& words, const QLocale& locale) = 0;
};

} // namespace hexapawn
