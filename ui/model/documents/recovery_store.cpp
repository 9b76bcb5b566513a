#include "ui/model/documents/recovery_store.h"

#include "core/disk/disk.h"
#include "core/formats/keywords.h"

#include <QCryptographicHash>

namespace hexapawn {
namespace {

constexpr QStringView duelMark = u"duel";

std::optional<Setup> setupIn(const QStringList& nameParts) {
    try {
        const Variant* variant = catalog::variantNamed(nameParts.value(1));
        if (variant == nullptr) {
            return std::nullopt;
        }
        return Setup{variant, Keywords::readSide(*variant, nameParts.value(2)),
                     Keywords::read<BoxSet>(nameParts.value(3)),
                     Keywords::read<Rule>(nameParts.value(4))};
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace

QString RecoveryStore::keepIn(const QString& folder, const QString& stem, const QString& suffix,
                              const QByteArray& bytes) {
    const QString digest =
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
    QString path = folder + u'/' + stem + u'_' + digest + suffix;
    Disk::makeFolder(folder);
    Disk::write(path, bytes);
    return path;
}

QString RecoveryStore::keep(const Brain& brain, Generator generator, Origin origin) const {
    // The name tells a menu what is inside.
    QStringList name =
        QStringList{QString::number(brain.games())} + Keywords::partsOf(brain.setup());
    if (origin == Origin::Duel) {
        name << duelMark.toString();
    }
    return keepIn(m_folder, name.join(u'_'), ".hexapawn", BrainFile::write({brain, generator}));
}

QString RecoveryStore::keepUnreadable(const QString& path) const {
    constexpr int longestName = 50;
    return keepIn(m_damagedFolder, QFileInfo(path).completeBaseName().left(longestName),
                  ".hexapawn", Disk::read(path));
}

QList<RecoveryStore::Entry> RecoveryStore::entries() const {
    QList<Entry> entries;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.hexapawn"}, QDir::Files, QDir::Time)) {
        const QStringList name = file.fileName().split(u'_');
        entries << Entry{file.filePath(), file.lastModified(), name.first().toInt(), setupIn(name),
                         name.contains(duelMark) ? Origin::Duel : Origin::MainWindow};
    }
    return entries;
}

} // namespace hexapawn
