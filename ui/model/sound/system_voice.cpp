#include "ui/model/sound/system_voice.h"

#include <QTimer>

namespace hexapawn {
namespace {

std::string tagOf(const QLocale& locale) {
    // The window is in English where the system names no language.
    return locale.language() == QLocale::C ? "en" : locale.name().replace(u'_', u'-').toStdString();
}

} // namespace

SystemVoice::~SystemVoice() {
    if (m_thread.hasStarted()) {
        m_thread.interrupt();
        // A speech server would go on talking. The driver ends on the thread that it was used on.
        m_thread.add(
            [driver = std::move(m_driver)](const SideThread::Turn& /*turn*/) { driver->hush(); });
    }
}

bool SystemVoice::isAvailable() {
    const QLocale locale;
    const auto [entry, isNew] = m_speaks.try_emplace(locale.language(), true);
    if (isNew) {
        QTimer::singleShot(delayOfFirstLook, this, [this, locale] { lookForVoice(locale); });
    }
    return entry->second;
}

void SystemVoice::lookForVoice(const QLocale& locale) {
    m_thread.add([this, locale, driver = m_driver](const SideThread::Turn& turn) {
        if (!driver->hasVoiceFor(tagOf(locale))) {
            turn.report([this, locale] { setSpeaks(locale, false); });
        }
    });
}

void SystemVoice::say(const QString& words, const QLocale& locale) {
    m_thread.interrupt();
    m_thread.add([this, words, locale, driver = m_driver](const SideThread::Turn& turn) {
        if (turn.isInterrupted()) {
            return;
        }
        if (driver->isScreenReaderOn()) {
            driver->hush();
        } else {
            const bool speaks = driver->say(words.toStdString(), tagOf(locale));
            turn.report([this, locale, speaks] { setSpeaks(locale, speaks); });
        }
    });
}

void SystemVoice::stop() {
    if (m_thread.hasStarted()) {
        m_thread.interrupt();
        m_thread.add([driver = m_driver](const SideThread::Turn& /*turn*/) { driver->hush(); });
    }
}

void SystemVoice::setSpeaks(const QLocale& locale, bool speaks) {
    bool& known = m_speaks.try_emplace(locale.language(), true).first->second;
    if (std::exchange(known, speaks) != speaks) {
        emit availabilityChanged();
    }
}

} // namespace hexapawn
