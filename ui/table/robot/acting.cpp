#include "ui/table/robot/acting.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/words/game_report.h"

#include <numbers>

namespace hexapawn {

namespace {

constexpr QPointF atTheBoard(0.2, 0.9);
constexpr QPointF atThePlayer(0, 0.15);
constexpr QPointF atItsBox(1, 0);
constexpr QPointF atItsBead(-1, -0.2);
constexpr QPointF atTheShelf(0.85, 0.6);
constexpr QPointF atTheFlags(0.9, -0.5);

/// Whether the player's next move can end the game with a win.
bool isThreatened(const Scene& scene) {
    return std::ranges::any_of(scene.node().successors(), [&](NodeId id) {
        const Node& next = scene.boxMap().node(id);
        return next.branches == 0 && next.value == Value::Loss;
    });
}

bool hasMoreFlags(const Scene& scene) {
    return scene.analysis->ways.toBeatIt() > scene.former->ways.toBeatIt();
}

/// To and fro that many times, and still at both ends.
double sway(double progress, int times) {
    return std::sin(2 * std::numbers::pi * times * progress) *
           std::sin(std::numbers::pi * progress);
}

RobotPose poseInTurn(const Scene& scene) {
    const double progress = scene.progress;
    switch (scene.phase) {
    case Phase::FindBox:
        return {Mood::Looking, atTheShelf + QPointF(0.3 * sway(progress, 1), 0),
                4 * std::sin(std::numbers::pi * progress)};
    case Phase::Weigh:
        return {Mood::Looking, atTheShelf + QPointF(0.3 * sway(progress, 2), 0),
                -5 * std::sin(std::numbers::pi * progress)};
    case Phase::TurnOver:
        return {Mood::Looking, progress < 0.5 ? atItsBox : atItsBead};
    case Phase::Shake:
        return scene.waitsForChore ? RobotPose{Mood::Looking, atItsBox}
                                   : RobotPose{Mood::Shaking,
                                               {},
                                               (7 * std::sin(std::numbers::pi * progress)) +
                                                   (1.5 * sway(progress, 4))};
    case Phase::Pick:
        // A move that was alone in the running is no surprise.
        return {scene.brain->learner().weightOf(scene.nodeOfTurn()->box) > 1 ? Mood::Surprised
                                                                             : Mood::Looking,
                scene.hasDials() ? atTheShelf
                                 : between(atItsBox, atItsBead, eased(1.3 * progress))};
    default:
        break;
    }
    if (scene.waitsForChore) {
        return {scene.waitsToShakeAgain() ? Mood::Sheepish : Mood::Friendly, atItsBead};
    }
    return {Mood::Looking, atTheBoard};
}

RobotPose poseAfterLoss(const Scene& scene) {
    switch (scene.phase) {
    case Phase::Ending:
        return scene.progress < 0.25
                   ? RobotPose{Mood::Surprised, atTheBoard}
                   : RobotPose{cheerIn(scene) > 0 ? Mood::Glad : Mood::Sheepish, atItsBox};
    case Phase::Learn:
        return {Mood::Sheepish, between(atItsBead, atTheShelf, eased(2 * scene.progress)),
                -4 * (1 - eased(scene.progress))};
    case Phase::TurnDial:
        return {Mood::Looking, atTheShelf, 3 * sway(scene.progress, 1)};
    case Phase::Cut:
        return {Mood::Surprised, atTheShelf};
    case Phase::WaysFall:
        return {scene.isDuel() || hasMoreFlags(scene) ? Mood::Sheepish : Mood::Glad, atTheFlags,
                5 * sway(scene.progress, 2)};
    default:
        return {Mood::Sheepish, atThePlayer};
    }
}

RobotPose poseAtTheEnd(const Scene& scene) {
    if (scene.value() == Value::Loss) {
        return poseAfterLoss(scene);
    }
    if (scene.value() == Value::Draw) {
        return {Mood::Friendly, atThePlayer};
    }
    if (scene.phase == Phase::Ending && scene.progress < 0.5 &&
        GameReport(scene, wordsOf(scene.setup())).wasLucky()) {
        return {Mood::Surprised, atTheBoard};
    }
    return {Mood::Glad, {}, 4 * sway(scene.progress, 1)};
}

RobotPose poseWithoutCrown(const Playback& playback) {
    const Scene& scene = playback.scene();
    if (scene.celebrates()) {
        return {Mood::Glad, {}, 6 * sway(scene.progress, 4)};
    }
    if (scene.showsResult()) {
        return poseAtTheEnd(scene);
    }
    if (scene.phase != Phase::Ready) {
        return poseInTurn(scene);
    }
    if (scene.brain->cannotPlay()) {
        return {Mood::Sheepish, atThePlayer};
    }
    if (playback.remarkOf<Caption>() != nullptr && !playback.announces()) {
        return {Mood::Surprised, atTheBoard}; // At a move that is not allowed.
    }
    if (playback.remarkOf<RobotNamed>() != nullptr) {
        return {Mood::Glad};
    }
    return isThreatened(scene)
               ? RobotPose{Mood::Worried, atTheBoard}
               : RobotPose{Mood::Friendly, scene.game.turns() == 0 ? atThePlayer : atTheBoard};
}

} // namespace

RobotPose poseIn(const Playback& playback) {
    const Scene& scene = playback.scene();
    // At that speed its face would only flicker.
    const bool isHurried = playback.tempo() == Speed::VeryFast && scene.mode == Mode::Training &&
                           scene.phase != Phase::Proof;
    RobotPose pose = isHurried ? RobotPose{Mood::Looking, atTheShelf} : poseWithoutCrown(playback);
    pose.make = scene.setup().learner;
    if (scene.brain->isUnbeatable() && !scene.showsConsequences()) {
        pose.crown = scene.phase == Phase::Proof ? eased(4 * scene.progress) : 1;
    }
    return pose;
}

double cheerIn(const Scene& scene) {
    const auto upBetween = [&](double start, double end) {
        return eased((scene.progress - start) / 0.12) * eased((end - scene.progress) / 0.12);
    };
    if (scene.phase == Phase::Proof ||
        (scene.phase == Phase::WaysFall && scene.isPersonsWin() && !hasMoreFlags(scene))) {
        return upBetween(0, 1);
    }
    return scene.phase == Phase::Ending && scene.isFirstWin() ? upBetween(0.2, 0.6) : 0;
}

} // namespace hexapawn
