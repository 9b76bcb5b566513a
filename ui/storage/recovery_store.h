#pragma once

#include "core/formats/brain_file.h"

#include <QDateTime>
#include <QDir>

namespace hexapawn {

/// What would otherwise have been lost. Nothing here is ever deleted. Keeping throws `Refusal`.
class RecoveryStore {
public:
    struct Entry {
        QString path;
        QDateTime time;
        int games = 0;
        /// Without the numbers of its rewards.
        std::optional<Setup> setup;
    };

    explicit RecoveryStore(const QString& dataFolder)
        : m_folder(dataFolder + "/recover"), m_damagedFolder(dataFolder + "/damaged") {}

    void keep(const Brain& brain, Generator generator) const;
    /// Copies a file that cannot be read as a brain, byte for byte. Gives the copy's path.
    [[nodiscard]] QString keepUnreadable(const QString& path) const;

    /// The brains, newest first.
    [[nodiscard]] QList<Entry> entries() const;
    [[nodiscard]] QString folder() const { return m_folder; }

private:
    QString m_folder;
    QString m_damagedFolder;
};

} // namespace hexapawn
