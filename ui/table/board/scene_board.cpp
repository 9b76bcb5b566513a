#include "ui/table/board/scene_board.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/words/narrator.h"

namespace hexapawn {

namespace {

/// They fade in once the label matches the board; after the draw, only the chosen one stays.
void addArrowsOfOpenBox(BoardState& state, const Scene& scene) {
    const Node* node = scene.openNode();
    if (node == nullptr || scene.phase == Phase::PutBack ||
        (node->labelling != Symmetry::Identity && scene.phase == Phase::FindBox)) {
        return;
    }
    for (const Bead bead : scene.boxMap().beadsOf(node->box)) {
        const Move move = node->moves[indexOf(bead.marker)];
        const bool chosen = scene.isMakingLastMove() && scene.game.moves().back() == move;
        double opacity = 1;
        if (scene.phase == Phase::FindBox || scene.phase == Phase::TurnOver) {
            opacity = eased((scene.progress - 0.3) / 0.5);
        } else if (scene.phase == Phase::DrawBead && !chosen) {
            opacity = 1 - (0.7 * eased(2 * scene.progress));
        } else if (scene.phase == Phase::Move) {
            opacity = (chosen ? 1 : 0.3) * (1 - eased(2 * scene.progress));
        }
        state.arrows.push_back({move, bead.marker, scene.count(bead) == 0, opacity});
    }
}

void addAdvice(BoardState& state, const Playback& playback) {
    const Scene& scene = playback.scene();
    if (scene.takesMoves() && scene.game.turns() == 0) {
        for (const Move move : scene.hopelessOpenings()) {
            state.arrows.push_back({.move = move, .isLost = true});
        }
    }
    const auto* hint = playback.remarkOf<Hint>();
    if (const auto move = hint != nullptr ? hint->move : scene.suggestion()) {
        state.arrows.push_back({*move});
        state.pointedAt = scene.guideStep() == GuideStep::HowToMove ? move : std::nullopt;
    }
}

} // namespace

BoardState boardStateOf(const Playback& playback) {
    const Scene& scene = playback.scene();
    const bool isGliding = scene.phase == Phase::Move && scene.progress < 1;
    BoardState state{scene.setup().variant, scene.bottomSide(),
                     isGliding || scene.phase == Phase::DrawBead
                         ? scene.boxMap().position(scene.nodeOnBoard())
                         : scene.game.position()};
    if (const int made = scene.game.turns() - (scene.phase == Phase::DrawBead ? 1 : 0); made > 0) {
        state.lastMove = scene.game.moves()[made - 1];
    }
    state.progress = isGliding ? scene.progress : 1;
    addArrowsOfOpenBox(state, scene);
    addAdvice(state, playback);
    if (const auto* pick = playback.remarkOf<WrongPick>();
        pick != nullptr && scene.phase == Phase::FindBox) {
        state.comparedWith = scene.labelAsRead(pick->box);
    }
    state.showsEnding = scene.showsResult() && scene.game.isOver() && !scene.game.resigned();
    state.showsFlag = state.showsEnding && scene.value() == Value::Loss;
    state.showsSecret = playback.remarkOf<Secret>() != nullptr;
    state.takesMoves = scene.takesMoves();
    return state;
}

BoardView::Circumstances circumstancesOf(const Playback& playback) {
    const Scene& scene = playback.scene();
    const auto standstill = scene.brain->standstill();
    return {playback.isMoving() && !playback.isPaused(),
            scene.phase == Phase::Over && scene.mode == Mode::Play,
            playback.remarkOf<Hint>() != nullptr,
            standstill ? std::optional(Narrator::standstill(*standstill)) : std::nullopt,
            scene.phase == Phase::Proof ? std::optional(scene.progress) : std::nullopt,
            scene.brain,
            scene.viewer.has_value()};
}

} // namespace hexapawn
