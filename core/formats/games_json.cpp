#include "core/formats/games_json.h"

#include "core/formats/dials_json.h"
#include "core/formats/strict_json.h"
#include "core/written/written_game.h"

#include <QJsonArray>

#include <utility>

namespace hexapawn {

namespace {

constexpr int gamesInAStep = 500;

/// One text rather than a list, since release 1.0 limits the entries of a file, known or not.
QString rangesOf(const Brain& brain, bool (Game::*flag)() const) {
    const auto isSet = [&](int number) {
        return number <= brain.games() && (brain.gameLog().game(number).*flag)();
    };
    QStringList ranges;
    for (int number = 1; number <= brain.games(); ++number) {
        if (const int first = number; isSet(first)) {
            while (isSet(number + 1)) {
                ++number;
            }
            ranges << QString::number(first) +
                          (number > first ? u'-' + QString::number(number) : QString());
        }
    }
    return ranges.join(u' ');
}

} // namespace

QByteArray GamesJson::writeNotes(const Brain& brain, const QByteArray& indent) {
    QByteArray json;
    for (const auto& [key, text] : {std::pair("robot", brain.name()),
                                    std::pair("playedByPerson", rangesOf(brain, &Game::isByPerson)),
                                    std::pair("helped", rangesOf(brain, &Game::isHelped))}) {
        if (!text.isEmpty()) {
            const QByteArray quoted =
                QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
            json += '\n' + indent + '"' + key + "\": " + quoted.mid(1).chopped(1) + ',';
        }
    }
    return json;
}

QByteArray GamesJson::writeHandTurns(const Brain& brain, const QByteArray& indent) {
    return brain.handTurns().isEmpty()
               ? QByteArray()
               : '\n' + indent + '"' + DialsJson::handKey +
                     "\": " + compact(DialsJson::writeHandTurns(brain)) + ',';
}

QString GamesJson::readName(const QJsonValue& value) {
    const QString name = value.isUndefined() ? QString() : StrictJson::string(value);
    if (name.size() > Brain::longestName) {
        throw Refusal(tr("a robot's name has at most %1 letters").arg(Brain::longestName));
    }
    return name;
}

Steps<QByteArray> GamesJson::writeGames(Brain brain, QByteArray indent, int firstGame) {
    QByteArray json = '\n' + indent + "\"games\": [";
    for (int number = firstGame; number <= brain.games(); ++number) {
        if (number % gamesInAStep == 0) {
            co_yield Progress{1.0 * number / brain.games()};
        }
        json += (number == firstGame ? "\n" : ",\n") + indent + "  \"";
        json += WrittenGame::write(brain.setup(), brain.gameLog().game(number)).toLatin1() + '"';
    }
    co_return json + (brain.games() < firstGame ? "]" : '\n' + indent + ']');
}

std::vector<bool> GamesJson::readRanges(const QJsonValue& value, int games) {
    std::vector<bool> flags(games);
    const QString ranges = value.isUndefined() ? QString() : StrictJson::string(value);
    int last = 0;
    for (const QStringView range : QStringView(ranges).tokenize(u' ', Qt::SkipEmptyParts)) {
        const auto dash = range.indexOf(u'-');
        const int first = range.left(dash).toInt();
        const int previous = std::exchange(last, range.mid(dash + 1).toInt());
        if (first <= previous || last < first || last > games) {
            throw Refusal(tr("%1 is not the next range of games from 1 to %2")
                              .arg(inQuotes(range), QString::number(games)));
        }
        std::fill(flags.begin() + first - 1, flags.begin() + last, true);
    }
    return flags;
}

Steps<Brain> GamesJson::read(Brain brain, QJsonObject object) {
    const QJsonArray games = member(object, "games", StrictJson::array);
    if (games.size() > Brain::maxGames) {
        throw Refusal(tr("the file holds %L1 games; the limit is 100,000").arg(games.size()));
    }
    const auto readFlags = [&](const QJsonValue& ranges) {
        return readRanges(ranges, static_cast<int>(games.size()));
    };
    const auto byPerson = member(object, "playedByPerson", readFlags);
    const auto helped = member(object, "helped", readFlags);
    if (const QString name = member(object, "robot", readName); !name.isEmpty()) {
        brain.setName(name);
    }
    for (int index = 0; index < games.size(); ++index) {
        if ((index + 1) % gamesInAStep == 0) {
            co_yield Progress{index / static_cast<double>(games.size())};
        }
        try {
            Game game = WrittenGame::readNext(brain, StrictJson::string(games[index]));
            game.setByPerson(byPerson[index]);
            game.setHelped(helped[index]);
            brain.record(game);
        } catch (const Refusal& refusal) {
            throw refusal.at(tr("game %1").arg(index + 1));
        }
    }
    co_return brain;
}

} // namespace hexapawn
