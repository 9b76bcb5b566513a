#include "tests/support/games.h"

#include <QFile>

namespace hexapawn::test {

Square square(const QString& name) {
    return {name[0].unicode() - 'a', name[1].unicode() - '1'};
}

Move moveFrom(const QString& text) {
    return {square(text.left(2)), square(text.right(2))};
}

BoxId boxNumber(int number) {
    return static_cast<BoxId>(number - 1);
}

Bead beadFor(const PlayTable& table, int box, const QString& move) {
    for (const Bead bead : table.beadsOf(boxNumber(box))) {
        if (table.arrow(bead) == moveFrom(move)) {
            return bead;
        }
    }
    throw std::invalid_argument("the box has no such arrow");
}

Brain taught(const QString& games, const Setup& setup) {
    return WrittenGame::learnAll(Brain(setup), games);
}

Brain trained(const Setup& setup, const TrainingPlan& plan, std::uint64_t seed) {
    Training training(Brain(setup), Generator(seed), plan);
    training.playToEnd();
    return training.brain();
}

QStringList changedBeads(const Machine& machine) {
    QStringList changes;
    for (const BoxId box : machine.table().boxIds()) {
        for (const Bead bead : machine.table().beadsOf(box)) {
            if (machine.count(bead) != machine.setup().startingBeads()) {
                changes << QStringLiteral("%1 %2=%3")
                               .arg(numberOf(box))
                               .arg(textOf(machine.table().arrow(bead)))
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
        for (const BoardSize board : supportedBoards) {
            for (const Side side : {Side::White, Side::Black}) {
                setups.push_back({board, side, BoxSet::Folded, rule});
                setups.push_back({board, side, BoxSet::All, rule});
            }
        }
    }
    return setups;
}

std::uint64_t seedFor(const QString& game, const Brain& brain) {
    const Game wanted = WrittenGame::readSoFar(brain.machine(), game);
    for (std::uint64_t seed = 0;; ++seed) {
        Generator generator(seed);
        Game played;
        while (played.turns() < wanted.turns() &&
               played == wanted.upTo(brain.table(), played.turns())) {
            if (brain.table().node(played.node()).box == BoxId::None) {
                played.play(brain.table(), wanted.choiceAt(played.turns()));
            } else {
                brain.machine().move(played, generator);
            }
        }
        if (played == wanted) {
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

QString dataFile(const QString& name) {
    return QStringLiteral(HEXAPAWN_TEST_DATA "/") + name;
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
