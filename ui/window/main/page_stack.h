#pragma once

#include "ui/window/commands/commands.h"
#include "ui/window/main/actions.h"

#include <QStackedWidget>

namespace hexapawn {

class Bar;
class ClassPage;
class ExperimentPage;
class LessonsPage;
class Page;
class TeachingArea;

/// The window's pages. It shows the workspace's page, which it makes and connects on first use.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    /// `former` are pages in another language, whose fields it takes over.
    PageStack(Workspace& workspace, Commands& commands, const Actions& actions,
              const PageStack* former, QWidget* parent);

    TeachingArea& teaching() { return *m_teaching; }
    [[nodiscard]] Page& current() const;
    /// The learning curve, or the class's chart and table.
    [[nodiscard]] QImage pictureOfChart() const;

private:
    void showPage(PageId id);
    Page* makeTeachingArea();
    void offerToCarryDials();
    Page* makeTwoPeopleArea();
    Page* makeDuelArea();
    Page* makeClassPage();
    Page* makeExperimentPage();
    Page* makeWorkshopPage();
    Page* makeLessonsPage();

    Workspace& m_workspace;
    Commands& m_commands;
    const Actions& m_actions;
    /// On the pages' bars, once a teacher has set up a step of a lesson.
    QAction* m_toPlan;
    std::map<PageId, Page*> m_pages;
    TeachingArea* m_teaching = nullptr;
    ClassPage* m_class = nullptr;
    ExperimentPage* m_experiments = nullptr;
    LessonsPage* m_lessons = nullptr;
};

} // namespace hexapawn
