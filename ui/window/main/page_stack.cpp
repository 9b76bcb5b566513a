#include "ui/window/main/page_stack.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/style.h"
#include "ui/pages/classroom/class_page.h"
#include "ui/pages/experiments/experiment_page.h"
#include "ui/pages/lessons/lessons_page.h"
#include "ui/pages/workshop/workshop_page.h"
#include "ui/table/area/duel_area.h"
#include "ui/table/area/past_bar.h"
#include "ui/table/area/two_people_area.h"
#include "ui/table/dials/carry_bar.h"
#include "ui/table/dials/dial_panel.h"
#include "ui/table/robot/robot_view.h"
#include "ui/table/strips/challenge_strip.h"
#include "ui/table/strips/curve_strip.h"
#include "ui/window/shared/audio_actions.h"
#include "ui/window/shared/play_wiring.h"

namespace hexapawn {

PageStack::PageStack(Workspace& workspace, Commands& commands, const Actions& actions,
                     const PageStack* former, QWidget* parent)
    : QStackedWidget(parent), m_workspace(workspace), m_commands(commands), m_actions(actions),
      m_toPlan(new QAction(iconOf(Icon::Previous), tr("Plan"), this)) {
    m_toPlan->setToolTip(tr("Back to the plan"));
    m_toPlan->setVisible(former != nullptr && former->m_toPlan->isVisible());
    connect(m_toPlan, &QAction::triggered, this, [this] {
        m_workspace.show(PageId::Lessons);
        m_lessons->showLastPlan();
    });
    showPage(PageId::Machine);
    if (former != nullptr && former->m_experiments != nullptr) {
        showPage(PageId::Experiments);
        m_experiments->copyStateOf(*former->m_experiments);
    }
    if (former != nullptr && former->m_lessons != nullptr) {
        showPage(PageId::Lessons);
        m_lessons->copyStateOf(*former->m_lessons);
    }
    showPage(workspace.page());
    connect(&workspace, &Workspace::pageChanged, this, [this] { showPage(m_workspace.page()); });
    connect(&workspace, &Workspace::placeWanted, this,
            [this](const Link& link) { current().follow(link); });
}

Page& PageStack::current() const {
    return *static_cast<Page*>(currentWidget());
}

QImage PageStack::pictureOfChart() const {
    return currentWidget() == m_class ? m_class->picture() : m_teaching->curve->picture();
}

void PageStack::showPage(PageId id) {
    static constexpr std::array makers{
        &PageStack::makeTeachingArea, &PageStack::makeTwoPeopleArea,  &PageStack::makeDuelArea,
        &PageStack::makeClassPage,    &PageStack::makeExperimentPage, &PageStack::makeWorkshopPage,
        &PageStack::makeLessonsPage};
    Page*& page = m_pages[id];
    if (page == nullptr) {
        page = (this->*makers.at(static_cast<int>(id)))();
        if (id != PageId::Machine) {
            page->toolBar->prepend(m_actions.back);
            page->toolBar->addAction(m_toPlan);
        }
        addWidget(page);
        page->setGeometry(rect());
    }
    setCurrentWidget(page);
}

Page* PageStack::makeTeachingArea() {
    m_teaching = createTeachingArea(m_workspace, Audience::Owner, this);
    Bar& bar = *m_teaching->toolBar;
    for (QAction* action : {m_actions.hint, m_actions.newGame, m_actions.undo}) {
        m_teaching->offers->addStandby(action);
    }
    bar.addActions({m_actions.train, m_actions.map, m_actions.score, m_actions.mute, m_actions.save,
                    m_actions.reset, m_toPlan});
    addSpeaker(*m_teaching->caption, m_workspace.audio);
    bar.enlargeButtons(leastTargetWidth);
    for (Bar* each : std::initializer_list<Bar*>{m_teaching->pastBar, m_teaching->trainingBar}) {
        each->addAction(m_actions.map);
    }
    m_teaching->trainingBar->addActions({m_actions.score, m_actions.mute, m_toPlan});
    connect(m_teaching->robot, &RobotView::nameWanted, m_actions.nameRobot, &QAction::trigger);

    connect(m_teaching->pastBar, &PastBar::playOnRequested, this,
            [this] { m_commands.machine.playOnFromHere(); });
    connect(m_teaching->challenges, &ChallengeStrip::chosen, this,
            [this](const Challenge& challenge) { m_commands.machine.take(challenge); });
    offerToCarryDials();
    const auto showBestRun = [this] {
        m_teaching->challenges->setBestRun(
            m_workspace.settings.bestRun(m_workspace.history.brain().setup()));
    };
    connect(&m_workspace.options, &ViewOptions::changed, this, showBestRun);
    showBestRun();
    return m_teaching;
}

void PageStack::offerToCarryDials() {
    CarryBar* bar = m_teaching->dials->carry;
    const auto offer = [this, bar] {
        if (const Setup& own = m_workspace.history.brain().setup(); own.hasDials()) {
            const Draft last = m_workspace.workshop.kept().value(0);
            bar->offerFrom(own.variant, last.rules() != nullptr ? last.variant() : nullptr);
        }
    };
    connect(&m_workspace.history, &UndoHistory::changed, bar, offer);
    connect(&m_workspace.workshop, &Workshop::changed, bar, offer);
    offer();
    connect(bar, &CarryBar::chosen, this,
            [this](const Variant* game) { m_commands.machine.carryDialsTo(game); });
}

Page* PageStack::makeTwoPeopleArea() {
    PlayModel& model = m_workspace.twoPeople;
    auto* area = new TwoPeopleArea(model.playback, model.trainer, this);
    connectPlayArea(*area, model);
    area->toolBar->addActions({m_actions.newGame, m_actions.undo, m_actions.redo});
    addSpeaker(*area->caption, m_workspace.audio);
    return area;
}

Page* PageStack::makeDuelArea() {
    PlayModel& model = m_workspace.duel;
    auto* area =
        new DuelArea(model.playback, model.playbackBySide, model.trainer, model.options, this);
    connectPlayArea(*area, model);
    Bar& bar = *area->toolBar;
    bar.addSeparator();
    bar.addActions({m_actions.undo, m_actions.redo});
    bar.addStretch();
    bar.addButton(Icon::Box, tr("Bring my machine"), {},
                  [this] { m_commands.machine.seatInDuel(m_workspace.history.brain()); });
    bar.addButton(Icon::NewGame, tr("New machines…"), {},
                  [this] { m_commands.machine.chooseMachine(); });
    bar.addActions({m_actions.mute, m_actions.save});
    addSpeaker(*area->caption, m_workspace.audio);

    connect(area, &DuelArea::gamesWanted, this, [&model](int games, Showing showing) {
        model.trainer.start({.games = games}, showing);
    });
    connect(area, &DuelArea::openRequested, this,
            [this](Side side) { m_commands.files.openIntoDuel(side); });
    connect(area, &DuelArea::saveRequested, this,
            [this](Side side) { m_commands.files.saveFromDuel(side); });
    connect(area, &DuelArea::playRequested, this, [this, &model](Side side) {
        const SharedBrain brain = model.history.session().machineAt(side)->brain;
        m_commands.machine.playAgainst(brain, wordsOf(brain->setup()).sideName(side));
    });
    return area;
}

Page* PageStack::makeClassPage() {
    m_class = new ClassPage(this);
    m_class->toolBar->addSeparator();
    m_class->toolBar->addActions({m_actions.undo, m_actions.redo, m_actions.save});
    const auto display = [this] { m_class->display(m_workspace.classroom()); };
    connect(&m_workspace, &Workspace::classChanged, this, display);
    display();

    ClassCommands& commands = m_commands.classroom;
    connect(m_class, &ClassPage::typingRequested, this,
            [&](const QString& group) { commands.addGames({}, group); });
    connect(m_class, &ClassPage::classesRequested, this, [&] { commands.chooseClass(); });
    connect(m_class, &ClassPage::correctionRequested, this,
            [&](const Group& group, int game) { commands.correct(group, game); });
    connect(m_class, &ClassPage::linksRequested, m_actions.paste, &QAction::trigger);
    connect(m_class, &ClassPage::filesRequested, this, [&] { commands.chooseFiles(); });
    connect(m_class, &ClassPage::ownMachineRequested, this, [&] { commands.addOwnMachine(); });
    connect(m_class, &ClassPage::renameRequested, this,
            [&](const Group& group) { commands.rename(group); });
    connect(m_class, &ClassPage::removeRequested, this,
            [&](const Group& group) { commands.remove(group); });
    connect(m_class, &ClassPage::machineChosen, this,
            [this](const Group& group) { m_commands.machine.playAgainst(group); });
    return m_class;
}

Page* PageStack::makeWorkshopPage() {
    auto* page = new WorkshopPage(m_workspace.workshop, m_workspace.playback, this);
    page->toolBar->addSeparator();
    page->toolBar->addActions({m_actions.undo, m_actions.redo});
    connect(page, &WorkshopPage::playWanted, this,
            [this](const Variant* game) { m_commands.machine.play(game); });
    connect(page, &WorkshopPage::shareWanted, this, [this](const Variant* game) {
        m_commands.links.share(std::make_shared<const Brain>(Setup::learnable(game, {})));
    });
    return page;
}

Page* PageStack::makeLessonsPage() {
    m_lessons = new LessonsPage(m_workspace.playback, this);
    connect(m_lessons, &LessonsPage::sheetWanted, this,
            [this](LessonId lesson, UnitPages::Sheet sheet) {
                m_commands.machine.showKit(Machine(), KitDialog::Purpose::Print,
                                           UnitPages::placeOf(lesson, sheet));
            });
    connect(m_lessons, &LessonsPage::setUpWanted, this, [this](const PlanStep& step) {
        m_toPlan->setVisible(true);
        m_commands.links.setUp(step);
    });
    connect(m_lessons, &LessonsPage::linkWanted, this,
            [this](const Link& link) { m_commands.links.makeLessonLink(link); });
    connect(m_lessons, &LessonsPage::challengerWanted, this, [this](const SharedBrain& brain) {
        m_commands.machine.playAgainst(brain, tr("I am good. Find my weak spot!"),
                                       tr("Hint shows the way."));
    });
    return m_lessons;
}

Page* PageStack::makeExperimentPage() {
    m_experiments = new ExperimentPage(m_workspace.experiments, m_workspace.playback, this);
    return m_experiments;
}

} // namespace hexapawn
