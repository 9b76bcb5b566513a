#pragma once

#include "ui/pages/kit/handout.h"
#include "ui/pages/lessons/plan.h"

namespace hexapawn {

/// For pupils of about 8, or of about 13.
enum class Level : std::uint8_t { Younger, Older };

/// A task of a worksheet. Its pictures and the figures of its answer come from real machines.
struct Task {
    enum class Kind : std::uint8_t { Predict, Try, Explain };

    Kind kind{};
    QString text;
    /// Pictures, and room to answer.
    std::vector<Handout::Block> blocks;
    QString answer;
};

class Worksheets {
    Q_DECLARE_TR_FUNCTIONS(Worksheets)

public:
    static Steps<std::vector<Task>> tasksOf(LessonId lesson, Level level);
    static QString nameOf(Task::Kind kind);

private:
    static Steps<std::vector<Task>> aboutBoxes(Level level);
    static Steps<std::vector<Task>> aboutInventing(Level level);
    static Steps<std::vector<Task>> aboutDials(Level level);

    static Task blaming();
    static Task keepingScore();
    static Task addingUp(const QString& setting);
    static Task turningOneDial();
    static Task settingAllDials(const Dials& best);
};

} // namespace hexapawn
