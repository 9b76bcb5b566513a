#include "core/analysis/census.h"

#include "core/machine/box_map.h"

namespace hexapawn {
namespace {

std::optional<Side> stuckSideOf(const GameGraph& graph, const Rules& rules) {
    const auto isStuckAfter = [&](Move opening) {
        return rules.isStuck(graph.code(graph.after(PositionId::Start, opening)));
    };
    if (graph.isEnd(PositionId::Start)) {
        return Side::First;
    }
    return std::ranges::all_of(graph.moves(PositionId::Start), isStuckAfter)
               ? std::optional(Side::Second)
               : std::nullopt;
}

Census count(const GameGraph& graph, const Variant* variant) {
    Census census{.positions = graph.size(),
                  .shortestGame = maxTurns,
                  .longestGame = graph.longestGame(),
                  .stuck = stuckSideOf(graph, variant->rules()),
                  .result = graph.result(PositionId::Start)};
    const Side machine = Setup::sideThatCanLearn(variant->family(), census.result);
    std::vector<int> earliest(graph.size(), maxTurns);
    earliest.front() = 0;
    for (int index = 0; index < graph.size(); ++index) {
        const auto position = static_cast<PositionId>(index);
        for (const Move move : graph.moves(position)) {
            int& next = earliest[indexOf(graph.after(position, move))];
            next = std::min(next, earliest[index] + 1);
        }
        if (graph.isEnd(position)) {
            census.shortestGame = std::min(census.shortestGame, earliest[index]);
            census.canEndIn.at(static_cast<int>(graph.result(position))) = true;
        } else if (graph.toMove(position) == machine &&
                   std::ranges::all_of(graph.symmetries(), [&](Symmetry symmetry) {
                       return position <= graph.image(position, symmetry);
                   })) {
            ++census.boxes;
        }
    }
    if (variant->hasClassicBoxes(machine)) {
        census.boxes = BoxMap::of(Setup::of(variant, machine, {})).boxCount();
    }
    return census;
}

} // namespace

Steps<std::variant<Census, TooLarge>> censusOf(const Variant* variant) {
    auto building = GameGraph::of(&variant->rules());
    co_yield building;
    try {
        co_return count(building.result(), variant);
    } catch (const TooLarge& limit) {
        co_return limit;
    }
}

} // namespace hexapawn
