#pragma once

#include "core/base/steps.h"
#include "core/machine/brain.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QJsonValue>

namespace hexapawn {

/// A brain's past in a file: the members `games`, `playedByPerson`, `helped` and `robot` of an
/// object.
class GamesJson {
    Q_DECLARE_TR_FUNCTIONS(GamesJson)

public:
    // Each starts on a new line with `indent`. The first two are empty or end with a comma.
    static QByteArray writeHandTurns(const Brain& brain, const QByteArray& indent);
    static QByteArray writeNotes(const Brain& brain, const QByteArray& indent);
    static Steps<QByteArray> writeGames(Brain brain, QByteArray indent, int firstGame = 1);

    /// Teaches `brain` the object's games. Throws `Refusal`.
    static Steps<Brain> read(Brain brain, QJsonObject object);

    /// The member `robot`.
    static QString readName(const QJsonValue& value);

private:
    /// A flag for each game, from ranges such as `1-3 7`.
    static std::vector<bool> readRanges(const QJsonValue& value, int games);
};

} // namespace hexapawn
