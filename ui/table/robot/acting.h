#pragma once

#include "ui/look/paint/robot_painter.h"
#include "ui/model/playback/playback.h"

namespace hexapawn {

// How the robot plays its part. It shows only what has happened, or what anyone can see on the
// board.

RobotPose poseIn(const Playback& playback);

/// How far both arms are up in a cheer, from 0 to 1.
double cheerIn(const Scene& scene);

} // namespace hexapawn
