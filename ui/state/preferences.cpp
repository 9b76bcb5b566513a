#include "ui/state/preferences.h"

namespace hexapawn {
namespace {

constexpr int maxRecentFiles = 8;

QStringList speedWords() {
    return {"slow", "normal", "fast", "very-fast", "instant"};
}

QStringList themeWords() {
    return {"system", "light", "dark"};
}

template <typename Enum>
Enum valueOf(const QVariant& stored, const QStringList& words, Enum fallback) {
    const auto index = words.indexOf(stored.toString());
    return index < 0 ? fallback : static_cast<Enum>(index);
}

} // namespace

Speed Preferences::speed() const {
    return valueOf(m_settings.value("speed"), speedWords(), Speed::Normal);
}

void Preferences::setSpeed(Speed speed) {
    m_settings.setValue("speed", speedWords().at(static_cast<int>(speed)));
}

bool Preferences::handsOn() const {
    return m_settings.value("handsOn").toString() == u"true";
}

void Preferences::setHandsOn(bool handsOn) {
    m_settings.setValue("handsOn", handsOn);
}

ThemeChoice Preferences::theme() const {
    return valueOf(m_settings.value("theme"), themeWords(), ThemeChoice::System);
}

void Preferences::setTheme(ThemeChoice theme) {
    m_settings.setValue("theme", themeWords().at(static_cast<int>(theme)));
}

QString Preferences::language() const {
    return m_settings.value("language").toString();
}

void Preferences::setLanguage(const QString& language) {
    m_settings.setValue("language", language);
}

QByteArray Preferences::geometry() const {
    return m_settings.value("geometry").toByteArray();
}

void Preferences::setGeometry(const QByteArray& geometry) {
    m_settings.setValue("geometry", geometry);
}

QStringList Preferences::recentFiles() const {
    return m_settings.value("recentFiles").toStringList();
}

void Preferences::noteRecentFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    m_settings.setValue("recentFiles", files.mid(0, maxRecentFiles));
}

} // namespace hexapawn
