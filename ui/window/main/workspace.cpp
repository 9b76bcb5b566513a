#include "ui/window/main/workspace.h"

#include <QStandardPaths>

namespace hexapawn {

Folders Folders::ofUser() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

Workspace::Workspace(const Folders& folders)
    : settings(folders.settings), document(history, folders.data), classroom(folders.data) {
    playback.setSpeed(settings.speed());
    playback.setHandsOn(settings.handsOn());
    connect(&playback, &Playback::speedChanged, this,
            [this](Speed speed) { settings.setSpeed(speed); });
    connect(&playback, &Playback::handsOnChosen, this,
            [this](bool handsOn) { settings.setHandsOn(handsOn); });
    connect(&playback, &Playback::guideEnded, this, [this] { settings.noteGuideSeen(); });
    connect(this, &PlayModel::proved, this, [this] { settings.noteRun(history.brain()); });
}

} // namespace hexapawn
