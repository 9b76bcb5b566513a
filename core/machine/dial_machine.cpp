#include "core/machine/dial_machine.h"

namespace hexapawn {

DialMachine::DialMachine(const Setup& setup)
    : Learner(setup), m_clues(&ClueTable::of(setup.variant)) {}

Lesson DialMachine::setDials(const Dials& dials) {
    Lesson lesson;
    lesson.turns = dials - m_dials;
    m_dials = dials;
    // Each clue doubles the combinations: those without it, and the same with it.
    for (int clue = 0, known = 1; clue < maxClues; ++clue, known *= 2) {
        for (int without = 0; without < known; ++without) {
            m_scores[known + without] =
                static_cast<std::int16_t>(m_scores[without] + dials[static_cast<Clue>(clue)]);
        }
    }
    return lesson;
}

ShortList<std::uint8_t, maxMoves> DialMachine::bestIn(const ClueTable::Row& row) const {
    const int highest = highestIn(row);
    ShortList<std::uint8_t, maxMoves> best;
    for (std::uint8_t branch = 0; branch < row.moves; ++branch) {
        if (scoreOf(row.ofMove[branch]) == highest) {
            best.append(branch);
        }
    }
    return best;
}

DialMachine::Notes DialMachine::notesOf(const Game& game) const {
    Notes notes;
    const Node* node = &boxMap().node(NodeId::Start);
    for (const Move move : game.moves()) {
        notes.append({node, node->branchOf(move).value()});
        node = &boxMap().node(node->next[notes.back().second]);
    }
    return notes;
}

DialMachine::Pull DialMachine::pullOf(const Node& node, int branch) const {
    const PositionId position = boxMap().position(boxMap().idOf(node));
    return {position, node.moves[branch], m_clues->at(position).deciding(branch),
            node.opensBox() ? -1 : 1};
}

std::vector<DialMachine::Pull> DialMachine::pullsIn(const Game& game) const {
    std::vector<Pull> pulls;
    for (const auto& [node, branch] : notesOf(game)) {
        pulls.push_back(pullOf(*node, branch));
    }
    return pulls;
}

Lesson DialMachine::learn(const Notes& notes, Value value) {
    if (!learnsFrom(value)) {
        return {};
    }
    Dials turns;
    for (const auto& [node, branch] : notes) {
        const Pull pull = pullOf(*node, branch);
        turns.add(pull.clues, pull.amount);
    }
    return setDials(m_dials.turnedBy(turns));
}

Lesson DialMachine::learn(const Game& game) {
    const Value value = game.valueFor(setup().side);
    return game.teaches() && learnsFrom(value) ? learn(notesOf(game), value) : Lesson();
}

} // namespace hexapawn
