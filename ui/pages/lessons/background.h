#pragma once

#include "ui/pages/kit/handout.h"
#include "ui/pages/lessons/plan.h"

namespace hexapawn {

/// What a teacher who is new to Hexapawn needs for one lesson, on one page.
class Background {
    Q_DECLARE_TR_FUNCTIONS(Background)

public:
    static std::vector<Handout::Block> of(LessonId lesson);

private:
    static std::vector<Handout::Block> aboutDials();
};

} // namespace hexapawn
