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

Brain::Brain(const Setup& setup, HandTurns handTurns)
    : m_learner(setup), m_handTurns(std::move(handTurns)) {
    if (proves()) {
        m_learnedProof = m_provedIn = 0;
    }
    if (m_handTurns.contains(0)) {
        followHand();
    }
}

bool Brain::proves() const {
    return m_learner.visit([](const auto& learner) { return Prover().isUnbeatable(learner); });
}

void Brain::followHand() {
    m_learner.setDials(m_handTurns.value(games(), m_learnedDials));
    m_provedIn = proves() ? std::optional(m_learnedProof.value_or(games())) : std::nullopt;
}

void Brain::turnByHand(const Dials& dials) {
    if (dials == m_learnedDials) {
        m_handTurns.remove(games());
    } else {
        m_handTurns[games()] = dials;
    }
    followHand();
}

std::optional<CannotPlay> Brain::cannotPlay() const {
    if (games() >= maxGames) {
        return CannotPlay::GameLimit;
    }
    return m_learner->hasGivenUp() ? std::optional(CannotPlay::FirstBoxesEmpty) : std::nullopt;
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
    const Lesson lesson = m_learner.learn(game);
    m_gamesThatTurned += lesson.turnsDials() ? 1 : 0;
    for (const BeadChange& change : lesson) {
        m_jar.take(change, games());
    }
    return lesson;
}

Lesson Brain::record(const Game& game) {
    const Lesson lesson = recordWithoutProof(game);
    if (m_learner->changedItsBranches(lesson) && proves()) {
        m_provedIn = games();
    }
    m_learnedDials = dials();
    m_learnedProof = m_provedIn;
    if (m_handTurns.contains(games())) {
        followHand();
    }
    return lesson;
}

void Brain::repeat(const Game& game) {
    if (setup().hasDials()) {
        record(game);
    } else {
        recordWithoutProof(game);
    }
}

Brain Brain::after(int games) const {
    const Brain* start = this;
    while (start != nullptr && start->games() > games) {
        start = start->m_checkpoint.get();
    }
    HandTurns turns = m_handTurns;
    turns.erase(turns.upperBound(games), turns.end());
    Brain earlier = start == nullptr ? Brain(setup(), turns) : *start;
    earlier.m_handTurns = turns;
    earlier.m_name = m_name;
    for (int number = earlier.games() + 1; number <= games; ++number) {
        earlier.repeat(m_gameLog.game(number));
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
    Setup renamed = setup();
    renamed.variant = variant;
    Brain adopted(renamed, m_handTurns);
    adopted.m_name = m_name;
    for (int number = 1; number <= games(); ++number) {
        adopted.repeat(m_gameLog.game(number));
    }
    adopted.m_provedIn = m_provedIn;
    return adopted;
}

bool Brain::operator==(const Brain& that) const {
    const auto facts = [](const Brain& brain) {
        return std::tie(brain.m_name, brain.m_learner, brain.m_handTurns, brain.m_gameLog,
                        brain.m_jar, brain.m_score, brain.m_provedIn);
    };
    return facts(*this) == facts(that);
}

Replay::Replay(const Brain& brain) : m_brain(brain), m_learner(brain.setup()) {
    if (brain.handTurns().contains(0)) {
        m_learner.setDials(brain.handTurns()[0]);
    }
}

Lesson Replay::next() {
    const Dials before = m_learner.dials();
    Lesson lesson = m_learner.learn(m_brain.gameLog().game(++m_games));
    if (m_brain.handTurns().contains(m_games)) {
        m_learner.setDials(m_brain.handTurns()[m_games]);
        lesson.turns = m_learner.dials() - before;
    }
    return lesson;
}

Steps<BeadRecords> beadRecordsOf(Brain brain) {
    if (brain.setup().hasDials()) {
        co_return BeadRecords();
    }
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
