#include "core/analysis/forced_line.h"

#include "core/analysis/odds.h"

namespace hexapawn {

Line forcedLine(const GameGraph& graph, PositionId position, Move move) {
    struct Rest {
        Move best{};
        int turns = 0;
    };
    std::vector<Rest> rests(graph.size());
    for (int index = graph.size() - 1; index > indexOf(position); --index) {
        const auto here = static_cast<PositionId>(index);
        const bool wins = graph.result(here) == winFor(graph.toMove(here));
        Rest& rest = rests[index];
        for (const Move tried : graph.moves(here)) {
            const PositionId next = graph.after(here, tried);
            const int turns = rests[indexOf(next)].turns + 1;
            if (graph.result(next) == graph.result(here) &&
                (rest.turns == 0 || (wins ? turns < rest.turns : turns > rest.turns))) {
                rest = {tried, turns};
            }
        }
    }
    Line line;
    line.append(move);
    for (position = graph.after(position, move); !graph.isEnd(position);
         position = graph.after(position, line.back())) {
        line.append(rests[indexOf(position)].best);
    }
    return line;
}

Game exampleGame(const Learner& machine) {
    const BestPlay best(machine);
    const BoxMap& map = machine.boxMap();
    Game game;
    for (NodeId id = NodeId::Start; !game.isOver();) {
        const NodeId next = std::ranges::max(map.node(id).successors(), {}, [&](NodeId each) {
            return std::pair(best.chanceAt(each), map.node(each).branches == 0);
        });
        game.play(map.graph(), map.node(id).moves[std::ranges::find(map.node(id).next, next) -
                                                  map.node(id).next.begin()]);
        id = next;
    }
    return game;
}

} // namespace hexapawn
