#include "tests/support/games.h"

#include "core/disk/documents_on_disk.h"
#include "core/formats/keywords.h"
#include "core/formats/link.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "core/written/import.h"

#include <QFileInfo>

namespace hexapawn::test {

pawns::Square square(const QString& name) {
    return {name[0].unicode() - 'a', name[1].unicode() - '1'};
}

pawns::PawnMove pawnMove(const QString& text) {
    return {square(text.left(2)), square(text.right(2))};
}

Move moveFrom(const QString& text) {
    return pawns::pack(pawnMove(text), text.contains(u'x'));
}

QString spelled(Move move) {
    return pawns::variant()->notation().moveText(move);
}

QString spelled(const Game& game) {
    return WrittenGame::write({.side = game.resigned() ? game.toMove() : Side::Second}, game);
}

BoxId boxNumber(int number) {
    return static_cast<BoxId>(number - 1);
}

Bead beadFor(const BoxMap& map, int box, const QString& move) {
    for (const Bead bead : map.beadsOf(boxNumber(box))) {
        if (map.arrow(bead) == moveFrom(move)) {
            return bead;
        }
    }
    throw std::invalid_argument("the box has no such arrow");
}

Brain taught(const QString& games, const Setup& setup) {
    const Import import(Brain(setup), {{{}, games}});
    if (const auto mistake = std::ranges::find_if(import.entries[0], &Entry::isMistake);
        mistake != import.entries[0].end()) {
        throw Refusal(Import::describe(*mistake));
    }
    if (import.brain().games() == 0) {
        throw Refusal(Import::noGames(*setup.variant));
    }
    return import.brain();
}

Brain played(const QString& games, const Setup& setup) {
    Brain brain(setup);
    for (const QString& line : games.split('\n')) {
        Game game = WrittenGame::readNext(brain, line);
        game.setByPerson(true);
        brain.record(game);
    }
    return brain;
}

Brain trained(const Setup& setup, const TrainingPlan& plan, std::uint64_t seed) {
    Training training(Brain(setup), Generator(seed), plan);
    training.playToEnd();
    return training.brain();
}

Dials dialsOf(const QString& text, const Setup& setup) {
    return Keywords::readDials(setup.variant->family(), text);
}

Brain turned(const Setup& setup, const QString& dials) {
    return Brain(setup, {{0, dialsOf(dials, setup)}});
}

QStringList changedBeads(const Machine& machine) {
    QStringList changes;
    for (const BoxId box : machine.boxMap().boxIds()) {
        for (const Bead bead : machine.boxMap().beadsOf(box)) {
            if (machine.count(bead) !=
                machine.setup().rule.startingBeads(machine.boxMap().box(box).turn)) {
                changes << QStringLiteral("%1 %2=%3")
                               .arg(machine.boxMap().numberOf(box))
                               .arg(machine.boxMap().textOf(bead))
                               .arg(machine.count(bead));
            }
        }
    }
    return changes;
}

std::vector<Setup> allSetups() {
    std::vector<Setup> setups;
    for (const Rule rule : {Rule::KeepLast, Rule::Resign, Rule::Reward}) {
        setups.push_back({.rule = rule});
        for (const Variant* board : pawns::family().variants()) {
            for (const Side side : {pawns::white, pawns::black}) {
                setups.push_back({board, side, BoxSet::Folded, rule});
                setups.push_back({board, side, BoxSet::All, rule});
            }
        }
    }
    return setups;
}

std::vector<Setup> setupsOfOtherGames() {
    std::vector<Setup> setups;
    for (const Rule rule : {Rule::KeepLast, Rule::Resign, Rule::Reward}) {
        for (const Side side : bothSides) {
            for (const Variant* variant : {nim::variant(), nim::variant({30, 8, false}),
                                           nim::variant({13, 2, true}), noughts::variant()}) {
                setups.push_back(
                    {variant, side, BoxSet::Folded, {rule, Rewards::usualFor(variant->family())}});
            }
            setups.push_back({noughts::variant(), side, BoxSet::All, rule});
        }
    }
    return setups;
}

const Variant* invented(const QString& keys) {
    return Link::read(QString(keys).replace(u'#', "%23")).setup.value().variant;
}

Choices randomPawnGame(Generator& chance, int mostSquares) {
    const auto pick = [&](int count) { return chance.below(count); };
    const int files = 2 + pick(4);
    const int ranks = 2 + pick(std::min(4, (mostSquares / files) - 1));
    const bool isMirrored = pick(2) == 0;
    QStringList rows;
    for (int rank = 0; rank < ranks; ++rank) {
        const QString signs =
            QMap<int, QString>{{0, "BBBB.#"}, {ranks - 1, "WWWW.#"}}.value(rank, "........#BW");
        QString row;
        for (int file = 0; file < files; ++file) {
            row += isMirrored && 2 * file >= files ? row.at(files - 1 - file)
                                                   : signs[pick(static_cast<int>(signs.size()))];
        }
        rows << row;
    }
    if (!rows.join("").contains(u'W') || !rows.join("").contains(u'B')) {
        return randomPawnGame(chance, mostSquares);
    }
    Choices choices{{"start", rows.join(u'/')}};
    for (const GameOption& option : pawns::Options::all()) {
        choices[option.key] = option.values[pick(static_cast<int>(option.values.size()))];
    }
    return choices;
}

std::uint64_t seedFor(const QString& game, const Brain& brain) {
    const Game wanted = WrittenGame::readSoFar(brain.learner(), game);
    for (std::uint64_t seed = 0;; ++seed) {
        Session session(std::make_shared<Brain>(brain), Generator(seed));
        const Game& played = session.game;
        while (played.turns() < wanted.turns() &&
               played == wanted.upTo(brain.boxMap().graph(), played.turns())) {
            session = session.movesByItself()
                          ? playReply(session, true).session
                          : playMove(session, wanted.moves()[played.turns()], true).session;
        }
        if (played.moves() == wanted.moves()) {
            return seed;
        }
    }
}

QString refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
    return {};
}

QByteArray stateOf(const Session& session) {
    return DocumentFile::writeBrain({*session.brain(), session.generator}) +
           WrittenGame::write(session.brain()->setup(), session.game).toUtf8();
}

QString dataFile(const QString& name) {
    return QFileInfo(HEXAPAWN_TEST_DATA "/" + name).absoluteFilePath(); // With a drive, under Wine.
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& content) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

} // namespace hexapawn::test
