#include "ui/playback/scene.h"

namespace hexapawn {

NodeId Scene::nodeOnBoard() const {
    return boxMap().nodeOf(isMakingLastMove() ? game.upTo(boxMap().graph(), game.turns() - 1)
                                              : game);
}

const Node* Scene::openNode() const {
    const Node& onBoard = boxMap().node(nodeOnBoard());
    const bool stillSought = phase == Phase::FindBox && waitsForChore;
    const bool isOpen = onBoard.opensBox() && phase != Phase::Ready && !showsResult();
    return isOpen && !stillSought ? &onBoard : nullptr;
}

UsedBoxes Scene::usedBoxes() const {
    UsedBoxes used;
    const Node* here = &boxMap().node(NodeId::Start);
    for (const Move move : game.moves()) {
        const int branch = here->branchOf(move).value();
        if (here->opensBox()) {
            used.append({here->box, here->labelling, here->beadOf(branch).marker});
        }
        here = &boxMap().node(here->next[branch]);
    }
    if (openNode() == here || game.resigned()) {
        used.append({here->box, here->labelling, std::nullopt});
    }
    return used;
}

std::optional<BeadChange> Scene::flying() const {
    return phase == Phase::Learn && !waitsForChore ? std::optional(lesson[change]) : std::nullopt;
}

bool Scene::hasClearedUp(BoxId box) const {
    const auto* const made =
        std::ranges::find(lesson, box, [](const BeadChange& each) { return each.bead.box; });
    return isRecorded() || made - lesson.begin() < changesMade() + (flying() ? 1 : 0);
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

Score Scene::score() const {
    Score shown = brain->score();
    if (isLearning()) {
        shown.add(value());
    }
    return shown;
}

} // namespace hexapawn
