#pragma once

#include "core/game/game.h"

#include <memory>

namespace hexapawn {

/// Finished games, oldest first. Copies share their full blocks, so an undo step or a snapshot
/// for saving costs a few kilobytes however many games there are.
class GameLog {
public:
    [[nodiscard]] int size() const {
        return static_cast<int>((m_blocks.size() * blockSize) + m_tail.size());
    }
    /// Games are numbered from 1, as the player sees them.
    [[nodiscard]] const Game& game(int number) const {
        const auto index = static_cast<std::size_t>(number - 1);
        const std::size_t block = index / blockSize;
        return (block < m_blocks.size() ? *m_blocks[block] : m_tail)[index % blockSize];
    }
    void append(const Game& game);

    /// How many games, from the first on, both have in common.
    [[nodiscard]] int commonGames(const GameLog& that) const;
    bool operator==(const GameLog& that) const {
        return size() == that.size() && commonGames(that) == size();
    }

private:
    static constexpr std::size_t blockSize = 256;

    std::vector<std::shared_ptr<const std::vector<Game>>> m_blocks;
    std::vector<Game> m_tail;
};

} // namespace hexapawn
