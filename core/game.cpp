#include "core/game.h"

namespace hexapawn {

Game Game::upTo(const PlayTable& table, int turns) const {
    Game earlier;
    for (int turn = 0; turn < turns; ++turn) {
        earlier.play(table, choiceAt(turn));
    }
    return earlier;
}

ShortList<Move, maxTurns> Game::moves(const PlayTable& table) const {
    ShortList<Move, maxTurns> played;
    NodeId node = NodeId::Start;
    for (int turn = 0; turn < m_turns; ++turn) {
        played.append(table.moves(node)[choiceAt(turn)]);
        node = table.node(node).next[choiceAt(turn)];
    }
    return played;
}

Draws Game::draws(const PlayTable& table) const {
    Draws drawn;
    const Node* node = &table.node(NodeId::Start);
    for (int turn = 0; turn < m_turns; ++turn) {
        const int choice = choiceAt(turn);
        if (node->box != BoxId::None) {
            drawn.append({node->box, static_cast<Marker>(choice)});
        }
        node = &table.node(node->next[choice]);
    }
    return drawn;
}

std::optional<Ending> Game::ending(const PlayTable& table) const {
    return m_resigned ? Ending::Resigned : table.position(m_node).ending();
}

} // namespace hexapawn
