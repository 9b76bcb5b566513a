#include "app/web/page_audio.h"

#include "app/web/script.h"
#include "ui/model/sound/audio.h"
#include "ui/model/sound/drivers.h"
#include "ui/model/sound/synthesis.h"

#include <QPointer>

namespace hexapawn {
namespace {

class PageLoudspeaker : public Loudspeaker {
public:
    bool isAvailable() override { return callScript<bool>("hasSound"); }
    void stop() override { callScript("stopSound"); }
    void play(const Cue& cue) override {
        const Samples samples = synthesize(cue);
        callScript("playSound",
                   emscripten::val(emscripten::typed_memory_view(samples.size(), samples.data())),
                   SoundDriver::samplesPerSecond);
    }
};

class PageVoice : public Voice {
public:
    bool isAvailable() override { return callScript<bool>("hasVoice", tagOf(QLocale())); }
    void stop() override { callScript("hush"); }
    void say(const QString& words, const QLocale& locale) override {
        callScript("say", words.toStdString(), tagOf(locale));
    }

private:
    static std::string tagOf(const QLocale& locale) {
        return locale.name().replace(u'_', u'-').toStdString();
    }
};

QPointer<Voice>& voiceInUse() {
    static QPointer<Voice> voice;
    return voice;
}

} // namespace

void connectToPage(Audio& audio) {
    auto voice = std::make_unique<PageVoice>();
    voiceInUse() = voice.get();
    audio.use(std::make_unique<PageLoudspeaker>(), std::move(voice));
}

void noteNewVoices() {
    if (voiceInUse()) {
        emit voiceInUse() -> availabilityChanged();
    }
}

} // namespace hexapawn
