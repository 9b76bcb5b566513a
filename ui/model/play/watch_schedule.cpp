#include "ui/model/play/watch_schedule.h"

#include <algorithm>
#include <cmath>

namespace hexapawn {

WatchSchedule::WatchSchedule(int games) : m_games(games) {
    // The more inertia, the shorter the first game. At the upper bound all games are alike.
    double low = 1e-3;
    double high = 1e9;
    for (int step = 0; step < 60; ++step) {
        m_inertia = std::sqrt(low * high);
        (endOf(1) < firstGame ? high : low) = m_inertia;
    }
}

double WatchSchedule::endOf(int game) const {
    return std::min(game * firstGame, wholeRun * std::log1p(game / m_inertia) /
                                          std::log1p(std::max(1, m_games) / m_inertia));
}

int WatchSchedule::gamesBy(double milliseconds) const {
    int over = 0;
    for (int tooMany = m_games + 1; tooMany - over > 1;) {
        const int middle = (over + tooMany) / 2;
        (endOf(middle) <= milliseconds ? over : tooMany) = middle;
    }
    return over;
}

} // namespace hexapawn
