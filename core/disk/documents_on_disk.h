#pragma once

#include "core/disk/disk.h"
#include "core/formats/document_file.h"
#include "core/written/import.h"

namespace hexapawn {

// Where paths meet formats. Everything throws `Refusal`, and no first step touches the disk.

Steps<StoredDocument> readDocument(QString path);
Steps<Done> writeDocument(QString path, StoredDocument stored);

/// A file of any kind that a user has chosen or dropped.
struct OpenedFile {
    QString path;
    /// A document, written games, or why it is neither.
    std::variant<Contents, Source, Refusal> found;

    /// Throws a `Refusal` unless it is a document.
    [[nodiscard]] const Contents& contents() const;
};
Steps<std::vector<OpenedFile>> openFiles(QStringList paths);

// For the command line, which may wait.
StoredBrain readBrainFile(const QString& path);
void writeBrainFile(const QString& path, const StoredBrain& stored);

} // namespace hexapawn
