#pragma once

#include "ui/model/sound/drivers.h"
#include "ui/model/sound/outputs.h"
#include "ui/model/sound/side_thread.h"

#include <map>

namespace hexapawn {

/// Hands words to a driver, beside the window, unless a screen reader is on.
class SystemVoice : public Voice {
public:
    explicit SystemVoice(std::unique_ptr<SpeechDriver> driver) : m_driver(std::move(driver)) {}
    ~SystemVoice() override;
    Q_DISABLE_COPY_MOVE(SystemVoice)

    [[nodiscard]] bool isAvailable() override;
    void say(const QString& words, const QLocale& locale) override;
    void stop() override;

private:
    void lookForVoice(const QLocale& locale);
    void setSpeaks(const QLocale& locale, bool speaks);

    std::shared_ptr<SpeechDriver> m_driver;
    /// For each language that has been asked about.
    std::map<QLocale::Language, bool> m_speaks;
    SideThread m_thread;
};

} // namespace hexapawn
