#pragma once

#include "core/machine/brain.h"

namespace hexapawn {

/// Which boxes a brain has ever picked a bead from.
class BoxUsage {
public:
    /// Reads only the games that are new, if the brain has just played on.
    void follow(const Brain& brain) {
        if (m_map != &brain.boxMap() || brain.gameLog().commonGames(m_games) < m_games.size()) {
            m_map = &brain.boxMap();
            m_games = {};
            m_isUsed.assign(m_map->boxCount(), false);
        }
        if (m_games.size() == brain.games()) {
            return;
        }
        for (int number = m_games.size() + 1; number <= brain.games(); ++number) {
            for (const Bead bead : m_map->beadsPickedIn(brain.gameLog().game(number))) {
                m_isUsed[indexOf(bead.box)] = true;
            }
        }
        m_games = brain.gameLog();
    }

    [[nodiscard]] bool isUsed(BoxId box) const {
        return indexOf(box) < std::ssize(m_isUsed) && m_isUsed[indexOf(box)];
    }

private:
    const BoxMap* m_map = nullptr;
    GameLog m_games;
    std::vector<bool> m_isUsed;
};

} // namespace hexapawn
