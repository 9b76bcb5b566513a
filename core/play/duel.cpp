#include "core/play/duel.h"

#include <set>

namespace hexapawn {

namespace {

/// A game as both machines see it.
struct Meeting {
    std::array<NodeId, 2> nodes{};
    /// By side: whether it has drawn a bead that its rule could change.
    std::array<bool, 2> atStake{};
    Side toMove = Side::First;

    auto operator<=>(const Meeting&) const = default;
};

class Settling {
public:
    explicit Settling(const Duel& duel) : m_duel(duel) {}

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
    [[nodiscard]] const Machine& machine(Side side) const { return m_duel.brain(side).machine(); }

    const Duel& m_duel;
    std::set<Meeting> m_seen;
};

} // namespace

std::optional<Side> Duel::stuckSide() const {
    const auto* const stuck = std::ranges::find_if(
        bothSides, [&](Side side) { return brain(side).standstill().has_value(); });
    return stuck == bothSides.end() ? std::nullopt : std::optional(*stuck);
}

bool Duel::isSettled() const {
    return !Settling(*this).canChangeABead({});
}

Game Duel::playGame() {
    Game game;
    while (!game.isOver()) {
        const Machine& mover = brain(game.toMove()).machine();
        if (const auto move = mover.moveIn(game, m_generator)) {
            game.play(mover.boxMap().graph(), *move);
        } else {
            game.resign();
        }
    }
    for (Brain& learner : m_brains) {
        learner.record(game);
    }
    return game;
}

} // namespace hexapawn
