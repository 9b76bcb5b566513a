#include "core/machine/brain.h"

#include "core/machine/proof.h"

#include <QCoreApplication>

namespace hexapawn {

QString explain(CannotPlay cannotPlay) {
    return cannotPlay == CannotPlay::GameLimit
               ? QCoreApplication::translate(
                     "Brain", "This brain has played 100,000 games, which is the limit.")
               : QCoreApplication::translate(
                     "Brain", "All of the machine's first boxes are empty, so it can only resign.");
}

void Score::add(Value value) {
    wins += value == Value::Win ? 1 : 0;
    draws += value == Value::Draw ? 1 : 0;
    losses += value == Value::Loss ? 1 : 0;
}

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

Brain::Brain(const Setup& setup) : m_machine(setup) {
    if (Prover().isUnbeatable(m_machine)) {
        m_provedIn = 0;
    }
}

std::optional<CannotPlay> Brain::cannotPlay() const {
    if (games() >= maxGames) {
        return CannotPlay::GameLimit;
    }
    return m_machine.hasGivenUp() ? std::optional(CannotPlay::FirstBoxesEmpty) : std::nullopt;
}

Lesson Brain::recordWithoutProof(const Game& game) {
    constexpr int gamesBetweenCheckpoints = 4096;
    if (games() > 0 && games() % gamesBetweenCheckpoints == 0) {
        m_checkpoint = std::make_shared<const Brain>(*this);
    }
    m_gameLog.append(game);
    const Value value = game.valueFor(setup().side);
    m_score.add(value);
    if (game.isByPerson()) {
        m_scoreAgainstPeople.add(value);
    }
    m_helpedGames += game.isHelped() ? 1 : 0;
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
    earlier.m_name = m_name;
    for (int number = earlier.games() + 1; number <= games; ++number) {
        earlier.recordWithoutProof(m_gameLog.game(number));
    }
    if (m_provedIn && *m_provedIn <= games) {
        earlier.m_provedIn = m_provedIn;
    }
    return earlier;
}

Brain Brain::adoptedBy(const Variant* variant) const {
    if (variant == setup().variant || variant->unnamed() != setup().variant->unnamed()) {
        return *this;
    }
    Brain adopted({variant, setup().side, setup().boxes, setup().rule});
    adopted.m_name = m_name;
    adopted.m_provedIn = m_provedIn;
    for (int number = 1; number <= games(); ++number) {
        adopted.recordWithoutProof(m_gameLog.game(number));
    }
    return adopted;
}

bool Brain::operator==(const Brain& that) const {
    const auto facts = [](const Brain& brain) {
        return std::tie(brain.m_name, brain.m_machine, brain.m_gameLog, brain.m_jar, brain.m_score,
                        brain.m_provedIn);
    };
    return facts(*this) == facts(that);
}

Steps<BeadRecords> beadRecordsOf(Brain brain) {
    constexpr int gamesInAStep = 10'000;
    BeadRecords records(brain.boxMap().boxCount());
    const auto recordOf = [&](Bead bead) -> BeadRecord& {
        return records[indexOf(bead.box)][indexOf(bead.marker)];
    };
    Machine machine(brain.setup());
    for (int number = 1; number <= brain.games(); ++number) {
        const Game& game = brain.gameLog().game(number);
        if (number % gamesInAStep == 0) {
            co_yield Progress();
        }
        const PickedBeads picked = brain.boxMap().beadsPickedIn(game);
        for (const Bead bead : picked) {
            ++recordOf(bead).picked;
        }
        if (!game.teaches()) {
            continue;
        }
        for (const auto [bead, amount] : machine.learn(picked, brain.valueOfGame(number))) {
            if (amount > 0) {
                recordOf(bead).added += amount;
            } else {
                recordOf(bead).removed -= amount;
                recordOf(bead).lastRemovedIn = number;
            }
        }
    }
    co_return records;
}

} // namespace hexapawn
