#pragma once

#include "core/analysis/opponent.h"
#include "core/analysis/outlook.h"
#include "core/machine/brain.h"

namespace hexapawn {

struct TrainingPlan {
    OpponentKind opponent = OpponentKind::Coach;
    std::optional<int> games; ///< Until unbeatable if not set.
    bool teaches = true;

    /// What to propose. Rewards need some wins: a coach would empty the first boxes.
    static TrainingPlan usualFor(const Setup& setup);
};

enum class TrainingEnd : std::uint8_t {
    Done,
    GameLimit,
    FirstBoxesEmpty,
    Hopeless ///< It was to become unbeatable, and never can.
};

/// A run of games against a computer opponent, taken one game at a time.
class Training {
public:
    Training(Brain brain, Generator generator, const TrainingPlan& plan);

    /// Set once the run is over.
    [[nodiscard]] std::optional<TrainingEnd> end() const;
    /// The run must not be over.
    Game playGame();
    TrainingEnd playToEnd();

    [[nodiscard]] const TrainingPlan& plan() const { return m_plan; }
    [[nodiscard]] const Brain& brain() const { return m_brain; }
    [[nodiscard]] Generator generator() const { return m_generator; }
    /// Of this run's games.
    [[nodiscard]] const Score& score() const { return m_score; }

private:
    Brain m_brain;
    Generator m_generator;
    TrainingPlan m_plan;
    Opponent m_opponent;
    bool m_hopeless;
    Score m_score;
};

} // namespace hexapawn
