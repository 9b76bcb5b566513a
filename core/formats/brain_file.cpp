#include "core/formats/brain_file.h"

#include "core/formats/dials_json.h"
#include "core/formats/games_json.h"
#include "core/formats/keywords.h"
#include "core/formats/setup_json.h"
#include "core/formats/strict_json.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <limits>

namespace hexapawn {
namespace {

constexpr int mostBeads = Rewards::max * (Brain::maxGames + 1);

int oldestVersionFor(const Brain& brain) {
    if (SetupJson::needsNewestFormat(brain.setup())) {
        return 3;
    }
    for (int number = 1; number <= brain.games(); ++number) {
        if (brain.gameLog().game(number).resigned() && brain.valueOfGame(number) == Value::Win) {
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

QByteArray writeBeads(const Machine& machine) {
    QByteArray json = "\n  \"beads\": {";
    for (const BoxId box : machine.boxMap().boxIds()) {
        json += (indexOf(box) == 0 ? "\n    " : ",\n    ") + writeBox(machine, box);
    }
    return json + "\n  }";
}

} // namespace

QByteArray BrainFile::writeGenerator(Generator generator) {
    return R"(  "generator": ")" +
           QByteArray::number(qulonglong{generator.state()}, 16).rightJustified(16, '0') + "\",";
}

Steps<QByteArray> BrainFile::write(StoredBrain stored, QByteArray bookmark) {
    // Laid out by hand for people: a box a line in the order of their numbers, then a game a line.
    const Brain& brain = stored.brain;
    QByteArray json = headOf(format, oldestVersionFor(brain));
    json += "  \"setup\": " + compact(SetupJson::write(brain.setup())) + ",\n";
    json += writeGenerator(stored.generator) + bookmark;
    json += GamesJson::writeNotes(brain, "  ") + GamesJson::writeHandTurns(brain, "  ");
    json += brain.setup().hasDials()
                ? "\n  \"dials\": " +
                      compact(DialsJson::write(brain.setup().variant->family(), brain.dials()))
                : writeBeads(brain.machine());
    auto games = GamesJson::writeGames(brain, "  ");
    co_yield games;
    co_return json + ',' + games.result() + "\n}\n";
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

void BrainFile::checkDials(const Brain& brain, const QJsonValue& value) {
    const Family& family = brain.setup().variant->family();
    const Dials dials = DialsJson::read(family, value);
    for (const Clue clue : family.clues()) {
        if (dials[clue] != brain.dials()[clue]) {
            throw Refusal(
                tr("the dial stands at %1, which contradicts the games: they leave it at %2")
                    .arg(dials[clue])
                    .arg(brain.dials()[clue]))
                .at(family.clueKeywords[indexOf(clue)]);
        }
    }
}

Steps<StoredBrain> BrainFile::read(QJsonObject root) {
    auto games =
        GamesJson::read(DialsJson::newBrain(member(root, "setup", SetupJson::read), root), root);
    co_yield games;
    StoredBrain stored{games.result()};
    stored.generator = member(root, "generator", readGenerator);
    DialsJson::checkHandTurns(stored.brain);
    if (stored.brain.setup().hasDials()) {
        member(root, "dials", [&](const QJsonValue& dials) { checkDials(stored.brain, dials); });
    } else {
        member(root, "beads", [&](const QJsonValue& beads) {
            checkBeads(stored.brain.machine(), StrictJson::object(beads));
        });
    }
    co_return stored;
}

} // namespace hexapawn
