#pragma once

#include "core/written/import.h"

#include <QCoreApplication>

namespace hexapawn {

/// Reads text as people save it, and writes files so that a failure leaves the old one whole.
/// Everything here throws `Refusal`.
class TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    /// Counted in UTF-8, whatever the file's encoding.
    static constexpr qsizetype maxBytes = qsizetype{16} * 1024 * 1024;

    static QString read(const QString& path) { return decode(readBytes(path)); }
    /// Named after the file.
    static Source readSource(const QString& path);
    static QByteArray readBytes(const QString& path);
    /// ASCII, which is all that matters in our files, comes out right from any usual encoding.
    static QString decode(const QByteArray& bytes);
    static void writeAtomically(const QString& path, const QByteArray& bytes);
    /// Refuses what `writeAtomically` would refuse before it writes anything.
    static void checkWritable(const QString& path);
    /// With its parents, unless it exists.
    static void makeFolder(const QString& path);

private:
    static QString tooLarge();
};

} // namespace hexapawn
