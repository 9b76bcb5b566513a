#pragma once

#include "ui/model/sound/audio.h"

class QAction;

namespace hexapawn {

class CaptionCard;

/// Mutes the sounds, and says so if there is no device.
QAction* muteAction(Audio& audio, QObject* parent);

/// Gives the card a speaker, and reads out what the card says while that is on.
void addSpeaker(CaptionCard& card, Audio& audio);

} // namespace hexapawn
