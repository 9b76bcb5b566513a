#pragma once

#include "core/play/event.h"

#include <map>
#include <vector>

namespace hexapawn {

/// How long an event lasts, in milliseconds.
struct Length {
    /// For someone who has never seen it.
    double full = 0;
    /// For whoever has been watching.
    double paced = 0;
};

/// What can be new to a child, or seen often enough.
enum class Sight : std::uint8_t {
    Turn,
    Mirror,
    Ending,
    FirstWin,
    Blame,
    EarlierBlame,
    Reward,
    Scoring,
    Dial,
    Cut,
    Shrinking,
    FallingFlags,
    Proof
};

/// Remembers what has been shown, and so how long each event needs.
class Pace {
public:
    static constexpr int timesUntilFamiliar = 3;
    /// Of a whole game, from the fourth on.
    static constexpr double mostMilliseconds = 10'000;

    /// Of events that are about to be shown. What flashes by does not count as seen.
    std::vector<Length> plan(const Events& events, bool isLegible);

private:
    struct Spent {
        int turn = 0;
        Phase phase{};
        double milliseconds = 0;
    };

    void fitIntoGame(const Events& events, std::vector<Length>& lengths);

    std::map<Sight, int> m_timesSeen;
    int m_gamesSeen = 0;
    /// On the game on the board.
    std::vector<Spent> m_spent;
};

} // namespace hexapawn
