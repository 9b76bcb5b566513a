#include "core/solution.h"

#include "core/play_table.h"

namespace hexapawn {

Solution solve(BoardSize board) {
    const PlayTable& white = PlayTable::of({board, Side::White, BoxSet::Folded});
    const PlayTable& black = PlayTable::of({board, Side::Black, BoxSet::Folded});
    std::vector<std::int64_t> games(white.nodeCount());
    for (int index = white.nodeCount() - 1; index >= 0; --index) {
        const Node& node = white.node(static_cast<NodeId>(index));
        games[index] = node.choices == 0 ? 1 : 0;
        for (int choice = 0; choice < node.choices; ++choice) {
            games[index] += games[indexOf(node.next[choice])];
        }
    }
    return {white.nodeCount(), games.front(),
            white.node(NodeId::Start).machineWins ? Side::White : Side::Black, white.boxCount(),
            black.boxCount()};
}

} // namespace hexapawn
