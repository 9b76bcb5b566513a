#include "ui/state/scene.h"

namespace hexapawn {

NodeId Scene::nodeOnBoard() const {
    const bool beforeLastMove = phase == Phase::Draw || phase == Phase::Move;
    return beforeLastMove ? game.upTo(table(), game.turns() - 1).node() : game.node();
}

const Node* Scene::openNode() const {
    const Node& node = table().node(nodeOnBoard());
    const bool stillSought = phase == Phase::FindBox && waitsForChore;
    const bool isOpen = phase >= Phase::FindBox && phase <= Phase::Move && node.box != BoxId::None;
    return isOpen && !stillSought ? &node : nullptr;
}

UsedBoxes Scene::usedBoxes() const {
    UsedBoxes used;
    const Node* node = &table().node(NodeId::Start);
    for (int turn = 0; turn < game.turns(); ++turn) {
        if (node->box != BoxId::None) {
            used.append({node->box, node->mirrored, static_cast<Marker>(game.choiceAt(turn))});
        }
        node = &table().node(node->next[game.choiceAt(turn)]);
    }
    if (openNode() == node || game.resigned()) {
        used.append({node->box, node->mirrored, std::nullopt});
    }
    return used;
}

int Scene::changesMade() const {
    return phase == Phase::Learn ? change : 0;
}

std::optional<BeadChange> Scene::flying() const {
    return phase == Phase::Learn && !waitsForChore ? std::optional(lesson[change]) : std::nullopt;
}

int Scene::count(Bead bead) const {
    // A bead is gone as soon as it takes off, but a reward only counts when it has landed.
    const int made = changesMade() + (flying() && lesson[change].amount < 0 ? 1 : 0);
    int beads = brain->machine().count(bead);
    for (int index = 0; index < made; ++index) {
        beads += lesson[index].bead == bead ? lesson[index].amount : 0;
    }
    return beads;
}

Jar Scene::jar() const {
    Jar filled = brain->jar();
    for (int index = 0; index < changesMade(); ++index) {
        filled.take(lesson[index], gameNumber());
    }
    return filled;
}

} // namespace hexapawn
