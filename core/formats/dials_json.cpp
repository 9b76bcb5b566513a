#include "core/formats/dials_json.h"

#include "core/formats/keywords.h"
#include "core/formats/strict_json.h"

namespace hexapawn {

QJsonObject DialsJson::write(const Family& family, const Dials& dials) {
    QJsonObject object;
    for (const Clue clue : family.clues()) {
        object[family.clueKeywords[indexOf(clue)]] = dials[clue];
    }
    return object;
}

Dials DialsJson::read(const Family& family, const QJsonValue& value) {
    const QJsonObject object = StrictJson::object(value);
    Dials dials;
    for (const QString& key : object.keys()) {
        const Clue clue = Keywords::readClue(family, key);
        dials.set(clue, member(object, key, numberFrom(-Dials::limit, Dials::limit)));
    }
    return dials;
}

QJsonObject DialsJson::writeHandTurns(const Brain& brain) {
    QJsonObject turns;
    for (const int games : brain.handTurns().keys()) {
        QJsonObject dials = write(brain.setup().variant->family(), brain.handTurns()[games]);
        for (const QString& key : dials.keys()) {
            if (dials.value(key) == 0) {
                dials.remove(key);
            }
        }
        turns[QString::number(games)] = dials;
    }
    return turns;
}

Brain DialsJson::newBrain(const Setup& setup, const QJsonObject& object) {
    if (!setup.hasDials() || !object.contains(handKey)) {
        return Brain(setup);
    }
    return member(object, handKey, [&](const QJsonValue& value) {
        const QJsonObject turns = StrictJson::object(value);
        HandTurns byGames;
        for (const QString& key : turns.keys()) {
            if (key.toInt() < 0 || key != QString::number(key.toInt())) {
                throw Refusal(tr("%1 is not a number of games").arg(inQuotes(key)));
            }
            byGames[key.toInt()] = member(turns, key, [&](const QJsonValue& dials) {
                return read(setup.variant->family(), dials);
            });
        }
        return Brain(setup, byGames);
    });
}

void DialsJson::checkHandTurns(const Brain& brain) {
    if (!brain.handTurns().isEmpty() && brain.handTurns().lastKey() > brain.games()) {
        throw Refusal(tr("the dials are turned after game %1, but the games end with game %2")
                          .arg(brain.handTurns().lastKey())
                          .arg(brain.games()))
            .at(handKey);
    }
}

} // namespace hexapawn
