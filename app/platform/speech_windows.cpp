#include "app/platform/audio_drivers.h"

#include <cwchar>
#include <windows.h>
#include <wrl/client.h>

// It needs the types of windows.h.
#include <sapi.h>

namespace hexapawn {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring widened(const std::string& utf8) {
    const int bytes = static_cast<int>(utf8.size());
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), bytes, wide.data(), bytes));
    return wide;
}

/// Null if Windows lacks the class.
template <typename Interface>
ComPtr<Interface> comObject(REFCLSID type, REFIID wanted) {
    ComPtr<Interface> object;
    CoCreateInstance(type, nullptr, CLSCTX_ALL, wanted,
                     reinterpret_cast<void**>(object.GetAddressOf()));
    return object;
}

enum class Fit : std::uint8_t { None, OtherRegion, Exact };

Fit fitOf(ISpObjectToken& voice, LANGID wanted) {
    ComPtr<ISpDataKey> attributes;
    LPWSTR text = nullptr;
    if (FAILED(voice.OpenKey(L"Attributes", attributes.GetAddressOf())) ||
        FAILED(attributes->GetStringValue(L"Language", &text))) {
        return Fit::None;
    }
    // Such as "409;9", with the voice's own language first.
    const auto spoken = static_cast<LANGID>(std::wcstoul(text, nullptr, 16));
    CoTaskMemFree(text);
    if (spoken == wanted) {
        return Fit::Exact;
    }
    return PRIMARYLANGID(spoken) == PRIMARYLANGID(wanted) ? Fit::OtherRegion : Fit::None;
}

/// Null if there is none. Windows lists the user's own choice first.
ComPtr<ISpObjectToken> bestVoiceFor(const std::string& language) {
    const LANGID wanted =
        LANGIDFROMLCID(LocaleNameToLCID(widened(language).c_str(), LOCALE_ALLOW_NEUTRAL_NAMES));
    ComPtr<ISpObjectToken> best;
    Fit bestFit = Fit::None;
    // Voices that were added in Windows' settings may be only in the second list.
    for (const wchar_t* list :
         {L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech\\Voices",
          L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech_OneCore\\Voices"}) {
        const auto category = comObject<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory,
                                                                IID_ISpObjectTokenCategory);
        ComPtr<IEnumSpObjectTokens> voices;
        if (!category || FAILED(category->SetId(list, FALSE)) ||
            FAILED(category->EnumTokens(nullptr, nullptr, voices.GetAddressOf()))) {
            continue;
        }
        for (ComPtr<ISpObjectToken> voice;
             voices->Next(1, voice.ReleaseAndGetAddressOf(), nullptr) == S_OK;) {
            if (const Fit fit = fitOf(*voice.Get(), wanted); fit > bestFit) {
                bestFit = fit;
                best = voice;
            }
        }
    }
    return best;
}

/// SAPI 5, which is part of Windows.
class SapiDriver final : public SpeechDriver {
public:
    bool hasVoiceFor(const std::string& language) override {
        joinCom();
        return bestVoiceFor(language).Get() != nullptr;
    }

    bool say(const std::string& words, const std::string& language) override {
        joinCom();
        if (!m_speaker) {
            m_speaker = comObject<ISpVoice>(CLSID_SpVoice, IID_ISpVoice);
        }
        if (m_speaker && language != m_language) {
            hush();
            const ComPtr<ISpObjectToken> voice = bestVoiceFor(language);
            m_language = voice && SUCCEEDED(m_speaker->SetVoice(voice.Get())) ? language : "";
        }
        return language == m_language &&
               SUCCEEDED(m_speaker->Speak(widened(words).c_str(),
                                          SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_NOT_XML,
                                          nullptr));
    }

    void hush() override {
        if (m_speaker) {
            m_speaker->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr);
        }
    }

    /// Not `QAccessible::isActive`, which a touch screen turns on.
    bool isScreenReaderOn() override {
        // Narrator does not set the flag that other screen readers do.
        if (const HANDLE narrator = OpenMutexW(SYNCHRONIZE, FALSE, L"NarratorRunning")) {
            CloseHandle(narrator);
            return true;
        }
        BOOL isOn = FALSE;
        SystemParametersInfoW(SPI_GETSCREENREADER, 0, &isOn, 0);
        return isOn != FALSE;
    }

private:
    /// The thread has no message loop, so it cannot have an apartment of its own.
    void joinCom() {
        m_hasJoinedCom = m_hasJoinedCom || SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED));
    }

    bool m_hasJoinedCom = false;
    ComPtr<ISpVoice> m_speaker;
    /// That of the speaker's voice, once one has been chosen.
    std::string m_language;
};

} // namespace

std::unique_ptr<SpeechDriver> makeSpeechDriver() {
    return std::make_unique<SapiDriver>();
}

} // namespace hexapawn
