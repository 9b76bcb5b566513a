#include "ui/model/settings/settings.h"

#include "core/base/refusal.h"
#include "core/disk/disk.h"
#include "core/formats/keywords.h"
#include "ui/model/play/workshop.h"

#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

namespace hexapawn {
namespace {

constexpr int maxRecentFiles = 8;

QStringList speedWords() {
    return {"slow", "normal", "fast", "very-fast", "instant"};
}

QStringList themeWords() {
    return {"system", "light", "dark"};
}

QString preferenceKey(Preference preference) {
    return QStringList{"lessMotion", "plainView", "systemTypeface"}.at(
        static_cast<int>(preference));
}

QString bestRunKey(const Setup& setup) {
    return "best/" + Keywords::of(setup).replace(u' ', u'_').replace(u'/', u'_');
}

template <typename Enum>
Enum valueOf(const QVariant& stored, const QStringList& words, Enum fallback) {
    const auto index = words.indexOf(stored.toString());
    return index < 0 ? fallback : static_cast<Enum>(index);
}

} // namespace

Settings::Settings(const QString& folder) : m_folder(folder), m_path(folder + "/settings.ini") {
    const QSettings stored(m_path, QSettings::IniFormat);
    for (const QString& key : stored.allKeys()) {
        m_settings[key] = stored.value(key);
    }
}

void Settings::store(const QString& key, const QVariant& value) {
    if (m_settings[key] == value) {
        return;
    }
    m_settings[key] = value;
    // QSettings saves through QSaveFile, which fails on some SMB shares, so it edits a local copy.
    // That copy is taken afresh, since another window may have changed other keys.
    const QTemporaryDir scratch;
    const QString draft = scratch.filePath("settings.ini");
    try {
        if (QFileInfo::exists(m_path)) {
            Disk::write(draft, Disk::read(m_path));
        }
        QSettings(draft, QSettings::IniFormat).setValue(key, value);
        Disk::makeFolder(m_folder);
        Disk::write(m_path, Disk::read(draft));
    } catch (const Refusal&) {
        return; // The choice still holds until the program ends.
    }
}

Speed Settings::speed() const {
    return valueOf(m_settings.value("speed"), speedWords(), Speed::Normal);
}

void Settings::setSpeed(Speed speed) {
    store("speed", speedWords().at(static_cast<int>(speed)));
}

bool Settings::handsOn() const {
    return m_settings.value("handsOn").toString() == u"true";
}

void Settings::setHandsOn(bool handsOn) {
    store("handsOn", handsOn);
}

ThemeChoice Settings::theme() const {
    return valueOf(m_settings.value("theme"), themeWords(), ThemeChoice::System);
}

void Settings::setTheme(ThemeChoice theme) {
    store("theme", themeWords().at(static_cast<int>(theme)));
}

bool Settings::prefers(Preference preference) const {
    return m_settings.value(preferenceKey(preference)).toString() == u"true";
}

void Settings::setPrefers(Preference preference, bool prefers) {
    store(preferenceKey(preference), prefers);
}

QString Settings::language() const {
    return m_settings.value("language").toString();
}

void Settings::setLanguage(const QString& language) {
    store("language", language);
}

QByteArray Settings::geometry() const {
    return m_settings.value("geometry").toByteArray();
}

void Settings::setGeometry(const QByteArray& geometry) {
    store("geometry", geometry);
}

bool Settings::isMuted() const {
    return m_settings.value("muted").toString() == u"true";
}

void Settings::setMuted(bool muted) {
    store("muted", muted);
}

bool Settings::readsAloud() const {
    return m_settings.value("readsAloud").toString() == u"true";
}

void Settings::setReadsAloud(bool reads) {
    store("readsAloud", reads);
}

bool Settings::hasSeenGuide() const {
    return m_settings.value("guideSeen").toString() == u"true";
}

void Settings::noteGuideSeen() {
    store("guideSeen", true);
}

std::optional<int> Settings::bestRun(const Setup& setup) const {
    const int games = m_settings.value(bestRunKey(setup)).toInt();
    return games > 0 ? std::optional(games) : std::nullopt;
}

void Settings::noteRun(const Brain& brain) {
    const auto games = brain.provedIn();
    if (!games || !brain.handTurns().isEmpty()) {
        return;
    }
    if (const Brain run = brain.after(*games);
        run.scoreAgainstPeople().games() == *games && run.helpedGames() == 0) {
        store(bestRunKey(brain.setup()), std::min(*games, bestRun(brain.setup()).value_or(*games)));
    }
}

Draft Settings::draft() const {
    return Draft::fromText(m_settings.value("workshop/draft").toString()).value_or(Draft());
}

QList<Draft> Settings::keptDrafts() const {
    QList<Draft> kept;
    for (const QString& text : m_settings.value("workshop/kept").toStringList()) {
        if (const auto draft = Draft::fromText(text)) {
            kept << *draft;
        }
    }
    return kept;
}

void Settings::setDraft(const Draft& draft) {
    store("workshop/draft", draft.text());
}

void Settings::keepDraft(const Draft& game) {
    // Another window may have kept games meanwhile.
    QStringList texts;
    std::ranges::transform(Workshop::shelved(Settings(m_folder).keptDrafts(), game),
                           std::back_inserter(texts), &Draft::text);
    store("workshop/kept", texts);
}

QStringList Settings::recentFiles() const {
    return m_settings.value("recentFiles").toStringList();
}

void Settings::noteRecentFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    store("recentFiles", files.mid(0, maxRecentFiles));
}

} // namespace hexapawn
