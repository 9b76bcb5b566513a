#include "core/game/variant.h"

namespace hexapawn {

const GameGraph& Variant::graph() const {
    std::call_once(m_built, [this] { m_graph.emplace(rules()); });
    return *m_graph;
}

std::unique_ptr<BoxPlan> Variant::planOf(BoxSet boxes) const {
    return std::make_unique<BoxPlan>(graph(), notation(), boxes);
}

} // namespace hexapawn
