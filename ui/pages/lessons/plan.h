#pragma once

#include "core/formats/link.h"

namespace hexapawn {

enum class LessonId : std::uint8_t { Matchboxes, Inventing, FromBoxesToAi };
inline constexpr std::array allLessons{LessonId::Matchboxes, LessonId::Inventing,
                                       LessonId::FromBoxesToAi};

/// Something that is said in class, and the teacher's reply to it.
struct Exchange {
    QString said;
    QString reply;
};

struct PlanStep {
    /// What the teacher's window does beyond the link.
    enum class Extra : std::uint8_t { None, NewMachine, Training };

    int minutes = 0;
    QString title;
    QString doing;
    Exchange question;
    /// It sets a window up, the teacher's or a pupil's.
    Link link;
    Extra extra = Extra::None;
};

/// One lesson of 45 minutes.
struct Plan {
    Q_DECLARE_TR_FUNCTIONS(Plan)

public:
    static Plan of(LessonId lesson);
    static QString titleOf(LessonId lesson);
    /// `Lesson 1`
    static QString numberOf(LessonId lesson);

    // The headings of its parts.
    static QString aimsHeading() { return tr("Pupils learn that"); }
    static QString preparationHeading() { return tr("Before the lesson"); }
    static QString stepsHeading() { return tr("The lesson, by minutes"); }
    static QString misunderstandingsHeading() { return tr("Misunderstandings to listen for"); }
    static QString exitHeading() { return tr("Exit questions"); }
    static QString asking(const QString& question) { return tr("Ask: %1").arg(question); }

    /// Such as `5–17`.
    [[nodiscard]] QString minutesOf(int step) const;

    QStringList aims;
    QStringList preparation;
    std::vector<PlanStep> steps;
    std::vector<Exchange> misunderstandings;
    std::vector<Exchange> exitQuestions;

private:
    static Plan matchboxes();
    static Plan inventing();
    static Plan fromBoxesToAi();
    static PlanStep lastStep(int minutes, LessonId lesson);
    static QString printing();
};

} // namespace hexapawn
