#include "core/machine/learner.h"

#include <algorithm>

namespace hexapawn {

double Learner::weightOf(BoxId box) const {
    double sum = 0;
    for (const Bead branch : m_boxMap->beadsOf(box)) {
        sum += weightOf(branch);
    }
    return sum;
}

int Learner::pick(BoxId box, Generator& generator) const {
    double rest = generator.share() * weightOf(box);
    int picked = 0;
    for (const Bead branch : m_boxMap->beadsOf(box)) {
        // Rounding may leave some over, which then goes to the last branch that has a weight.
        if (const double weight = weightOf(branch); weight > 0 && rest >= 0) {
            picked = indexOf(branch.marker);
            rest -= weight;
        }
    }
    return picked;
}

std::optional<Move> Learner::moveIn(const Game& game, Generator& generator) const {
    const Node& node = m_boxMap->node(m_boxMap->nodeOf(game));
    if (resignsAt(node)) {
        return std::nullopt;
    }
    // A forced move asks the generator too, as it does in training.
    return node.moves[node.opensBox() ? pick(node.box, generator) : generator.below(node.branches)];
}

bool Learner::canPlay(const Game& game) const {
    return std::ranges::all_of(m_boxMap->beadsPickedIn(game),
                               [&](Bead bead) { return weightOf(bead) > 0; }) &&
           (!game.resigned() || game.toMove() != m_boxMap->machineSide() ||
            resignsAt(m_boxMap->node(m_boxMap->nodeOf(game))));
}

bool Learner::hasGivenUp() const {
    const Node& start = m_boxMap->node(NodeId::Start);
    if (start.opensBox()) {
        return resignsAt(start);
    }
    return std::ranges::all_of(start.successors(),
                               [&](NodeId reply) { return resignsAt(m_boxMap->node(reply)); });
}

} // namespace hexapawn
