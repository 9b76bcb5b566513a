#include "core/machine/machine.h"

namespace hexapawn {

Machine::Machine(const Setup& setup)
    : m_setup(setup), m_boxMap(&BoxMap::of(setup)), m_trays(m_boxMap->boxCount()) {
    for (const BoxId box : m_boxMap->boxIds()) {
        for (const Bead bead : m_boxMap->beadsOf(box)) {
            m_trays.add(bead, setup.rule.startingBeads(m_boxMap->box(box).turn));
        }
    }
}

Lesson Machine::learn(const DrawnBeads& drawn, Value value) {
    const Lesson lesson = m_setup.rule.lessonOf(drawn, value, m_trays);
    for (const auto [bead, amount] : lesson) {
        m_trays.add(bead, amount);
    }
    return lesson;
}

Lesson Machine::learn(const Game& game) {
    const Value value = game.valueFor(m_setup.side);
    return game.teaches() && learnsFrom(value) ? learn(m_boxMap->beadsDrawnIn(game), value)
                                               : Lesson();
}

std::optional<Move> Machine::moveIn(const Game& game, Generator& generator) const {
    const Node& node = m_boxMap->node(m_boxMap->nodeOf(game));
    if (resignsAt(node)) {
        return std::nullopt;
    }
    // A forced move asks the generator too, as it does in training.
    return node.moves[node.opensBox() ? draw(node.box, generator) : generator.below(node.branches)];
}

bool Machine::canPlay(const Game& game) const {
    return std::ranges::all_of(m_boxMap->beadsDrawnIn(game),
                               [&](Bead bead) { return count(bead) > 0; }) &&
           (!game.resigned() || game.toMove() != m_setup.side ||
            resignsAt(m_boxMap->node(m_boxMap->nodeOf(game))));
}

Machine Machine::before(const Lesson& lesson) const {
    Machine earlier = *this;
    for (const auto [bead, amount] : lesson) {
        earlier.m_trays.add(bead, -amount);
    }
    return earlier;
}

bool Machine::hasGivenUp() const {
    const Node& start = m_boxMap->node(NodeId::Start);
    if (start.opensBox()) {
        return resignsAt(start);
    }
    return std::ranges::all_of(start.successors(),
                               [&](NodeId reply) { return resignsAt(m_boxMap->node(reply)); });
}

} // namespace hexapawn
