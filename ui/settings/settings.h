#pragma once

#include "ui/playback/playback.h"

#include <QVariant>

namespace hexapawn {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// What the program remembers apart from the brain. A value that makes no sense is ignored.
class Settings {
public:
    explicit Settings(const QString& folder);

    [[nodiscard]] Speed speed() const;
    void setSpeed(Speed speed);
    [[nodiscard]] bool handsOn() const;
    void setHandsOn(bool handsOn);
    [[nodiscard]] ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);
    /// A code such as `de`; empty follows the system.
    [[nodiscard]] QString language() const;
    void setLanguage(const QString& language);
    [[nodiscard]] QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);

    /// Newest first.
    [[nodiscard]] QStringList recentFiles() const;
    void noteRecentFile(const QString& path);

private:
    void store(const QString& key, const QVariant& value);

    QString m_folder;
    QString m_path;
    QVariantMap m_settings;
};

} // namespace hexapawn
