#include "core/analysis/solution.h"

#include "core/machine/box_map.h"

namespace hexapawn {

namespace {

std::pair<qsizetype, qsizetype> shapeOf(const QString& rows) {
    return {rows.size(), rows.count(u'/')};
}

} // namespace

Solution solve(const Variant* variant) {
    const GameGraph& graph = variant->graph();
    std::vector<std::int64_t> games(graph.size());
    for (int index = graph.size() - 1; index >= 0; --index) {
        const auto position = static_cast<PositionId>(index);
        games[index] = graph.isEnd(position) ? 1 : 0;
        for (const Move move : graph.moves(position)) {
            games[index] += games[indexOf(graph.after(position, move))];
        }
    }
    const auto boxesOf = [&](Side side) {
        return BoxMap::of({variant, side, BoxSet::Folded}).boxCount();
    };
    return {variant,
            graph.size(),
            games.front(),
            graph.result(PositionId::Start),
            {boxesOf(Side::First), boxesOf(Side::Second)}};
}

std::vector<Puzzle> findPosition(const std::vector<const Variant*>& variants, const QString& text,
                                 std::optional<Side> toMove) {
    std::vector<Puzzle> found;
    for (auto variant = variants.begin(); variant != variants.end() && found.empty(); ++variant) {
        // Another board may be too large to be searched.
        if ((*variant)->notation().grid() &&
            shapeOf(text.trimmed()) !=
                shapeOf((*variant)->notation().positionText((*variant)->rules().start()))) {
            continue;
        }
        const GameGraph& graph = (*variant)->graph();
        for (int index = 0; index < graph.size(); ++index) {
            const auto position = static_cast<PositionId>(index);
            if (toMove.value_or(graph.toMove(position)) == graph.toMove(position) &&
                (*variant)->textOf(position).compare(text.trimmed(), Qt::CaseInsensitive) == 0) {
                found.push_back({*variant, position});
            }
        }
    }
    return found;
}

} // namespace hexapawn
