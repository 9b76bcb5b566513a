#include "ui/model/sound/audio.h"

#include "ui/model/sound/cue_follower.h"

namespace hexapawn {

Audio::Audio() {
    m_speaking.setSingleShot(true);
    connect(&m_speaking, &QTimer::timeout, this, [this] {
        if (!m_unread.isEmpty()) {
            say(m_unread.takeFirst());
        }
    });
}

void Audio::use(std::unique_ptr<Loudspeaker> loudspeaker, std::unique_ptr<Voice> voice) {
    m_loudspeaker = std::move(loudspeaker);
    m_voice = std::move(voice);
    for (const auto* output : std::array<AudioOutput*, 2>{m_loudspeaker.get(), m_voice.get()}) {
        if (output != nullptr) {
            connect(output, &AudioOutput::availabilityChanged, this, &Audio::changed);
        }
    }
    emit changed();
}

void Audio::follow(const Playback& playback) {
    const auto* follower = new CueFollower(playback, this);
    connect(follower, &CueFollower::due, this, [this](const Cue& cue) {
        if (m_loudspeaker && !m_isMuted) {
            m_loudspeaker->play(cue);
        }
    });
    connect(follower, &CueFollower::skipped, this, &Audio::stopSound);
}

void Audio::stopSound() {
    if (m_loudspeaker) {
        m_loudspeaker->stop();
    }
}

void Audio::setMuted(bool muted) {
    if (std::exchange(m_isMuted, muted) != muted) {
        stopSound();
        emit changed();
    }
}

void Audio::setReadsAloud(bool reads) {
    if (std::exchange(m_readsAloud, reads) != reads) {
        hush();
        emit changed();
    }
}

void Audio::read(const QString& words) {
    m_unread.clear();
    if (words.isEmpty()) {
        hush();
    } else {
        say(words);
    }
}

void Audio::readOn(const QString& words) {
    if (m_speaking.isActive()) {
        m_unread << words;
    } else {
        say(words);
    }
}

void Audio::say(const QString& words) {
    constexpr int millisecondsALetter = 75;
    constexpr int pause = 300;
    if (m_voice && m_readsAloud) {
        m_voice->say(words, QLocale());
        m_speaking.start(pause + (millisecondsALetter * static_cast<int>(words.size())));
    }
}

void Audio::hush() {
    m_unread.clear();
    m_speaking.stop();
    if (m_voice) {
        m_voice->stop();
    }
}

} // namespace hexapawn
