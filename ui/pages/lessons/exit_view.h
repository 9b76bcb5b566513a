#pragma once

#include "ui/pages/lessons/plan.h"
#include "ui/pages/lessons/reading_sheet.h"

namespace hexapawn {

/// A lesson's exit questions in large letters, without their answers.
class ExitView : public ReadingSheet {
    Q_OBJECT

public:
    ExitView(LessonId lesson, QWidget* parent);
};

} // namespace hexapawn
