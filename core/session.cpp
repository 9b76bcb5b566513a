#include "core/session.h"

namespace hexapawn {
namespace {

void narrateTurns(Events& events, const SharedBrain& brain, const Game& game, int firstTurn) {
    const PlayTable& table = brain->table();
    const int lastTurn = game.resigned() ? game.turns() : game.turns() - 1;
    for (int turn = firstTurn; turn <= lastTurn; ++turn) {
        const Game before = game.upTo(table, turn);
        const Node& node = table.node(before.node());
        if (node.box != BoxId::None) {
            events.push_back({Phase::FindBox, brain, before});
            if (node.mirrored) {
                events.push_back({Phase::TurnOver, brain, before});
            }
            events.push_back({Phase::Shake, brain, before});
        }
        if (turn < game.turns()) {
            const Game after = game.upTo(table, turn + 1);
            if (node.box != BoxId::None) {
                events.push_back({Phase::Draw, brain, after});
            }
            events.push_back({Phase::Move, brain, after});
        }
    }
}

/// Tells `next.game` from `firstTurn` on, and records it if it is over.
Outcome conclude(Session next, int firstTurn) {
    Events events;
    narrateTurns(events, next.brain, next.game, firstTurn);
    next.lesson = {};
    if (next.game.isOver()) {
        auto taught = std::make_shared<Brain>(*next.brain);
        next.lesson = taught->record(next.game);
        events.push_back({Phase::Ending, next.brain, next.game, next.lesson});
        for (int change = 0; change < next.lesson.size(); ++change) {
            events.push_back({Phase::Learn, next.brain, next.game, next.lesson, change});
        }
        next.brain = taught;
        if (taught->provedIn() == taught->games()) {
            events.push_back({Phase::Proof, next.brain, next.game, next.lesson});
        }
    }
    events.push_back(next.atRest());
    return {std::move(next), std::move(events)};
}

} // namespace

Event Session::atRest() const {
    return {game.isOver() ? Phase::Over : Phase::Ready, brain, game, lesson};
}

Outcome startGame(const Session& session) {
    Session next{session.brain, session.generator};
    if (next.brain->setup().side == Side::White && !next.brain->standstill()) {
        next.brain->machine().move(next.game, next.generator);
    }
    return conclude(std::move(next), 0);
}

Outcome playMove(const Session& session, Move move, bool teaches) {
    Session next = session;
    const PlayTable& table = session.brain->table();
    next.game.play(table, table.choiceOf(session.game.node(), move).value());
    if (!next.game.isOver()) {
        next.brain->machine().move(next.game, next.generator);
    }
    next.game.setTeaches(teaches || !next.game.isOver());
    return conclude(std::move(next), session.game.turns());
}

Outcome replayGame(const Session& session, const Game& game) {
    Outcome outcome = conclude({session.brain, session.generator, game}, 0);
    outcome.events.insert(outcome.events.begin(), {Phase::Ready, session.brain, Game()});
    return outcome;
}

} // namespace hexapawn
