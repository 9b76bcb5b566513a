#include "core/play/contents.h"

#include <algorithm>

namespace hexapawn {

namespace {

bool keepsTurns(const Brain& heir, const Brain& old) {
    const HandTurns& kept = heir.handTurns();
    return std::includes(kept.keyValueBegin(), kept.keyValueEnd(), old.handTurns().keyValueBegin(),
                         old.handTurns().keyValueEnd());
}

} // namespace

DocumentKind kindOf(const Contents& contents) {
    if (const auto* session = std::get_if<Session>(&contents)) {
        return session->isDuel() ? DocumentKind::Duel : DocumentKind::Brain;
    }
    return DocumentKind::Class;
}

std::vector<Group> machinesIn(const Contents& contents, const QString& name) {
    if (const auto* classroom = std::get_if<Classroom>(&contents)) {
        return classroom->groups;
    }
    std::vector<Group> machines;
    for (const Side side : bothSides) {
        if (const SeatedMachine* machine = std::get<Session>(contents).machineAt(side)) {
            machines.push_back({name, machine->brain});
        }
    }
    return machines;
}

int gamesLost(const Contents& before, const Contents& after) {
    const std::vector<Group> heirs = machinesIn(after);
    int lost = 0;
    for (const Group& old : machinesIn(before)) {
        int fewest = old.brain->games() + (old.brain->handTurns().isEmpty() ? 0 : 1);
        for (const Group& heir : heirs) {
            if (heir.brain->setup() == old.brain->setup()) {
                const int games =
                    old.brain->games() - heir.brain->gameLog().commonGames(old.brain->gameLog());
                const bool losesTurns = !keepsTurns(*heir.brain, *old.brain);
                fewest = std::min(fewest, std::max(games, losesTurns ? 1 : 0));
            }
        }
        lost += fewest;
    }
    return lost;
}

bool haveSameGames(const Contents& one, const Contents& another) {
    const auto titleOf = [](const Contents& contents) {
        const auto* classroom = std::get_if<Classroom>(&contents);
        return classroom != nullptr ? std::pair(classroom->title, classroom->date)
                                    : std::pair(QString(), QDate());
    };
    return titleOf(one) == titleOf(another) &&
           std::ranges::equal(
               machinesIn(one), machinesIn(another), [](const Group& left, const Group& right) {
                   return left.name == right.name && left.brain->name() == right.brain->name() &&
                          left.brain->setup() == right.brain->setup() &&
                          left.brain->gameLog() == right.brain->gameLog() &&
                          left.brain->handTurns() == right.brain->handTurns();
               });
}

} // namespace hexapawn
