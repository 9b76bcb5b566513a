#pragma once

#include "core/formats/brain_file.h"
#include "core/play/contents.h"

namespace hexapawn {

/// Where a window was with a document. Only working copies have one.
struct Bookmark {
    /// The user's own file for the document, if it has one, and whether that holds all its games.
    QString file{};
    bool isSaved = false;
};

/// With a bookmark, a brain's session has the unfinished game that was on the board.
struct StoredDocument {
    Contents contents;
    std::optional<Bookmark> bookmark{};
};

/// The one place that decides what a file is, and leads to its format. Everything here throws
/// `Refusal`.
class DocumentFile {
    Q_DECLARE_TR_FUNCTIONS(DocumentFile)

public:
    static QString suffixOf(DocumentKind kind);
    /// What a name suggests. Only the content decides.
    static std::optional<DocumentKind> kindByName(const QString& fileName);

    /// False for a text that can only hold written games.
    static bool isDocument(QStringView text);
    static Steps<StoredDocument> read(QString text);
    static Steps<QByteArray> write(StoredDocument stored);

    // At once, and for a brain only.
    static StoredBrain readBrain(const QString& text);
    static QByteArray writeBrain(const StoredBrain& stored) {
        return BrainFile::write(stored, {}).result();
    }
    /// Refuses contents of another kind, and says which kind they are.
    static void expect(DocumentKind wanted, const Contents& contents);

private:
    static Steps<QJsonObject> parse(const QString& text);
    static DocumentKind kindIn(const QJsonObject& root);
};

} // namespace hexapawn
