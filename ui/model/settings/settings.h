#pragma once

#include "core/formats/draft.h"
#include "ui/model/playback/playback.h"

#include <QVariant>

namespace hexapawn {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// Each is off at first.
enum class Preference : std::uint8_t { LessMotion, PlainView, SystemTypeface };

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
    [[nodiscard]] bool prefers(Preference preference) const;
    void setPrefers(Preference preference, bool prefers);
    /// A code such as `de`; empty follows the system.
    [[nodiscard]] QString language() const;
    void setLanguage(const QString& language);
    [[nodiscard]] QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);

    [[nodiscard]] bool isMuted() const;
    void setMuted(bool muted);
    [[nodiscard]] bool readsAloud() const;
    void setReadsAloud(bool reads);

    /// It was finished or skipped.
    [[nodiscard]] bool hasSeenGuide() const;
    void noteGuideSeen();
    /// The fewest games in which a person has, without a hunt, made such a machine unbeatable.
    [[nodiscard]] std::optional<int> bestRun(const Setup& setup) const;
    /// Keeps the brain's run if it is such a best.
    void noteRun(const Brain& brain);

    /// The game in the workshop.
    [[nodiscard]] Draft draft() const;
    /// Those on its shelf, newest first.
    [[nodiscard]] QList<Draft> keptDrafts() const;
    void setDraft(const Draft& draft);
    void keepDraft(const Draft& game);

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
