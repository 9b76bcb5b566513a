#include "core/disk/documents_on_disk.h"

#include <QFileInfo>

namespace hexapawn {

Steps<StoredDocument> readDocument(QString path) {
    co_yield Progress();
    auto reading = DocumentFile::read(Text::decode(Disk::read(path)));
    co_yield reading;
    co_return reading.result();
}

Steps<Done> writeDocument(QString path, StoredDocument stored) {
    co_yield Progress();
    auto writing = DocumentFile::write(std::move(stored));
    co_yield writing;
    Disk::write(path, writing.result());
    co_return Done();
}

const Contents& OpenedFile::contents() const {
    if (const auto* refusal = std::get_if<Refusal>(&found)) {
        throw *refusal;
    }
    if (std::holds_alternative<Source>(found)) {
        throw Refusal(QCoreApplication::translate("OpenedFile", "the file holds no machine"));
    }
    return std::get<Contents>(found);
}

Steps<std::vector<OpenedFile>> openFiles(QStringList paths) {
    std::vector<OpenedFile> files;
    for (const QString& path : std::as_const(paths)) {
        co_yield Progress();
        try {
            QString text = Text::decode(Disk::read(path));
            if (DocumentFile::isDocument(text) || DocumentFile::kindByName(path)) {
                auto reading = DocumentFile::read(std::move(text));
                co_yield reading;
                files.push_back({path, reading.result().contents});
            } else {
                files.push_back({path, Source{QFileInfo(path).completeBaseName(), text}});
            }
        } catch (const Refusal& refusal) {
            files.push_back({path, refusal});
        }
    }
    co_return files;
}

StoredBrain readBrainFile(const QString& path) {
    return DocumentFile::readBrain(Text::decode(Disk::read(path)));
}

void writeBrainFile(const QString& path, const StoredBrain& stored) {
    Disk::write(path, DocumentFile::writeBrain(stored));
}

} // namespace hexapawn
