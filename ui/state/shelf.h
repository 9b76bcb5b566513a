#pragma once

#include "core/formats/brain_file.h"

#include <QDateTime>
#include <QDir>

namespace hexapawn {

/// Brains that were replaced before they were saved to a file. None is ever deleted.
class Shelf {
public:
    struct Entry {
        QString path;
        QDateTime time;
        int games = 0;
        /// Without the numbers of its rewards.
        std::optional<Setup> setup;
    };

    explicit Shelf(const QString& dataFolder) : m_folder(dataFolder + QStringLiteral("/recover")) {}

    /// Throws `Refusal`.
    void keep(const Brain& brain, Generator generator) const;
    /// Newest first.
    [[nodiscard]] QList<Entry> entries() const;
    [[nodiscard]] QString folder() const { return m_folder; }

private:
    QString m_folder;
};

} // namespace hexapawn
