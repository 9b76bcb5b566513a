#pragma once

namespace hexapawn {

/// When each game of a watched run ends, in milliseconds from its start. The first game can be
/// followed, each is quicker than the one before, and all together take a minute.
class WatchSchedule {
public:
    static constexpr double wholeRun = 60'000;
    static constexpr double firstGame = 10'000;

    explicit WatchSchedule(int games);

    [[nodiscard]] int games() const { return m_games; }
    /// Games are numbered from 1. A few games end before the minute does.
    [[nodiscard]] double endOf(int game) const;
    /// How many are over by then.
    [[nodiscard]] int gamesBy(double milliseconds) const;

private:
    int m_games;
    /// The games played grow exponentially with time, and the faster the smaller this is.
    double m_inertia = 0;
};

} // namespace hexapawn
