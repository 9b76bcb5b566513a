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
};

} // namespace hexapawn
