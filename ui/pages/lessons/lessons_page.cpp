#include "ui/pages/lessons/lessons_page.h"

#include "ui/look/paint/typeface.h"
#include "ui/pages/experiments/race_view.h"
#include "ui/pages/lessons/exit_view.h"
#include "ui/pages/lessons/inquiries.h"
#include "ui/pages/lessons/overview.h"
#include "ui/pages/lessons/plan_view.h"

#include <QAction>

namespace hexapawn {

LessonsPage::LessonsPage(const Playback& own, QWidget* parent)
    : Page(Audience::Owner, parent), m_overview(new Overview(Overview::Extent::Whole, this)),
      m_race(new RaceView(own, this)) {
    addTab(Icon::Flask, tr("Find out"), m_overview);
    for (const LessonId lesson : allLessons) {
        auto* plan = new PlanView(lesson, this);
        addTab(std::array{Icon::Box, Icon::Pencil, Icon::Dial}.at(static_cast<int>(lesson)),
               Plan::numberOf(lesson), plan);
        m_tabs.last()->setToolTip(Plan::titleOf(lesson));
        connect(plan, &PlanView::sheetWanted, this,
                [this, lesson](UnitPages::Sheet sheet) { emit sheetWanted(lesson, sheet); });
        connect(plan, &PlanView::setUpWanted, this, [this, plan](const PlanStep& step) {
            m_planInUse = plan;
            m_lastPlan = plan;
            emit setUpWanted(step);
        });
        connect(plan, &PlanView::linkWanted, this, &LessonsPage::linkWanted);
    }
    static_assert(allLessons.size() == Link::lessons);
    for (const LessonId lesson : allLessons) {
        m_views << new ExitView(lesson, this);
    }
    m_views << new Overview(Overview::Extent::Comparison, this);
    connect(m_overview, &Overview::chosen, this, [this](Inquiry inquiry) {
        m_planInUse = nullptr;
        ask(inquiry);
    });
    connect(m_race, &RaceView::anotherWanted, this,
            [this] { showView(m_planInUse != nullptr ? m_planInUse : m_overview); });
    connect(m_race, &RaceView::challengerWanted, this, &LessonsPage::challengerWanted);
    showView(m_overview);
}

void LessonsPage::addTab(Icon icon, const QString& name, QWidget* view) {
    QAction* tab = toolBar->addButton(icon, name, {}, [this, view] { showView(view); });
    tab->setCheckable(true);
    tab->setPriority(QAction::HighPriority);
    m_tabs << tab;
    m_views << view;
}

void LessonsPage::showView(QWidget* view) {
    m_shown = view;
    m_race->setVisible(view == m_race);
    for (QWidget* each : std::as_const(m_views)) {
        each->setVisible(each == view);
    }
    for (int index = 0; index < m_tabs.size(); ++index) {
        m_tabs[index]->setChecked(m_views[index] == view);
    }
    if (isVisible()) {
        focusStart();
    }
}

void LessonsPage::ask(Inquiry inquiry) {
    m_asked = inquiry;
    m_race->setWayBack(m_planInUse != nullptr ? tr("Back to the plan") : QString());
    m_race->ask(Inquiries::questionOf(inquiry));
    // The machines play while the class guesses.
    m_job.cancel();
    m_job.add(Inquiries::run(inquiry), [this](const std::shared_ptr<const Discovery>& found) {
        m_race->setConclusion(found);
    });
    showView(m_race);
}

void LessonsPage::follow(const Link& link) {
    if (link.question) {
        ask(*link.question);
    } else if (link.exitQuestionsOf) {
        showView(m_views.at(m_tabs.size() + *link.exitQuestionsOf - 1));
    } else {
        showView(link.showsComparison ? m_views.last() : m_overview);
    }
}

void LessonsPage::showLastPlan() {
    showView(m_lastPlan != nullptr ? m_lastPlan : m_overview);
}

void LessonsPage::copyStateOf(const LessonsPage& that) {
    if (that.m_shown == that.m_race) {
        ask(that.m_asked.value());
        m_race->copyStateOf(*that.m_race);
    } else {
        showView(m_views.at(that.m_views.indexOf(that.m_shown)));
    }
}

void LessonsPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && m_planInUse != nullptr) {
        showView(std::exchange(m_planInUse, nullptr));
    }
}

void LessonsPage::place(const AreaLayout& places) {
    m_race->setGeometry(places.body);
    m_race->setFont(Typeface::forReading(places.em));
    for (QWidget* view : std::as_const(m_views)) {
        view->setGeometry(places.body);
    }
}

void LessonsPage::focusStart() {
    m_shown->setFocus();
}

} // namespace hexapawn
