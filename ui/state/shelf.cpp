#include "ui/state/shelf.h"

#include "core/formats/keywords.h"
#include "core/formats/text_file.h"

#include <QCryptographicHash>

namespace hexapawn {
namespace {

std::optional<Setup> setupIn(const QStringList& nameParts) {
    try {
        return Setup{
            Keywords::readBoard(nameParts.value(1)), Keywords::read<Side>(nameParts.value(2)),
            Keywords::read<BoxSet>(nameParts.value(3)), Keywords::read<Rule>(nameParts.value(4))};
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace

void Shelf::keep(const Brain& brain, Generator generator) const {
    // The name tells a menu what is inside, and gives the same brain the same place every time.
    const QByteArray file = BrainFile::write({brain, generator});
    const Setup& setup = brain.setup();
    const QStringList name{
        QString::number(brain.games()),
        Keywords::of(setup.board),
        Keywords::of(setup.side),
        Keywords::of(setup.boxes),
        Keywords::of(setup.rule),
        QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex().left(16)};
    TextFile::makeFolder(m_folder);
    TextFile::write(m_folder + u'/' + name.join(u'_') + ".hexapawn", file);
}

QList<Shelf::Entry> Shelf::entries() const {
    QList<Entry> entries;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.hexapawn"}, QDir::Files, QDir::Time)) {
        const QStringList name = file.fileName().split(u'_');
        entries << Entry{file.filePath(), file.lastModified(), name.first().toInt(), setupIn(name)};
    }
    return entries;
}

} // namespace hexapawn
