#include "core/machine/game_log.h"

#include <utility>

namespace hexapawn {

void GameLog::append(const Game& game) {
    m_tail.push_back(game);
    if (m_tail.size() == blockSize) {
        m_blocks.push_back(std::make_shared<const std::vector<Game>>(std::exchange(m_tail, {})));
    }
}

int GameLog::commonGames(const GameLog& that) const {
    const auto sharedBlocks = std::ranges::mismatch(m_blocks, that.m_blocks).in1 - m_blocks.begin();
    auto common = static_cast<int>(sharedBlocks * blockSize);
    const int limit = std::min(size(), that.size());
    while (common < limit && game(common + 1) == that.game(common + 1)) {
        ++common;
    }
    return common;
}

} // namespace hexapawn
