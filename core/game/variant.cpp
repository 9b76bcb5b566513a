#include "core/game/variant.h"

namespace hexapawn {

const GameGraph& Variant::graph() const {
    // Some standard libraries hang if an exception leaves `call_once`.
    std::call_once(m_built, [this] {
        try {
            m_graph.emplace(GameGraph::of(&rules()).result());
        } catch (...) {
            m_failure = std::current_exception();
        }
    });
    if (m_failure) {
        std::rethrow_exception(m_failure);
    }
    return *m_graph;
}

bool Variant::isInvented() const {
    return std::ranges::any_of(family().inventions, [chosen = choices()](const GameOption& option) {
        return chosen.contains(option.key);
    });
}

const Variant* Variant::unnamed() const {
    return family().variant(GameOption::named(choices(), {}));
}

std::unique_ptr<BoxPlan> Variant::planOf(BoxSet boxes) const {
    return std::make_unique<BoxPlan>(graph(), notation(), boxes);
}

} // namespace hexapawn
