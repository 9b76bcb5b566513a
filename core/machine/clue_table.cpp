#include "core/machine/clue_table.h"

#include "core/base/cached.h"

namespace hexapawn {

const ClueTable& ClueTable::of(const Variant* variant) {
    return cached<ClueTable>(variant);
}

ClueTable::ClueTable(const Variant* variant) : m_rows(variant->graph().size()) {
    const GameGraph& graph = variant->graph();
    for (int index = 0; index < graph.size(); ++index) {
        const auto position = static_cast<PositionId>(index);
        Row& row = m_rows[index];
        for (const Move move : graph.moves(position)) {
            const Clues clues = variant->rules().cluesOf(graph.code(position), move);
            row.common = row.moves == 0 ? clues : row.common.sharedWith(clues);
            row.ofMove[row.moves++] = clues;
        }
    }
}

} // namespace hexapawn
