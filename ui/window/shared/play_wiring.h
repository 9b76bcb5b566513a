#pragma once

#include "ui/model/play/play_model.h"
#include "ui/table/area/play_area.h"

namespace hexapawn {

/// Makes the views of a model, and leads their input to its parts.
PlayArea* createPlayArea(PlayModel& model, Audience audience, QWidget* parent);

} // namespace hexapawn
