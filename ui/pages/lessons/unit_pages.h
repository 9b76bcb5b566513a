#pragma once

#include "ui/pages/lessons/worksheets.h"

namespace hexapawn {

/// The lessons on paper. Each page is a file of its own, so that no key goes out with a worksheet.
class UnitPages {
    Q_DECLARE_TR_FUNCTIONS(UnitPages)

public:
    enum class Sheet : std::uint8_t { Plan, Background, Younger, Older, ExitQuestions, Key };
    static constexpr std::array sheets{Sheet::Plan,  Sheet::Background,    Sheet::Younger,
                                       Sheet::Older, Sheet::ExitQuestions, Sheet::Key};

    static QString nameOf(Sheet sheet);
    static Steps<Handout> make(LessonId lesson, Sheet sheet);
    /// All sheets of one lesson after another.
    static std::vector<HandoutSource> sources();
    static int placeOf(LessonId lesson, Sheet sheet) {
        return (static_cast<int>(lesson) * static_cast<int>(sheets.size())) +
               static_cast<int>(sheet);
    }

private:
    static Steps<Handout> plan(LessonId lesson);
    static Steps<Handout> background(LessonId lesson);
    static Steps<Handout> worksheet(LessonId lesson, Level level);
    static Steps<Handout> exitQuestions(LessonId lesson);
    static Steps<Handout> key(LessonId lesson);
    static QString nameLine();
};

} // namespace hexapawn
