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

    auto operator<=>(const Meeting&) const = default;
};

class Settling {
public:
    Settling(const Machine& one, const Machine& another) : m_one(one), m_another(another) {}

    bool canChangeABead(const Meeting& meeting) {
        if (!m_seen.insert(meeting).second) {
            return false;
        }
        const Side side = meeting.toMove;
        const Machine& mover = machine(side);
        const Node& node = mover.boxMap().node(meeting.nodes[indexOf(side)]);
        if (node.branches == 0 || mover.resignsAt(node)) {
            const Value value = node.branches == 0 ? node.value : Value::Loss;
            return (meeting.atStake[indexOf(side)] && mover.learnsFrom(value)) ||
                   (meeting.atStake[indexOf(other(side))] &&
                    machine(other(side)).learnsFrom(opposite(value)));
        }
        Meeting next = meeting;
        next.toMove = other(side);
        next.atStake[indexOf(side)] =
            meeting.atStake[indexOf(side)] ||
            (node.opensBox() && (mover.setup().rule.canEmptyABox() || mover.total(node.box) > 1));
        for (int branch = 0; branch < node.branches; ++branch) {
            next.nodes[indexOf(side)] = node.next[branch];
            next.nodes[indexOf(other(side))] =
                machine(other(side))
                    .boxMap()
                    .after(meeting.nodes[indexOf(other(side))], node.moves[branch]);
            if (mover.allows(node, branch) && canChangeABead(next)) {
                return true;
            }
        }
        return false;
    }

private:
    [[nodiscard]] const Machine& machine(Side side) const {
        return m_one.setup().side == side ? m_one : m_another;
    }

    const Machine& m_one;
    const Machine& m_another;
    std::set<Meeting> m_seen;
};

} // namespace

Session duelOf(const Brain& brain, const Brain& partner, Generator generator) {
    return Session(std::make_shared<const Brain>(brain), generator)
        .with(std::make_shared<const Brain>(partner));
}

Brain newPartnerFor(const Setup& setup) {
    return Brain(Setup::of(setup.variant, other(setup.side), setup.rule).foldedLike(setup));
}

bool isSettled(const Brain& brain, const Brain& partner) {
    return !Settling(brain.machine(), partner.machine()).canChangeABead({});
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
