#pragma once

#include "core/machine/setup.h"

#include <QJsonObject>

namespace hexapawn {

/// A set-up in files and reports.
class SetupJson {
public:
    static QJsonObject write(const Setup& setup);
    /// Throws `Refusal`.
    static Setup read(const QJsonValue& value);
    /// Whether format 1 of the brain file can hold it.
    static bool fitsFormatOne(const Setup& setup);
    /// Whether it needs the newest format of any file.
    static bool needsNewestFormat(const Setup& setup) {
        return setup.variant->isInvented() || setup.hasDials();
    }
};

} // namespace hexapawn
