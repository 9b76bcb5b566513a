#include "core/play/duel.h"

#include <set>

namespace hexapawn {

namespace {

/// A game as both machines see it.
struct Meeting {
    std::array<NodeId, 2> nodes{};
    /// By side: whether it has picked a bead that its rule could change.
    std::array<bool, 2> atStake{};
    Side toMove = Side::First;
    /// What a loss would do to the first side's dials. The second's turn the other way.
    Dials turns;

    auto operator<=>(const Meeting&) const = default;
};

class Settling {
public:
    Settling(const Brain& one, const Brain& another) : m_one(one), m_another(another) {}

    bool canTeach(const Meeting& meeting) {
        if (!m_seen.insert(meeting).second) {
            return false;
        }
        const Side side = meeting.toMove;
        const Learner& mover = machine(side).learner();
        const Node& node = mover.boxMap().node(meeting.nodes[indexOf(side)]);
        if (node.branches == 0 || mover.resignsAt(node)) {
            const Value value = node.branches == 0 ? node.value : Value::Loss;
            return teaches(meeting, side, value) || teaches(meeting, other(side), opposite(value));
        }
        Meeting next = meeting;
        next.toMove = other(side);
        next.atStake[indexOf(side)] = meeting.atStake[indexOf(side)] ||
                                      (node.opensBox() && (mover.setup().rule.canEmptyABox() ||
                                                           mover.weightOf(node.box) > 1));
        for (int branch = 0; branch < node.branches; ++branch) {
            next.nodes[indexOf(side)] = node.next[branch];
            next.nodes[indexOf(other(side))] =
                machine(other(side))
                    .boxMap()
                    .after(meeting.nodes[indexOf(other(side))], node.moves[branch]);
            if (m_one.setup().hasDials() || m_another.setup().hasDials()) {
                next.turns = meeting.turns;
                next.turns.add(decidingClues(mover.boxMap(), node, branch),
                               side == Side::First ? -1 : 1);
            }
            if (mover.allows(node, branch) && canTeach(next)) {
                return true;
            }
        }
        return false;
    }

private:
    static Clues decidingClues(const BoxMap& map, const Node& node, int branch) {
        const PositionId position = map.position(map.idOf(node));
        const Moves& moves = map.graph().moves(position);
        return ClueTable::of(&map.variant())
            .at(position)
            .deciding(
                static_cast<int>(std::ranges::find(moves, node.moves[branch]) - moves.begin()));
    }

    [[nodiscard]] bool teaches(const Meeting& end, Side side, Value value) const {
        const Brain& brain = machine(side);
        const Dials turns = side == Side::First ? end.turns : Dials() - end.turns;
        return brain.learner().learnsFrom(value) &&
               (brain.setup().hasDials() ? brain.dials().turnedBy(turns) != brain.dials()
                                         : end.atStake[indexOf(side)]);
    }

    [[nodiscard]] const Brain& machine(Side side) const {
        return m_one.setup().side == side ? m_one : m_another;
    }

    const Brain& m_one;
    const Brain& m_another;
    std::set<Meeting> m_seen;
};

} // namespace

Session duelOf(const Brain& brain, const Brain& partner, Generator generator) {
    return Session(std::make_shared<const Brain>(brain), generator)
        .with(std::make_shared<const Brain>(partner));
}

Brain newPartnerFor(const Setup& setup) {
    return Brain(Setup::of(setup.variant, other(setup.side), setup.rule).builtLike(setup));
}

bool isSettled(const Brain& brain, const Brain& partner) {
    return !Settling(brain, partner).canTeach({});
}

Score scoreBetween(const Brain& brain, const Brain& partner) {
    Score score;
    for (int back = 0; back < std::min(brain.games(), partner.games()); ++back) {
        const Game& game = brain.gameLog().game(brain.games() - back);
        if (game.isByPerson() || game != partner.gameLog().game(partner.games() - back)) {
            break;
        }
        score.add(game.valueFor(brain.setup().side));
    }
    return score;
}

} // namespace hexapawn
