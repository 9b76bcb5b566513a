#include "core/formats/games_json.h"

#include "core/formats/strict_json.h"
#include "core/written/written_game.h"

#include <QJsonArray>

#include <utility>

namespace hexapawn {

namespace {

constexpr int gamesInAStep = 2000;

} // namespace

QByteArray GamesJson::writePeople(const Brain& brain, const QByteArray& indent) {
    // One text rather than a list, since release 1.0 limits the entries of a file, known or not.
    const auto byPerson = [&](int number) {
        return number <= brain.games() && brain.gameLog().game(number).isByPerson();
    };
    QByteArrayList ranges;
    for (int number = 1; number <= brain.games(); ++number) {
        if (const int first = number; byPerson(first)) {
            while (byPerson(number + 1)) {
                ++number;
            }
            ranges << QByteArray::number(first) +
                          (number > first ? '-' + QByteArray::number(number) : QByteArray());
        }
    }
    return ranges.isEmpty() ? QByteArray()
                            : '\n' + indent + R"("playedByPerson": ")" + ranges.join(' ') + "\",";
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
    const auto byPerson = member(object, "playedByPerson", [&](const QJsonValue& ranges) {
        return readRanges(ranges, static_cast<int>(games.size()));
    });
    for (int index = 0; index < games.size(); ++index) {
        if ((index + 1) % gamesInAStep == 0) {
            co_yield Progress{index / static_cast<double>(games.size())};
        }
        try {
            Game game = WrittenGame::readNext(brain, StrictJson::string(games[index]));
            game.setByPerson(byPerson[index]);
            brain.record(game);
        } catch (const Refusal& refusal) {
            throw refusal.at(tr("game %1").arg(index + 1));
        }
    }
    co_return brain;
}

} // namespace hexapawn
