#include "core/machine.h"

namespace hexapawn {

Machine::Machine(const Setup& setup)
    : m_setup(setup), m_table(&PlayTable::of(setup)), m_trays(m_table->boxCount()) {
    for (const BoxId box : m_table->boxIds()) {
        for (const Bead bead : m_table->beadsOf(box)) {
            add(bead, setup.startingBeads());
        }
    }
}

void Machine::add(Bead bead, int amount) {
    Tray& tray = m_trays[indexOf(bead.box)];
    for (int arrow = 0; arrow < maxMoves; ++arrow) {
        tray[arrow] += arrow >= indexOf(bead.marker) ? amount : 0;
    }
}

Lesson Machine::learn(const Game& game) {
    Lesson lesson;
    if (!canLearnFrom(game)) {
        return lesson;
    }
    const auto change = [&](Bead bead, int wanted) {
        if (const int amount = std::max(wanted, -count(bead)); amount != 0) {
            add(bead, amount);
            lesson.append({bead, amount});
        }
    };
    const Draws draws = game.draws(*m_table);
    switch (m_setup.rule) {
    case Rule::KeepLast:
        for (int draw = draws.size() - 1; draw >= 0 && lesson.empty(); --draw) {
            if (total(draws[draw].box) > 1) {
                change(draws[draw], -1);
            }
        }
        break;
    case Rule::Resign:
        if (!draws.empty()) {
            change(draws.back(), -1);
        }
        break;
    case Rule::Reward:
        for (const Bead bead : draws) {
            change(bead, game.machineWon() ? m_setup.rewards.win : -m_setup.rewards.loss);
        }
        break;
    }
    return lesson;
}

bool Machine::hasGivenUp() const {
    const Node& start = m_table->node(NodeId::Start);
    if (start.box != BoxId::None) {
        return total(start.box) == 0;
    }
    return std::all_of(start.next.begin(), start.next.begin() + start.choices,
                       [&](NodeId reply) { return total(m_table->node(reply).box) == 0; });
}

} // namespace hexapawn
