#include "core/opponent.h"

namespace hexapawn {

ShortList<int, maxMoves> Opponent::goodChoices(const Machine& machine, NodeId node) {
    if (m_kind == OpponentKind::Coach) {
        if (!m_bestPlay) {
            m_bestPlay.emplace(machine);
        } else if (m_bestPlayIsStale) {
            m_bestPlay->update(machine);
        }
        m_bestPlayIsStale = false;
        return m_bestPlay->bestChoices(node);
    }
    // Perfect play keeps the result as it is: a win if there is one, else every move will do.
    const PlayTable& table = machine.table();
    const Node& here = table.node(node);
    ShortList<int, maxMoves> good;
    for (int choice = 0; choice < here.choices; ++choice) {
        if (table.node(here.next[choice]).machineWins == here.machineWins) {
            good.append(choice);
        }
    }
    return good;
}

} // namespace hexapawn
