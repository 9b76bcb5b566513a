#pragma once

#include "core/base/steps.h"
#include "core/play/contents.h"

#include <QDateTime>
#include <QFileInfo>
#include <QList>

namespace hexapawn {

/// What would otherwise have been lost. Keeping throws `Refusal`.
class RecoveryStore {
public:
    struct Entry {
        QString path;
        QDateTime time;
        DocumentKind kind{};
        /// 0 if the name does not tell.
        int games = 0;
        /// Without the numbers of its rewards.
        std::optional<Setup> setup;
        /// In place of that, the name of an invented game. It may be empty.
        std::optional<QString> invention;
        /// Release 1.2 kept each machine of a duel as a brain.
        bool isFromADuel = false;
    };

    explicit RecoveryStore(QString dataFolder) : m_dataFolder(std::move(dataFolder)) {}

    /// The same contents get the same name, so keeping them twice costs nothing.
    [[nodiscard]] Steps<Done> keep(Contents contents) const;
    /// Copies a file that cannot be read, byte for byte. Gives the copy's path.
    [[nodiscard]] QString keepUnreadable(const QString& path) const;

    /// Newest first.
    [[nodiscard]] QList<Entry> entries() const;
    [[nodiscard]] QFileInfoList unreadableFiles() const;
    [[nodiscard]] QString folderFor(DocumentKind kind) const;
    [[nodiscard]] bool holds(const QString& path) const;

private:
    QString m_dataFolder;
};

} // namespace hexapawn
