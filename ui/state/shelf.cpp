#include "ui/state/shelf.h"

#include "core/formats/text_file.h"

#include <QCryptographicHash>

namespace hexapawn {

void Shelf::keep(const Brain& brain, Generator generator) const {
    // Named by content, so that the same brain takes one place however often it is kept.
    const QByteArray file = BrainFile::write({brain, generator});
    const QString hash =
        QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex().left(16);
    TextFile::makeFolder(m_folder);
    TextFile::write(m_folder + QStringLiteral("/%1-games-%2.hexapawn").arg(brain.games()).arg(hash),
                    file);
}

QList<Shelf::Entry> Shelf::entries() const {
    QList<Entry> entries;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.hexapawn"}, QDir::Files, QDir::Time)) {
        entries << Entry{file.filePath(), file.lastModified(),
                         file.fileName().section(u'-', 0, 0).toInt()};
    }
    return entries;
}

} // namespace hexapawn
