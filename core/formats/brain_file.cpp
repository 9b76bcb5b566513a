#include "core/formats/brain_file.h"

#include "core/disk/disk.h"
#include "core/formats/games_json.h"
#include "core/formats/keywords.h"
#include "core/formats/setup_json.h"
#include "core/formats/strict_json.h"
#include "core/written/written_game.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <limits>

namespace hexapawn {
namespace {

const QLatin1String formatName("hexapawn-brain");
constexpr int mostBeads = Rewards::max * (Brain::maxGames + 1);

int oldestVersionFor(const Brain& brain) {
    for (int number = 1; number <= brain.games(); ++number) {
        if (brain.history().game(number).resigned() && brain.valueOfGame(number) == Value::Win) {
            return 2;
        }
    }
    return SetupJson::fitsFormatOne(brain.setup()) ? 1 : 2;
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

QByteArray BrainFile::write(const StoredBrain& stored) {
    // Laid out by hand for people: a box a line in the order of their numbers, then a game a line.
    const Brain& brain = stored.brain;
    QByteArray json = "{\n  \"format\": \"" + QByteArray(formatName.data()) + "\",\n";
    json += "  \"version\": " + QByteArray::number(oldestVersionFor(brain)) + ",\n";
    json += "  \"setup\": " + compact(SetupJson::write(brain.setup())) + ",\n";
    json += R"(  "generator": ")" +
            QByteArray::number(qulonglong{stored.generator.state()}, 16).rightJustified(16, '0') +
            "\",";

    if (const auto& bookmark = stored.bookmark) {
        json += "\n  \"window\": " +
                compact({{"file", bookmark->file},
                         {"saved", bookmark->isSaved},
                         {"game", WrittenGame::write(brain.setup(), bookmark->game)}}) +
                ',';
    }
    json += GamesJson::writePeople(brain, "  ") + "\n  \"beads\": {";
    for (const BoxId box : brain.boxMap().boxIds()) {
        json += (indexOf(box) == 0 ? "\n    " : ",\n    ") + writeBox(brain.machine(), box);
    }
    return json + "\n  }," + GamesJson::writeGames(brain, "  ") + "\n}\n";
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

Generator BrainFile::readGenerator(const QJsonValue& value) {
    const QString digits = StrictJson::string(value);
    bool isNumber = false;
    const quint64 state = digits.toULongLong(&isNumber, 16);
    if (!isNumber || digits.size() != 16) {
        throw Refusal(tr("%1 is not 16 hexadecimal digits").arg(inQuotes(digits)));
    }
    return Generator(state);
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
            throw refusal.at(tr("box %1 (%2)").arg(map.numberOf(box)).arg(position));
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
    return fromJson(StrictJson::parse(text, mostEntries));
}

StoredBrain BrainFile::fromJson(const QJsonObject& root) {
    checkKind(root);
    const Setup setup = member(root, "setup", SetupJson::read);
    StoredBrain stored{GamesJson::read(setup, root), member(root, "generator", readGenerator)};
    stored.bookmark = readBookmark(stored.brain.machine(), root["window"]);
    member(root, "beads", [&](const QJsonValue& beads) {
        checkBeads(stored.brain.machine(), StrictJson::object(beads));
    });
    return stored;
}

StoredBrain BrainFile::load(const QString& path) {
    return read(Text::decode(Disk::read(path)));
}

void BrainFile::save(const QString& path, const StoredBrain& stored) {
    Disk::write(path, write(stored));
}

} // namespace hexapawn
