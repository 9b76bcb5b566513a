#pragma once

#include "core/machine/brain.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace hexapawn {

/// Dials in files and reports. Reading throws `Refusal`.
class DialsJson {
    Q_DECLARE_TR_FUNCTIONS(DialsJson)

public:
    static constexpr const char* handKey = "turnedByHand";

    /// From each clue's name to its value.
    static QJsonObject write(const Family& family, const Dials& dials);
    /// A clue that is left out is at 0.
    static Dials read(const Family& family, const QJsonValue& value);

    /// From numbers of games to dials, without those at 0.
    static QJsonObject writeHandTurns(const Brain& brain);
    /// A new brain, which will make the object's hand turns as it records its games.
    static Brain newBrain(const Setup& setup, const QJsonObject& object);
    /// Once it has recorded all of them.
    static void checkHandTurns(const Brain& brain);
};

} // namespace hexapawn
