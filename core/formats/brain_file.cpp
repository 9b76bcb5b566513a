#include "core/formats/brain_file.h"

#include "core/formats/keywords.h"
#include "core/formats/strict_json.h"
#include "core/formats/text_file.h"
#include "core/formats/written_game.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <limits>

namespace hexapawn {
namespace {

const QLatin1String formatName("hexapawn-brain");
constexpr int mostBeads = Rewards::max * (Brain::maxGames + 1);

/// Reads one member, and puts its key in front of any refusal.
auto member(const QJsonObject& object, const QString& key, auto read) {
    try {
        return read(object.value(key));
    } catch (const Refusal& refusal) {
        throw refusal.at(key);
    }
}

template <typename Enum>
Enum keyword(const QJsonValue& value) {
    return Keywords::read<Enum>(StrictJson::string(value));
}

auto numberFrom(int least, int most) {
    return [=](const QJsonValue& value) { return StrictJson::wholeNumber(value, least, most); };
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// One text rather than a list, since release 1.0 limits the entries of a file, known or not.
QByteArray rangesPlayedByPerson(const Brain& brain) {
    const auto byPerson = [&](int number) {
        return number <= brain.games() && brain.history().game(number).isByPerson();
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
    return ranges.join(' ');
}

QByteArray writeBox(const Machine& machine, BoxId box) {
    const BoxMap& map = machine.boxMap();
    QStringList beads;
    for (const Bead bead : map.beadsOf(box)) {
        beads << u'"' + map.textOf(bead) + "\": " + QString::number(machine.count(bead));
    }
    return (u'"' + map.textOf(box) + "\": {" + beads.join(u", ") + u'}').toLatin1();
}

} // namespace

QJsonObject BrainFile::toJson(const Setup& setup) {
    const QStringList parts = Keywords::partsOf(setup);
    QJsonObject object{
        {"board", parts[0]}, {"side", parts[1]}, {"boxes", parts[2]}, {"rule", parts[3]}};
    if (const auto rewards = setup.rule.rewards()) {
        object["reward"] =
            QJsonObject{{"start", rewards->start}, {"win", rewards->win}, {"loss", rewards->loss}};
    }
    return object;
}

QByteArray BrainFile::write(const StoredBrain& stored) {
    // Laid out by hand for people: a box a line in the order of their numbers, then a game a line.
    const Brain& brain = stored.brain;
    QByteArray json = "{\n  \"format\": \"" + QByteArray(formatName.data()) + "\",\n";
    json += "  \"version\": " + QByteArray::number(version) + ",\n";
    json += "  \"setup\": " + compact(toJson(brain.setup())) + ",\n";
    json += R"(  "generator": ")" +
            QByteArray::number(qulonglong{stored.generator.state()}, 16).rightJustified(16, '0') +
            "\",\n";
    const Variant& variant = *brain.setup().variant;
    if (const auto& bookmark = stored.bookmark) {
        json += "  \"window\": " +
                compact({{"file", bookmark->file},
                         {"saved", bookmark->isSaved},
                         {"game", WrittenGame::write(variant, bookmark->game)}}) +
                ",\n";
    }
    if (brain.scoreAgainstPeople().games() > 0) {
        json += R"(  "playedByPerson": ")" + rangesPlayedByPerson(brain) + "\",\n";
    }
    json += "  \"beads\": {";
    for (const BoxId box : brain.boxMap().boxIds()) {
        json += (indexOf(box) == 0 ? "\n    " : ",\n    ") + writeBox(brain.machine(), box);
    }
    json += "\n  },\n  \"games\": [";
    for (int number = 1; number <= brain.games(); ++number) {
        json += number == 1 ? "\n    \"" : ",\n    \"";
        json += WrittenGame::write(variant, brain.history().game(number)).toLatin1() + '"';
    }
    return json + (brain.games() == 0 ? "]\n}\n" : "\n  ]\n}\n");
}

void BrainFile::checkKind(const QJsonObject& root) {
    if (root["format"] != formatName) {
        throw Refusal(
            tr("this is not a Hexapawn brain: its \"format\" is not \"%1\"").arg(formatName));
    }
    const int found = member(root, "version", numberFrom(1, std::numeric_limits<int>::max()));
    if (found > version) {
        throw Refusal(tr("this brain has format version %1 and needs a newer Hexapawn; this one "
                         "reads up to version %2")
                          .arg(found)
                          .arg(version));
    }
}

Setup BrainFile::readSetup(const QJsonValue& value) {
    const QJsonObject object = StrictJson::object(value);
    Setup setup;
    setup.variant = member(object, "board", [](const QJsonValue& board) {
        return catalog::variantNamed(StrictJson::string(board));
    });
    setup.side = member(object, "side", [&](const QJsonValue& side) {
        return Keywords::readSide(*setup.variant, StrictJson::string(side));
    });
    setup.boxes = member(object, "boxes", keyword<BoxSet>);
    setup.rule = member(object, "rule", keyword<Rule>);
    if (setup.rule.rewards()) {
        setup.rule = {setup.rule.kind(), member(object, "reward", [](const QJsonValue& reward) {
                          const QJsonObject numbers = StrictJson::object(reward);
                          return Rewards{member(numbers, "start", numberFrom(1, Rewards::max)),
                                         member(numbers, "win", numberFrom(0, Rewards::max)),
                                         member(numbers, "loss", numberFrom(0, Rewards::max))};
                      })};
    }
    Keywords::check(setup);
    return setup;
}

Generator BrainFile::readGenerator(const QJsonValue& value) {
    const QString digits = StrictJson::string(value);
    bool isNumber = false;
    const quint64 state = digits.toULongLong(&isNumber, 16);
    if (!isNumber || digits.size() != 16) {
        throw Refusal(tr("%1 is not 16 hexadecimal digits").arg(inQuotes(digits)));
    }
    return Generator(state);
}

std::vector<bool> BrainFile::readRanges(const QJsonValue& value, int games) {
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

Brain BrainFile::readGames(const Setup& setup, const QJsonObject& root) {
    const QJsonArray games = member(root, "games", StrictJson::array);
    if (games.size() > Brain::maxGames) {
        throw Refusal(tr("the file holds %L1 games; the limit is 100,000").arg(games.size()));
    }
    const auto byPerson = member(root, "playedByPerson", [&](const QJsonValue& ranges) {
        return readRanges(ranges, static_cast<int>(games.size()));
    });
    Brain brain(setup);
    for (const auto line : games) {
        try {
            Game game = WrittenGame::readNext(brain, StrictJson::string(line));
            game.setByPerson(byPerson[brain.games()]);
            brain.record(game);
        } catch (const Refusal& refusal) {
            throw refusal.at(tr("game %1").arg(brain.games() + 1));
        }
    }
    return brain;
}

std::optional<Bookmark> BrainFile::readBookmark(const Machine& machine, const QJsonValue& value) {
    if (!value.isObject()) {
        return std::nullopt;
    }
    Bookmark bookmark{value["file"].toString(), value["saved"].toBool()};
    try {
        bookmark.game = WrittenGame::readSoFar(machine, value["game"].toString());
    } catch (const Refusal&) {
        bookmark.game = {}; // A few moves are no reason to refuse the whole brain.
    }
    return bookmark;
}

void BrainFile::checkBox(const Machine& machine, BoxId box, QJsonObject beads) {
    const BoxMap& map = machine.boxMap();
    const QJsonObject counts = beads;
    for (const Bead bead : map.beadsOf(box)) {
        beads.remove(map.textOf(bead));
    }
    if (!beads.isEmpty()) {
        throw Refusal(tr("%1 is not a legal move for this box").arg(inQuotes(beads.begin().key())));
    }
    for (const Bead bead : map.beadsOf(box)) {
        const QString move = map.textOf(bead);
        if (const int count = member(counts, move, numberFrom(0, mostBeads));
            count != machine.count(bead)) {
            throw Refusal(tr("the count is %1, which contradicts the games: they leave %2")
                              .arg(count)
                              .arg(machine.count(bead)))
                .at(move);
        }
    }
}

void BrainFile::checkBeads(const Machine& machine, const QJsonObject& boxes) {
    const BoxMap& map = machine.boxMap();
    QSet<QString> known;
    for (const BoxId box : map.boxIds()) {
        known.insert(map.textOf(box));
    }
    for (const QString& position : boxes.keys()) {
        if (!known.contains(position)) {
            throw Refusal(tr("unknown box %1").arg(inQuotes(position)));
        }
    }
    for (const BoxId box : map.boxIds()) {
        const QString position = map.textOf(box);
        try {
            checkBox(machine, box, StrictJson::object(boxes[position]));
        } catch (const Refusal& refusal) {
            throw refusal.at(tr("box %1 (%2)").arg(numberOf(box)).arg(position));
        }
    }
}

StoredBrain BrainFile::read(const QString& text) {
    const QStringView content = QStringView(text).trimmed();
    if (content.isEmpty()) {
        throw Refusal(tr("the file is empty"));
    }
    if (!content.startsWith(u'{')) {
        throw Refusal(tr("this is not a Hexapawn brain: it starts with %1").arg(inQuotes(content)));
    }
    const QJsonObject root = StrictJson::parse(text, 3 * Brain::maxGames);
    checkKind(root);
    const Setup setup = member(root, "setup", readSetup);
    StoredBrain stored{readGames(setup, root), member(root, "generator", readGenerator)};
    stored.bookmark = readBookmark(stored.brain.machine(), root["window"]);
    member(root, "beads", [&](const QJsonValue& beads) {
        checkBeads(stored.brain.machine(), StrictJson::object(beads));
    });
    return stored;
}

StoredBrain BrainFile::load(const QString& path) {
    return read(TextFile::read(path));
}

void BrainFile::save(const QString& path, const StoredBrain& stored) {
    TextFile::writeAtomically(path, write(stored));
}

} // namespace hexapawn
