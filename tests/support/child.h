#pragma once

#include "ui/model/play/play_model.h"

#include <functional>

namespace hexapawn::test {

/// Does only what the screen offers, and never skips: the green button if there is one, else the
/// white arrow, else any move that is not crossed out.
class Child {
public:
    static constexpr double secondsToAct = 3;

    Child(PlayModel& model, std::uint64_t seed) : m_model(model), m_whim(seed) {}

    /// Waits until nothing moves, and calls `look` in each event at each of those shares of its
    /// time.
    void watch(const std::function<void()>& look = {}, const std::vector<double>& shares = {});
    /// One move or button.
    void act();
    /// Gives up after that many.
    void playUntilUnbeatable(int mostActs = 2000);

    double seconds = 0;
    /// Of one game, from the fourth on. Shaking again is the child's own wish, and not counted.
    double longestAnimation = 0;
    int mostLossesRunning = 0;

private:
    PlayModel& m_model;
    Generator m_whim;
    double m_animation = 0;
    int m_gamesWatched = 0;
    int m_lossesRunning = 0;
    bool m_shakesAgain = false;
};

} // namespace hexapawn::test
