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
    constexpr int gamesBetweenCheckpoints = 4096;
    if (games() > 0 && games() % gamesBetweenCheckpoints == 0) {
        m_checkpoint = std::make_shared<const Brain>(*this);
    }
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
    const Brain* start = this;
    while (start != nullptr && start->games() > games) {
        start = start->m_checkpoint.get();
    }
    Brain earlier = start == nullptr ? Brain(setup()) : *start;
    for (int number = earlier.games() + 1; number <= games; ++number) {
        earlier.recordWithoutProof(m_history.game(number));
    }
    if (m_provedIn && *m_provedIn <= games) {
        earlier.m_provedIn = m_provedIn;
    }
    return earlier;
}

bool Brain::operator==(const Brain& that) const {
    const auto facts = [](const Brain& brain) {
        return std::tie(brain.m_machine, brain.m_history, brain.m_jar, brain.m_machineWins,
                        brain.m_winsInARow, brain.m_provedIn);
    };
    return facts(*this) == facts(that);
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
