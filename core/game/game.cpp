#include "core/game/game.h"

#include <algorithm>

namespace hexapawn {

void Game::play(const GameGraph& graph, Move move) {
    m_moves.append(move);
    m_position = graph.after(m_position, move);
    if (graph.isEnd(m_position)) {
        m_result = graph.result(m_position);
    }
}

void Game::resign() {
    m_resigned = true;
    m_result = winFor(other(toMove()));
}

Game Game::upTo(const GameGraph& graph, int turns) const {
    Game earlier;
    for (int turn = 0; turn < turns; ++turn) {
        earlier.play(graph, m_moves[turn]);
    }
    return earlier;
}

bool Game::continues(const Game& start) const {
    return std::ranges::mismatch(start.m_moves, m_moves).in1 == start.m_moves.end();
}

} // namespace hexapawn
