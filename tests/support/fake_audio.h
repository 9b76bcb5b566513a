#pragma once

#include "ui/model/sound/audio.h"

namespace hexapawn::test {

/// An output that only takes notes, at once.
template <typename Output>
class FakeOutput : public Output {
public:
    int stops = 0;

    [[nodiscard]] bool isAvailable() override { return m_isAvailable; }
    void stop() override { ++stops; }
    void setAvailable(bool available) {
        m_isAvailable = available;
        emit this->availabilityChanged();
    }

private:
    bool m_isAvailable = true;
};

struct FakeLoudspeaker : FakeOutput<Loudspeaker> {
    QList<Cue> cues;

    void play(const Cue& cue) override { cues << cue; }
};

struct FakeVoice : FakeOutput<Voice> {
    QStringList said;
    /// That of the last words.
    QLocale::Language language = QLocale::AnyLanguage;

    void say(const QString& words, const QLocale& locale) override {
        said << words;
        language = locale.language();
    }
};

/// Plugs both fakes into an `Audio`, which owns them.
struct FakeAudio {
    explicit FakeAudio(Audio& audio) {
        audio.use(std::unique_ptr<Loudspeaker>(loudspeaker), std::unique_ptr<Voice>(voice));
    }

    FakeLoudspeaker* loudspeaker = new FakeLoudspeaker;
    FakeVoice* voice = new FakeVoice;
};

} // namespace hexapawn::test
