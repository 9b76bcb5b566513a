#pragma once

#include "core/analysis/opponent.h"
#include "core/analysis/unbeatability.h"
#include "core/base/steps.h"
#include "core/machine/brain.h"
#include "core/play/session.h"

namespace hexapawn {

struct TrainingPlan {
    OpponentKind opponent = OpponentKind::Coach;
    std::optional<int> games; ///< Until unbeatable if not set.
    bool teaches = true;

    /// What to propose. Rewards need some wins: a coach would empty the first boxes.
    /// Dials may never be unbeatable.
    static TrainingPlan usualFor(const Setup& setup);
};

enum class TrainingEnd : std::uint8_t {
    Done,
    GameLimit,
    FirstBoxesEmpty,
    Hopeless ///< It was to become unbeatable, and never can.
};

/// A run of games, taken one at a time. A session's one machine plays the plan's opponent, and two
/// machines play each other. Each learns from its own result.
class Training {
public:
    Training(const Session& session, const TrainingPlan& plan);
    Training(Brain brain, Generator generator, const TrainingPlan& plan)
        : Training(Session(std::make_shared<const Brain>(std::move(brain)), generator), plan) {}

    /// Set once the run is over.
    [[nodiscard]] std::optional<TrainingEnd> end() const;
    /// The run must not be over.
    Game playGame();
    TrainingEnd playToEnd();
    static Steps<Training> playedToEnd(Training training);
    /// How many more games there are to watch: to its end, or until a duel settles that has not
    /// settled yet.
    static Steps<int> gamesToWatch(Training training);

    [[nodiscard]] const TrainingPlan& plan() const { return m_plan; }
    /// In a duel, the first side's.
    [[nodiscard]] const Brain& brain() const { return m_brains.front(); }
    [[nodiscard]] Generator generator() const { return m_session.generator; }
    /// With the machines as they now stand, and a clear board.
    [[nodiscard]] Session session() const;
    /// Of this run's games, for `brain`.
    [[nodiscard]] const Score& score() const { return m_score; }
    /// A run until unbeatable has no known length, so its share is the machine's strength.
    [[nodiscard]] Progress progress() const;

private:
    Game playEachOther();

    Session m_session;
    /// In the order of their sides.
    std::vector<Brain> m_brains;
    TrainingPlan m_plan;
    Opponent m_opponent;
    bool m_hopeless;
    Score m_score;
};

} // namespace hexapawn
