#include "core/play/session.h"

namespace hexapawn {
namespace {

/// What is noted with a game when it ends.
struct Terms {
    bool teaches = true;
    bool byPerson = false;
};

Terms termsOf(const Session& session, bool teaches) {
    return {teaches, std::ranges::any_of(session.seats, [](const Seat& seat) {
                return std::holds_alternative<Person>(seat);
            })};
}

Session withClearBoard(Session session) {
    session.game = {};
    for (Seat& seat : session.seats) {
        if (auto* learner = std::get_if<Learner>(&seat)) {
            learner->lesson = {};
        }
    }
    return session;
}

void teach(Learner& learner, const Game& game, Events& events) {
    const SharedBrain before = learner.brain;
    auto taught = std::make_shared<Brain>(*before);
    learner = {taught, taught->record(game)};
    events.push_back({Phase::Ending, before, game, learner.lesson});
    for (int change = 0; change < learner.lesson.size(); ++change) {
        events.push_back({Phase::Learn, before, game, learner.lesson, change});
    }
    if (taught->machine().lostAnArrow(learner.lesson)) {
        events.push_back({Phase::Cut, taught, game, learner.lesson});
        events.push_back({Phase::WaysFall, taught, game, learner.lesson});
    }
    if (taught->provedIn() == taught->games()) {
        events.push_back({Phase::Proof, taught, game, learner.lesson});
    }
}

/// Makes one move, or resigns if there is none.
Transition step(Session session, std::optional<Move> move, Terms terms) {
    const Learner* mover = session.learnerAt(session.game.toMove());
    const SharedBrain brain = mover != nullptr ? mover->brain : session.brain();
    Game& game = session.game;
    const Node node =
        mover != nullptr ? brain->boxMap().node(brain->boxMap().nodeOf(game)) : Node();
    Events events;
    if (node.opensBox()) {
        events.push_back({Phase::FindBox, brain, game});
        if (node.labelling != Symmetry::Identity) {
            events.push_back({Phase::TurnOver, brain, game});
        }
        events.push_back({Phase::Shake, brain, game});
    }
    if (move) {
        game.play(session.variant->graph(), *move);
    } else {
        game.resign();
    }
    if (game.isOver()) {
        game.setTeaches(terms.teaches);
        game.setByPerson(terms.byPerson);
    }
    if (move && node.opensBox()) {
        events.push_back({Phase::DrawBead, brain, game});
    }
    if (move) {
        events.push_back({Phase::Move, brain, game});
    }
    if (node.opensBox()) {
        events.push_back({Phase::PutBack, brain, game});
    }
    for (Seat& seat : session.seats) {
        if (auto* learner = std::get_if<Learner>(&seat); learner != nullptr && game.isOver()) {
            teach(*learner, game, events);
        }
    }
    events.push_back(session.atRest());
    return {std::move(session), std::move(events)};
}

/// Puts the next step's events in place of the rest before it.
void extend(Transition& transition, Transition next) {
    transition.events.pop_back();
    transition.events.insert(transition.events.end(), next.events.begin(), next.events.end());
    transition.session = std::move(next.session);
}

Move moveOf(Opponent opponent, const Session& session, Generator& generator) {
    const SharedBrain brain = session.brain();
    if (!brain) {
        return opponent.choose(session.variant->graph(), session.game.position(), generator);
    }
    const NodeId node = brain->boxMap().nodeOf(session.game);
    return brain->boxMap().node(node).moves[opponent.choose(brain->machine(), node, generator)];
}

} // namespace

Session::Session(const Variant* played, Seat first, Seat second, Generator chance)
    : variant(played), seats{std::move(first), std::move(second)}, generator(chance) {}

Session::Session(SharedBrain machine, Generator chance, const Seat& opponent)
    : Session(machine->setup().variant, opponent, opponent, chance) {
    const Side side = machine->setup().side;
    seats[indexOf(side)] = Learner{std::move(machine)};
}

bool Session::movesByItself() const {
    return !game.isOver() && !std::holds_alternative<Person>(seats[indexOf(game.toMove())]) &&
           std::ranges::none_of(bothSides, [&](Side side) {
               return learnerAt(side) != nullptr && learnerAt(side)->brain->standstill();
           });
}

Event Session::atRest() const {
    const Phase phase = game.isOver() ? Phase::Over : Phase::Ready;
    for (const Side side : bothSides) {
        if (const Learner* learner = learnerAt(side)) {
            return {phase, learner->brain, game, learner->lesson};
        }
    }
    return {phase, nullptr, game};
}

Transition playMove(const Session& session, Move move, bool teaches) {
    return step(session, move, termsOf(session, teaches));
}

Transition playReply(const Session& session, bool teaches) {
    Session next = session;
    const Side side = session.game.toMove();
    const Learner* learner = session.learnerAt(side);
    const std::optional<Move> move =
        learner != nullptr ? learner->brain->machine().moveIn(session.game, next.generator)
                           : moveOf(Opponent(std::get<OpponentKind>(session.seats[indexOf(side)])),
                                    session, next.generator);
    return step(std::move(next), move, termsOf(session, teaches));
}

Transition withReplies(Transition transition, bool teaches) {
    while (transition.session.movesByItself()) {
        extend(transition, playReply(transition.session, teaches));
    }
    return transition;
}

Transition startGame(const Session& session, bool teaches) {
    return withReplies({withClearBoard(session)}, teaches);
}

Transition replayGame(const Session& session, const Game& game) {
    Transition transition{withClearBoard(session)};
    const Terms terms{game.teaches(), game.isByPerson()};
    const Event ready = transition.events.front();
    for (const Move move : game.moves()) {
        extend(transition, step(transition.session, move, terms));
    }
    if (game.resigned()) {
        extend(transition, step(transition.session, std::nullopt, terms));
    }
    transition.events.insert(transition.events.begin(), ready);
    return transition;
}

} // namespace hexapawn
