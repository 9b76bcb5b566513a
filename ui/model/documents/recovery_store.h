#pragma once

#include "core/formats/brain_file.h"

#include <QDateTime>
#include <QDir>

namespace hexapawn {

/// What would otherwise have been lost. Keeping throws `Refusal`.
class RecoveryStore {
public:
    enum class Origin : std::uint8_t { MainWindow, Duel };

    struct Entry {
        QString path;
        QDateTime time;
        int games = 0;
        /// Without the numbers of its rewards.
        std::optional<Setup> setup;
        Origin origin = Origin::MainWindow;
    };

    explicit RecoveryStore(const QString& dataFolder)
        : m_folder(dataFolder + "/recover"), m_damagedFolder(dataFolder + "/damaged") {}

    /// Gives the copy's path.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    QString keep(const Brain& brain, Generator generator, Origin origin = Origin::MainWindow) const;
    /// Copies a file that cannot be read as a brain, byte for byte. Gives the copy's path.
    [[nodiscard]] QString keepUnreadable(const QString& path) const;

    /// Gives the path. The same bytes get the same name, so keeping them twice costs nothing.
    static QString keepIn(const QString& folder, const QString& stem, const QString& suffix,
                          const QByteArray& bytes);
    /// The brains, newest first.
    [[nodiscard]] QList<Entry> entries() const;
    [[nodiscard]] QString folder() const { return m_folder; }

private:
    QString m_folder;
    QString m_damagedFolder;
};

} // namespace hexapawn
