#include "core/brain.h"

#include "core/proof.h"

namespace hexapawn {

void Jar::take(const BeadChange& change, int game) {
    if (change.amount > 0) {
        return;
    }
    count -= change.amount;
    newest.insert(newest.end(), -change.amount, {change.bead, game});
    if (std::ssize(newest) > remembered) {
        newest.erase(newest.begin(), newest.end() - remembered);
    }
}

Brain::Brain(const Setup& setup) : m_machine(setup) {}

std::optional<Standstill> Brain::standstill() const {
    if (games() >= maxGames) {
        return Standstill::GameLimit;
    }
    return m_machine.hasGivenUp() ? std::optional(Standstill::FirstBoxesEmpty) : std::nullopt;
}

Lesson Brain::recordWithoutProof(const Game& game) {
    m_history.append(game);
    m_machineWins += game.machineWon() ? 1 : 0;
    m_winsInARow = game.machineWon() ? m_winsInARow + 1 : 0;
    const Lesson lesson = m_machine.learn(game);
    for (const BeadChange& change : lesson) {
        m_jar.take(change, games());
    }
    return lesson;
}

Lesson Brain::record(const Game& game) {
    const Lesson lesson = recordWithoutProof(game);
    if (m_machine.lostAnArrow(lesson) && Prover().isUnbeatable(m_machine)) {
        m_provedIn = games();
    }
    return lesson;
}

Brain Brain::after(int games) const {
    Brain earlier(setup());
    for (int number = 1; number <= games; ++number) {
        earlier.recordWithoutProof(m_history.game(number));
    }
    if (m_provedIn && *m_provedIn <= games) {
        earlier.m_provedIn = m_provedIn;
    }
    return earlier;
}

std::vector<std::array<BeadRecord, maxMoves>> beadRecordsOf(const Brain& brain) {
    std::vector<std::array<BeadRecord, maxMoves>> records(brain.table().boxCount());
    const auto recordOf = [&](Bead bead) -> BeadRecord& {
        return records[indexOf(bead.box)][indexOf(bead.marker)];
    };
    Machine machine(brain.setup());
    for (int number = 1; number <= brain.games(); ++number) {
        const Game& game = brain.history().game(number);
        for (const Bead bead : game.draws(brain.table())) {
            ++recordOf(bead).draws;
        }
        for (const auto [bead, amount] : machine.learn(game)) {
            if (amount > 0) {
                recordOf(bead).added += amount;
            } else {
                recordOf(bead).removed -= amount;
                recordOf(bead).lastRemovedIn = number;
            }
        }
    }
    return records;
}

} // namespace hexapawn
