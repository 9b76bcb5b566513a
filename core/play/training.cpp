#include "core/play/training.h"

namespace hexapawn {

TrainingPlan TrainingPlan::usualFor(const Setup& setup) {
    if (!setup.rule.rewards()) {
        return {};
    }
    return {OpponentKind::Random, BoxMap::of(setup).fitsOnATable() ? 20 : 1000};
}

Training::Training(Brain brain, Generator generator, const TrainingPlan& plan)
    : m_brain(std::move(brain)), m_generator(generator), m_plan(plan), m_opponent(plan.opponent),
      m_hopeless(!plan.teaches || outlookOf(m_brain.machine()) != Outlook::Learning) {}

std::optional<TrainingEnd> Training::end() const {
    if (m_plan.games ? m_score.games() >= *m_plan.games : m_brain.isUnbeatable()) {
        return TrainingEnd::Done;
    }
    if (const auto standstill = m_brain.standstill()) {
        return standstill == Standstill::GameLimit ? TrainingEnd::GameLimit
                                                   : TrainingEnd::FirstBoxesEmpty;
    }
    return !m_plan.games && m_hopeless ? std::optional(TrainingEnd::Hopeless) : std::nullopt;
}

Game Training::playGame() {
    Game game = m_opponent.play(m_brain.machine(), m_generator);
    game.setTeaches(m_plan.teaches);
    const Lesson lesson = m_brain.record(game);
    m_opponent.follow(m_brain.machine(), lesson);
    // Only rewards can cost a machine a winning bead.
    if (!m_plan.games && m_brain.setup().rule.rewards() && m_brain.machine().lostAnArrow(lesson)) {
        m_hopeless = outlookOf(m_brain.machine()) == Outlook::WinningBeadsLost;
    }
    m_score.add(game.valueFor(m_brain.setup().side));
    return game;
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
