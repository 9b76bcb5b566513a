#include "core/machine/machine.h"

namespace hexapawn {

Machine::Machine(const Setup& setup) : Learner(setup), m_trays(boxMap().boxCount()) {
    for (const BoxId box : boxMap().boxIds()) {
        for (const Bead bead : boxMap().beadsOf(box)) {
            m_trays.add(bead, setup.rule.startingBeads(boxMap().box(box).turn));
        }
    }
}

Lesson Machine::learn(const PickedBeads& picked, Value value) {
    const Lesson lesson = setup().rule.lessonOf(picked, value, m_trays);
    for (const auto [bead, amount] : lesson) {
        m_trays.add(bead, amount);
    }
    return lesson;
}

Lesson Machine::learn(const Game& game) {
    const Value value = game.valueFor(setup().side);
    return game.teaches() && learnsFrom(value) ? learn(boxMap().beadsPickedIn(game), value)
                                               : Lesson();
}

Machine Machine::before(const Lesson& lesson) const {
    Machine earlier = *this;
    for (const auto [bead, amount] : lesson) {
        earlier.m_trays.add(bead, -amount);
    }
    return earlier;
}

} // namespace hexapawn
