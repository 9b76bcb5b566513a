#pragma once

#include "ui/model/play/play_model.h"
#include "ui/table/area/teaching_area.h"

namespace hexapawn {

/// Leads the input of what all play areas have to the model's parts.
void connectPlayArea(const PlayArea& area, PlayModel& model);
/// Makes the first screen for a model, and connects all of it.
TeachingArea* createTeachingArea(PlayModel& model, Audience audience, QWidget* parent);

} // namespace hexapawn
