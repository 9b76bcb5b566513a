#include "app/platform/audio_drivers.h"
#include "app/platform/late_function.h"

#include <QDBusConnection>
#include <QDBusReply>
#include <QStandardPaths>

#include <csignal>
#include <libspeechd.h>

namespace hexapawn {
namespace {

struct SpeechdLibrary {
    static LateFunction find(const char* name) { return {"speechd", 2, name}; }

    decltype(&spd_open2) open = find("spd_open2");
    decltype(&spd_close) close = find("spd_close");
    decltype(&spd_say) say = find("spd_say");
    decltype(&spd_cancel) cancel = find("spd_cancel");
    decltype(&spd_set_language) setLanguage = find("spd_set_language");
    decltype(&spd_get_output_module) synthesizer = find("spd_get_output_module");
    decltype(&spd_list_synthesis_voices) listVoices = find("spd_list_synthesis_voices");
    decltype(&free_spd_voices) freeVoices = find("free_spd_voices");
};

const SpeechdLibrary& speechd() {
    static const SpeechdLibrary library;
    return library;
}

/// Speech Dispatcher, which is the voice of Linux desktops. Its server starts with the first words.
class DispatcherDriver final : public SpeechDriver {
public:
    DispatcherDriver() = default;
    ~DispatcherDriver() override { disconnect(); }
    Q_DISABLE_COPY_MOVE(DispatcherDriver)

    bool hasVoiceFor(const std::string& /*language*/) override {
        // Only the server knows its languages. In a sandbox it runs, but its program is not seen.
        return speechd().open != nullptr &&
               (!QStandardPaths::findExecutable("speech-dispatcher").isEmpty() || connect(false));
    }

    bool say(const std::string& words, const std::string& language) override {
        // The server may have ended since the last words.
        if (m_connection != nullptr && speechd().cancel(m_connection) != 0) {
            disconnect();
        }
        if (!connect(true)) {
            return false;
        }
        // A screen reader's messages outrank `SPD_TEXT`.
        return chooseLanguage(language) &&
               speechd().say(m_connection, SPD_TEXT, words.c_str()) >= 0;
    }

    void hush() override {
        if (m_connection != nullptr) {
            speechd().cancel(m_connection);
        }
    }

    /// Not `QAccessible::isActive`, which many desktops turn on for everybody.
    bool isScreenReaderOn() override {
        constexpr int timeoutMilliseconds = 500;
        auto question = QDBusMessage::createMethodCall("org.a11y.Bus", "/org/a11y/bus",
                                                       "org.freedesktop.DBus.Properties", "Get");
        question.setArguments({"org.a11y.Status", "ScreenReaderEnabled"});
        question.setAutoStartService(false);
        const QDBusReply<QVariant> answer =
            QDBusConnection::sessionBus().call(question, QDBus::Block, timeoutMilliseconds);
        return answer.isValid() && answer.value().toBool();
    }

private:
    bool connect(bool startsServer) {
        if (m_connection == nullptr && speechd().open != nullptr) {
            // Writing to a server that has gone must not end the program. The server inherits this
            // thread's mask, so nothing else may be blocked.
            sigset_t blocked;
            sigemptyset(&blocked);
            sigaddset(&blocked, SIGPIPE);
            pthread_sigmask(SIG_SETMASK, &blocked, nullptr);

            char* error = nullptr;
            m_connection = speechd().open("hexapawn", "main", nullptr, SPD_MODE_SINGLE, nullptr,
                                          startsServer ? 1 : 0, &error);
            std::free(error);
        }
        return m_connection != nullptr;
    }

    void disconnect() {
        if (m_connection != nullptr) {
            speechd().close(std::exchange(m_connection, nullptr));
        }
        m_language.clear();
    }

    /// The server takes any language, and would read one that it lacks with another's voice.
    bool chooseLanguage(const std::string& language) {
        if (language != m_language && speechd().setLanguage(m_connection, language.c_str()) == 0) {
            m_language = speaks(language) ? language : "";
        }
        return language == m_language;
    }

    bool speaks(const std::string& language) {
        char* name = speechd().synthesizer(m_connection);
        const std::string synthesizer = name != nullptr ? name : "";
        std::free(name);
        // eSpeak NG has over a hundred languages, and its list of voices takes two seconds.
        // The dummy stands in where there is no synthesizer, and only recites an error.
        return synthesizer == "espeak-ng" || (synthesizer != "dummy" && listsVoiceFor(language));
    }

    bool listsVoiceFor(const std::string& language) {
        const auto withoutRegion = [](std::string_view tag) {
            return tag.substr(0, tag.find_first_of("-_"));
        };
        SPDVoice** voices = speechd().listVoices(m_connection);
        if (voices == nullptr) {
            return false;
        }
        bool found = false;
        for (SPDVoice** voice = voices; *voice != nullptr && !found; ++voice) {
            found = (*voice)->language != nullptr &&
                    withoutRegion((*voice)->language) == withoutRegion(language);
        }
        speechd().freeVoices(voices);
        return found;
    }

    SPDConnection* m_connection = nullptr;
    /// That of the connection, if there is a voice for it.
    std::string m_language;
};

} // namespace

std::unique_ptr<SpeechDriver> makeSpeechDriver() {
    return std::make_unique<DispatcherDriver>();
}

} // namespace hexapawn
