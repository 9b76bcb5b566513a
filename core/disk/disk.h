#pragma once

#include "core/formats/text.h"

namespace hexapawn {

/// The one way to a file's bytes. Everything here throws `Refusal`.
class Disk {
    Q_DECLARE_TR_FUNCTIONS(Disk)

public:
    static QByteArray read(const QString& path);
    /// Renames a finished draft over the file, so that a failure leaves the old file whole. Where
    /// that would lock the file's owner or group out, the file itself is overwritten instead.
    /// Waits about a second for another program to let go of the file.
    static void write(const QString& path, const QByteArray& bytes);
    /// Refuses what `write` would refuse before it writes anything.
    static void checkWritable(const QString& path);
    /// With its parents, unless it exists.
    static void makeFolder(const QString& path);
};

} // namespace hexapawn
