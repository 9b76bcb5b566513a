#include "core/play/session.h"

namespace hexapawn {
namespace {

/// What is noted with a game when it ends.
struct Terms {
    bool teaches = true;
    bool byPerson = false;
};

void teach(Session& session, Side side, Events& events) {
    auto& machine = std::get<SeatedMachine>(session.seats[indexOf(side)]);
    const auto taught = std::make_shared<Brain>(*machine.brain);
    machine.lesson = taught->record(session.game);
    if (machine.lesson.changesAnything() || !session.isDuel()) {
        events.push_back(session.event(Phase::Ending, side));
    }
    for (int change = 0; change < machine.lesson.size(); ++change) {
        events.emplace_back(session.event(Phase::Learn, side)).change = change;
    }
    for (const Clue clue : session.variant->family().clues()) {
        if (machine.lesson.turns[clue] != 0) {
            events.emplace_back(session.event(Phase::TurnDial, side)).change = indexOf(clue);
        }
    }
    machine.brain = taught;
    if (taught->learner().changedItsBranches(machine.lesson)) {
        events.push_back(session.event(Phase::Cut, side));
        events.push_back(session.event(Phase::WaysFall, side));
    }
    if (taught->provedIn() == taught->games()) {
        events.push_back(session.event(Phase::Proof, side));
    }
}

/// Makes one move, or resigns if there is none.
Transition step(Session session, std::optional<Move> move, Terms terms) {
    Game& game = session.game;
    const Side side = game.toMove();
    const SeatedMachine* mover = session.machineAt(side);
    const Node node = mover != nullptr
                          ? mover->brain->boxMap().node(mover->brain->boxMap().nodeOf(game))
                          : Node();
    Events events;
    if (node.opensBox() && mover->brain->setup().hasDials()) {
        events.push_back(session.event(Phase::Weigh, side));
    } else if (node.opensBox()) {
        events.push_back(session.event(Phase::FindBox, side));
        if (node.labelling != Symmetry::Identity) {
            events.push_back(session.event(Phase::TurnOver, side));
        }
        events.push_back(session.event(Phase::Shake, side));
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
        events.push_back(session.event(Phase::Pick, side));
    }
    if (move) {
        events.push_back(session.event(Phase::Move, side));
    }
    if (node.opensBox()) {
        events.push_back(session.event(Phase::PutBack, side));
    }
    for (const Side each : bothSides) {
        if (session.machineAt(each) != nullptr && game.isOver()) {
            teach(session, each, events);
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
    return brain->boxMap().node(node).moves[opponent.choose(brain->learner(), node, generator)];
}

} // namespace

Session::Session(const Variant* played, Seat first, Seat second, Generator chance)
    : variant(played), seats{std::move(first), std::move(second)}, generator(chance) {}

Session::Session(SharedBrain machine, Generator chance, const Seat& opponent)
    : Session(machine->setup().variant, opponent, opponent, chance) {
    const Side side = machine->setup().side;
    seats[indexOf(side)] = SeatedMachine{std::move(machine)};
}

bool Session::movesByItself() const {
    return !game.isOver() && !std::holds_alternative<Person>(seats[indexOf(game.toMove())]) &&
           std::ranges::none_of(bothSides, [&](Side side) {
               return machineAt(side) != nullptr && machineAt(side)->brain->cannotPlay();
           });
}

bool Session::hasPerson() const {
    return std::ranges::any_of(
        seats, [](const Seat& seat) { return std::holds_alternative<Person>(seat); });
}

Event Session::event(Phase phase, Side side) const {
    const auto at = [this](Side seat) {
        return machineAt(seat) != nullptr ? *machineAt(seat) : SeatedMachine();
    };
    const Side actor = machineAt(side) != nullptr ? side : other(side);
    return {.phase = phase,
            .brain = at(actor).brain,
            .game = game,
            .lesson = at(actor).lesson,
            .variant = variant,
            .partner = at(other(actor))};
}

Session Session::withClearBoard() const {
    Session cleared = *this;
    cleared.game = {};
    for (Seat& seat : cleared.seats) {
        if (auto* machine = std::get_if<SeatedMachine>(&seat)) {
            machine->lesson = {};
        }
    }
    return cleared;
}

Session Session::with(SharedBrain machine) const {
    Session seated = withClearBoard();
    const Side side = machine->setup().side;
    seated.seats[indexOf(side)] = SeatedMachine{std::move(machine)};
    return seated;
}

Transition playMove(const Session& session, Move move, bool teaches) {
    return step(session, move, {teaches, session.hasPerson()});
}

Transition playReply(const Session& session, bool teaches) {
    Session next = session;
    const Side side = session.game.toMove();
    const SeatedMachine* machine = session.machineAt(side);
    const std::optional<Move> move =
        machine != nullptr ? machine->brain->learner().moveIn(session.game, next.generator)
                           : moveOf(Opponent(std::get<OpponentKind>(session.seats[indexOf(side)])),
                                    session, next.generator);
    return step(std::move(next), move, {teaches, session.hasPerson()});
}

Transition withReplies(Transition transition, bool teaches) {
    while (transition.session.movesByItself()) {
        extend(transition, playReply(transition.session, teaches));
    }
    return transition;
}

Transition startGame(const Session& session, bool teaches) {
    return withReplies({session.withClearBoard()}, teaches);
}

Transition resume(const Session& session, bool teaches) {
    if (session.isDuel()) {
        return {session.withClearBoard()};
    }
    const bool isStuck = session.brain() && session.brain()->cannotPlay();
    const bool awaitsPerson = !session.game.isOver() && !isStuck && !session.movesByItself();
    return awaitsPerson ? Transition{session} : startGame(session, teaches);
}

Transition turnByHand(const Session& session, const Dials& dials, bool teaches) {
    const auto brain = std::make_shared<Brain>(*session.brain());
    brain->turnByHand(dials);
    Session turned = session.with(brain);
    if (!session.game.isOver() && brain->learner().canPlay(session.game)) {
        turned.game = session.game;
    }
    return {resume(turned, teaches).session};
}

Transition replayGame(const Session& session, const Game& game) {
    Transition transition{session.withClearBoard()};
    const Terms terms{game.teaches(), game.isByPerson()};
    const Event ready = transition.events.front();
    transition.session.game.setHelped(game.isHelped());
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
