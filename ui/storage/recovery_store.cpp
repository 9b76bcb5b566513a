#include "ui/storage/recovery_store.h"

#include "core/formats/keywords.h"
#include "core/formats/text_file.h"

#include <QCryptographicHash>

namespace hexapawn {
namespace {

std::optional<Setup> setupIn(const QStringList& nameParts) {
    try {
        const Variant* variant = catalog::variantNamed(nameParts.value(1));
        return Setup{variant, Keywords::readSide(*variant, nameParts.value(2)),
                     Keywords::read<BoxSet>(nameParts.value(3)),
                     Keywords::read<Rule>(nameParts.value(4))};
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

/// The same bytes get the same name, so keeping them twice costs nothing.
QString keepIn(const QString& folder, const QStringList& nameParts, const QByteArray& bytes) {
    const QString digest =
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
    QString path = folder + u'/' + nameParts.join(u'_') + u'_' + digest + ".hexapawn";
    TextFile::makeFolder(folder);
    TextFile::writeAtomically(path, bytes);
    return path;
}

} // namespace

void RecoveryStore::keep(const Brain& brain, Generator generator) const {
    // The name tells a menu what is inside.
    keepIn(m_folder, QStringList{QString::number(brain.games())} + Keywords::partsOf(brain.setup()),
           BrainFile::write({brain, generator}));
}

QString RecoveryStore::keepUnreadable(const QString& path) const {
    constexpr int longestName = 50;
    return keepIn(m_damagedFolder, {QFileInfo(path).completeBaseName().left(longestName)},
                  TextFile::readBytes(path));
}

QList<RecoveryStore::Entry> RecoveryStore::entries() const {
    QList<Entry> entries;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.hexapawn"}, QDir::Files, QDir::Time)) {
        const QStringList name = file.fileName().split(u'_');
        entries << Entry{file.filePath(), file.lastModified(), name.first().toInt(), setupIn(name)};
    }
    return entries;
}

} // namespace hexapawn
