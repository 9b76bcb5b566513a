#include "ui/model/playback/scene.h"

#include <cmath>

namespace hexapawn {

NodeId Scene::nodeOnBoard() const {
    return boxMap().nodeOf(isMakingLastMove() ? game.upTo(boxMap().graph(), game.turns() - 1)
                                              : game);
}

PositionId Scene::labelAsRead(BoxId box) const {
    const GameGraph& graph = boxMap().graph();
    const PositionId label = boxMap().box(box).label;
    return graph.image(label, *std::ranges::find(graph.symmetries(), label, [&](Symmetry back) {
                           return graph.image(graph.image(label, back), node().labelling);
                       }));
}

const Node* Scene::nodeOfTurn() const {
    if (!brain) {
        return nullptr;
    }
    const bool hasMoved = phase == Phase::PutBack && !game.resigned();
    const Node& onBoard = boxMap().node(
        hasMoved ? boxMap().nodeOf(game.upTo(boxMap().graph(), game.turns() - 1)) : nodeOnBoard());
    const bool stillSought = phase == Phase::FindBox && waitsForChore;
    const bool isOpen = onBoard.opensBox() && phase != Phase::Ready && !showsResult();
    return isOpen && !stillSought ? &onBoard : nullptr;
}

bool Scene::missesTheHunt() const {
    return hunt && phase == Phase::Move && openNode() != nullptr &&
           !setup().rule.changesEveryBox() && brain->machine().canPlay(*hunt) &&
           !hunt->continues(game) && hunt->continues(game.upTo(boxMap().graph(), game.turns() - 1));
}

UsedBoxes Scene::usedBoxes() const {
    UsedBoxes used;
    if (hasDials()) {
        return used;
    }
    const Node* here = &boxMap().node(NodeId::Start);
    for (const Move move : game.moves()) {
        const int branch = here->branchOf(move).value();
        if (here->opensBox()) {
            used.append({here->box, here->labelling, here->beadOf(branch).marker});
        }
        here = &boxMap().node(here->next[branch]);
    }
    if (here->opensBox() && (game.resigned() || openNode() == here)) {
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

Bead Scene::rarestBeadOf(BoxId box) const {
    return std::ranges::min(boxMap().beadsOf(box), {}, [&](Bead bead) { return count(bead); });
}

double Scene::dial(Clue clue) const {
    double turned = 0;
    if (phase == Phase::TurnDial && indexOf(clue) <= change) {
        // The eye needs a moment to find the dial first.
        turned = indexOf(clue) < change ? 1 : std::clamp((progress - 0.3) / 0.4, 0.0, 1.0);
    }
    return brain->dials()[clue] + (turned * lesson.turns[clue]);
}

bool Scene::bringsBackWays() const {
    if (!isRecorded() || !lesson.turnsDials()) {
        return false;
    }
    AnyLearner before = analysis->learner;
    before.setDials(brain->dials() - lesson.turns);
    return hasRegainedWays(*before, *analysis->learner, analysis->ways);
}

Jar Scene::jar() const {
    Jar filled = brain->jar();
    for (int index = 0; index < changesMade(); ++index) {
        filled.take(lesson[index], gameNumber());
    }
    return filled;
}

Score Scene::scoreAgainstPeople() const {
    Score shown = brain->scoreAgainstPeople();
    if (isLearning() && game.isByPerson()) {
        shown.add(value());
    }
    return shown;
}

TrayChange Scene::tray(BoxId box) const {
    const BeadCounts counts = countsOf(analysis->learner.boxes(), box);
    TrayChange tray{countsOf(former->learner.boxes(), box), counts, regrowth};
    if (regrowth >= 1 || tray.from == tray.to) {
        tray = {counts, counts};
    }
    for (int index = 0; index < changesMade() + (flying() ? 1 : 0); ++index) {
        if (const auto [bead, amount] = lesson[index]; bead.box == box) {
            tray.to[indexOf(bead.marker)] += amount;
            tray.progress =
                index < change ? 1 : std::max(0.0, (progress - flightShare) / (1 - flightShare));
        }
    }
    return tray;
}

double Scene::cutProgress() const {
    return phase == Phase::Cut ? progress : regrowth;
}

double Scene::fallProgress() const {
    if (showsConsequences()) {
        return phase == Phase::WaysFall ? progress : 0;
    }
    return regrowth;
}

double Scene::shutness(BoxId box) const {
    // In a lesson, the first part is for the threads that run from the lost bead to those boxes.
    constexpr double threadShare = 0.3;
    const double share = phase == Phase::Cut
                             ? std::max(0.0, (progress - threadShare) / (1 - threadShare))
                             : regrowth;
    return std::lerp(former->ways.reaches(box) ? 0.0 : 1.0, analysis->ways.reaches(box) ? 0.0 : 1.0,
                     share);
}

} // namespace hexapawn
