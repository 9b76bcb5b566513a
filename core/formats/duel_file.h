#pragma once

#include "core/base/steps.h"
#include "core/play/session.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace hexapawn {

/// The `.hexaduel` format, in the manner of `BrainFile`. The games that the two machines have
/// played against each other stand in it once, so that a long duel fits the limit of a file.
class DuelFile {
    Q_DECLARE_TR_FUNCTIONS(DuelFile)

public:
    static constexpr const char* format = "hexapawn-duel";
    /// The newest, which only an invented game or dials need.
    static constexpr int version = 2;

    static Steps<Session> read(QJsonObject root);
    static Steps<QByteArray> write(Session duel, QByteArray bookmark);
};

} // namespace hexapawn
