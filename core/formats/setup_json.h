#pragma once

#include "core/machine/setup.h"

#include <QJsonObject>
#include <QJsonValue>

namespace hexapawn {

/// A set-up in files and reports.
class SetupJson {
public:
    static QJsonObject write(const Setup& setup);
    /// Throws `Refusal`.
    static Setup read(const QJsonValue& value);
};

} // namespace hexapawn
