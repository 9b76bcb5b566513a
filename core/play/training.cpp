#include "core/play/training.h"

#include "core/play/duel.h"

namespace hexapawn {

namespace {

constexpr int gamesInAStep = 500;

} // namespace

TrainingPlan TrainingPlan::usualFor(const Setup& setup) {
    if (setup.hasDials()) {
        return {OpponentKind::Random, 20};
    }
    if (setup.rule.blamesOneBead()) {
        return {};
    }
    return {OpponentKind::Random, BoxMap::of(setup).fitsOnATable() ? 20 : 1000};
}

Training::Training(const Session& session, const TrainingPlan& plan)
    : m_session(session), m_brains{*session.brain()}, m_plan(plan), m_opponent(plan.opponent),
      m_hopeless(!plan.teaches || !isWorthTraining(unbeatabilityOf(brain().learner()))) {
    if (session.isDuel()) {
        m_brains.push_back(*session.atRest().partner.brain);
    }
}

Session Training::session() const {
    Session now = m_session;
    for (const Brain& each : m_brains) {
        now = now.with(std::make_shared<const Brain>(each));
    }
    return now;
}

Progress Training::progress() const {
    return {m_plan.games ? 1.0 * m_score.games() / std::max(1, *m_plan.games)
                         : 1 - BestPlay(brain().learner()).chanceAt(NodeId::Start),
            m_score.games()};
}

std::optional<TrainingEnd> Training::end() const {
    if (m_plan.games ? m_score.games() >= *m_plan.games : brain().isUnbeatable()) {
        return TrainingEnd::Done;
    }
    for (const Brain& each : m_brains) {
        if (const auto cannotPlay = each.cannotPlay()) {
            return cannotPlay == CannotPlay::GameLimit ? TrainingEnd::GameLimit
                                                       : TrainingEnd::FirstBoxesEmpty;
        }
    }
    return !m_plan.games && m_hopeless ? std::optional(TrainingEnd::Hopeless) : std::nullopt;
}

Game Training::playEachOther() {
    Game game;
    while (!game.isOver()) {
        const Learner& mover = m_brains[indexOf(game.toMove())].learner();
        if (const auto move = mover.moveIn(game, m_session.generator)) {
            game.play(mover.boxMap().graph(), *move);
        } else {
            game.resign();
        }
    }
    return game;
}

Game Training::playGame() {
    Game game = m_session.isDuel() ? playEachOther()
                                   : brain().anyLearner().visit([this](const auto& learner) {
                                         return m_opponent.play(learner, m_session.generator);
                                     });
    game.setTeaches(m_plan.teaches);
    const Lesson lesson = m_brains.front().record(game);
    if (m_session.isDuel()) {
        m_brains.back().record(game);
    }
    m_opponent.follow(brain().learner(), lesson);
    if (!m_plan.games && brain().setup().rule.changesEveryBox() &&
        brain().learner().changedItsBranches(lesson)) {
        m_hopeless = unbeatabilityOf(brain().learner()) == Unbeatability::WinningBeadsLost;
    }
    m_score.add(game.valueFor(brain().setup().side));
    return game;
}

Steps<Training> Training::playedToEnd(Training training) {

    for (int played = 0; !training.end(); ++played) {
        if (played % gamesInAStep == 0) {
            co_yield training.progress();
        }
        training.playGame();
    }
    co_return training;
}

Steps<int> Training::gamesToWatch(Training training) {
    const Brain& first = training.m_brains.front();
    const Brain& last = training.m_brains.back();
    const bool canSettle = training.m_session.isDuel() && !isSettled(first, last);
    int played = 0;
    while (!training.end()) {
        const int corrections = first.corrections() + last.corrections();
        training.playGame();
        if (++played % gamesInAStep == 0) {
            co_yield Progress();
        }
        if (canSettle && first.corrections() + last.corrections() > corrections &&
            isSettled(first, last)) {
            break;
        }
    }
    co_return played;
}

TrainingEnd Training::playToEnd() {
    while (true) {
        if (const auto reason = end()) {
            return *reason;
        }
        playGame();
    }
}

} // namespace hexapawn
