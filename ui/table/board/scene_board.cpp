#include "ui/table/board/scene_board.h"

#include "ui/look/paint/drawing.h"
#include "ui/model/playback/advice.h"

namespace hexapawn {

namespace {

/// They fade in once the label matches the board; after the pick, only the chosen one stays.
void addMachinesArrows(BoardState& state, const Scene& scene) {
    const Node* node = scene.nodeOfTurn();
    if (node == nullptr || scene.phase == Phase::PutBack ||
        (node->labelling != Symmetry::Identity && scene.phase == Phase::FindBox)) {
        return;
    }
    for (const Bead bead : scene.boxMap().beadsOf(node->box)) {
        const Move move = node->moves[indexOf(bead.marker)];
        const bool chosen = scene.isMakingLastMove() && scene.game.moves().back() == move;
        double opacity = 1;
        if (scene.phase == Phase::FindBox || scene.phase == Phase::TurnOver ||
            scene.phase == Phase::Weigh) {
            opacity = eased((scene.progress - 0.3) / 0.5);
        } else if (scene.phase == Phase::Pick && !chosen) {
            opacity = 1 - (0.7 * eased(2 * scene.progress));
        } else if (scene.phase == Phase::Move) {
            opacity = (chosen ? 1 : 0.3) * (1 - eased(2 * scene.progress));
        }
        state.arrows.push_back(
            scene.hasDials()
                ? BoardState::Arrow{.move = move, .opacity = opacity}
                : BoardState::Arrow{move, bead.marker, scene.count(bead) == 0, opacity});
    }
}

void addAdvice(BoardState& state, const Playback& playback) {
    const Scene& scene = playback.scene();
    if (scene.takesMoves() && scene.game.turns() == 0 && !scene.hunt) {
        for (const Move move : hopelessOpeningsIn(scene)) {
            state.arrows.push_back({.move = move, .isLost = true});
        }
    }
    const auto* hint = playback.remarkOf<Hint>();
    if (const auto move = hint != nullptr ? hint->move : suggestionIn(scene)) {
        state.arrows.push_back({*move});
        state.pointedAt = scene.guide ? move : std::nullopt;
    } else if (playback.remarkOf<Caption>() != nullptr && !playback.announces() &&
               scene.takesMoves()) {
        // After a move that is not allowed, those that are.
        for (const Move legal : scene.variant->graph().moves(state.position)) {
            state.arrows.push_back({.move = legal, .opacity = 0.6});
        }
    }
}

} // namespace

BoardState boardStateOf(const Playback& playback) {
    const Scene& scene = playback.scene();
    const bool isGliding = scene.phase == Phase::Move && scene.progress < 1;
    const int made = scene.game.turns() - (scene.phase == Phase::Pick ? 1 : 0);
    BoardState state{
        scene.variant, scene.bottomSide(),
        scene.game.upTo(scene.variant->graph(), made - (isGliding ? 1 : 0)).position()};
    if (made > 0) {
        state.lastMove = scene.game.moves()[made - 1];
    }
    // The robot's hand needs the first part of its move to get there.
    const double delay = scene.nodeOfTurn() != nullptr ? Scene::reachShare : 0;
    state.progress = isGliding ? std::max(0.0, (scene.progress - delay) / (1 - delay)) : 1;
    addMachinesArrows(state, scene);
    if (scene.hasOneMachine()) {
        addAdvice(state, playback);
    }
    if (const auto* pick = playback.remarkOf<WrongPick>();
        pick != nullptr && scene.phase == Phase::FindBox) {
        state.comparedWith = scene.labelAsRead(pick->box);
    }
    state.showsEnding = scene.showsResult() && scene.game.isOver() && !scene.game.resigned();
    state.showsFlag = state.showsEnding &&
                      (scene.hasOneMachine() ? scene.value() == Value::Loss
                                             : scene.game.valueFor(Side::First) != Value::Draw);
    state.showsSecret = playback.remarkOf<Secret>() != nullptr;
    state.takesMoves = scene.takesMoves();
    return state;
}

} // namespace hexapawn
