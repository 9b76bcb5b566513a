#pragma once

#include "ui/model/playback/playback.h"
#include "ui/model/sound/outputs.h"

#include <QTimer>

namespace hexapawn {

/// All that the window lets people hear: the sounds of play, and words read aloud. No call blocks.
class Audio : public QObject {
    Q_OBJECT

public:
    Audio();

    /// Either may be null, as both are until this is called.
    void use(std::unique_ptr<Loudspeaker> loudspeaker, std::unique_ptr<Voice> voice);
    void follow(const Playback& playback);

    /// Muting concerns the sounds, and leaves the voice alone.
    [[nodiscard]] bool isMuted() const { return m_isMuted; }
    void setMuted(bool muted);
    [[nodiscard]] bool hasDevice() const { return m_loudspeaker && m_loudspeaker->isAvailable(); }

    [[nodiscard]] bool readsAloud() const { return m_readsAloud; }
    void setReadsAloud(bool reads);
    /// For the language of the default locale, which is the window's.
    [[nodiscard]] bool hasVoice() const { return m_voice && m_voice->isAvailable(); }
    /// Cuts off what was being read. It does nothing unless `readsAloud`.
    void read(const QString& words);
    /// The same after what is being read, since a familiar game goes faster than speech.
    void readOn(const QString& words);
    /// Stops the voice.
    void hush();

signals:
    /// One of the four answers above has.
    void changed();

private:
    void stopSound();
    void say(const QString& words);

    std::unique_ptr<Loudspeaker> m_loudspeaker;
    std::unique_ptr<Voice> m_voice;
    /// It runs for as long as the voice is likely to speak. Not every voice tells when it is done.
    QTimer m_speaking{this};
    QStringList m_unread;
    bool m_isMuted = false;
    bool m_readsAloud = false;
};

} // namespace hexapawn
