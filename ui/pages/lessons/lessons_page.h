#pragma once

#include "ui/model/work/job.h"
#include "ui/pages/lessons/unit_pages.h"
#include "ui/table/area/page.h"

namespace hexapawn {

class Overview;
class Playback;
class RaceView;

/// Four things to find out, and a unit of three lessons. It never touches the player's brain.
class LessonsPage : public Page {
    Q_OBJECT

public:
    /// It takes the speed, and the wish for less motion, from `own`.
    LessonsPage(const Playback& own, QWidget* parent);

    void follow(const Link& link) override;
    void showLastPlan();
    /// From the same page in another language.
    void copyStateOf(const LessonsPage& that);

signals:
    void sheetWanted(hexapawn::LessonId lesson, hexapawn::UnitPages::Sheet sheet);
    void setUpWanted(const hexapawn::PlanStep& step);
    void linkWanted(const hexapawn::Link& link);
    void challengerWanted(const hexapawn::SharedBrain& brain);

protected:
    void place(const AreaLayout& places) override;
    void focusStart() override;
    void hideEvent(QHideEvent* event) override;

private:
    void addTab(Icon icon, const QString& name, QWidget* view);
    void showView(QWidget* view);
    void ask(Inquiry inquiry);

    Overview* m_overview;
    RaceView* m_race;
    /// All but the race. Those with a button on the bar come first, then the exit questions, and
    /// last the comparison.
    QWidgetList m_views;
    QList<QAction*> m_tabs;
    QWidget* m_shown = nullptr;
    /// The plan whose step was set up last. The teacher comes back to it.
    QWidget* m_planInUse = nullptr;
    /// The same, also after the teacher has come back.
    QWidget* m_lastPlan = nullptr;
    std::optional<Inquiry> m_asked;
    Job m_job{this};
};

} // namespace hexapawn
