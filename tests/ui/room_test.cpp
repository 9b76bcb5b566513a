// The screens of a lesson, as a projector shows them. With HEXAPAWN_SCREENS set to a folder, it
// also keeps their pictures.

#include "core/games/catalog.h"
#include "tests/support/window_fixture.h"
#include "ui/pages/classroom/class_table.h"
#include "ui/pages/experiments/experiment_form.h"
#include "ui/pages/experiments/race_view.h"
#include "ui/pages/lessons/inquiries.h"
#include "ui/pages/lessons/unit_pages.h"
#include "ui/window/exhibit/exhibit_window.h"
#include "ui/window/shared/appearance.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QTest>
#include <QToolButton>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// The size that the widget's own words need, if it does not shrink them to fit.
QSize roomForWords(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget);
        label != nullptr && label->wordWrap()) {
        int longestWord = 0;
        for (const QString& word : label->text().split(QRegularExpression("[\\s-]|<[^>]*>"))) {
            longestWord = std::max(longestWord, label->fontMetrics().horizontalAdvance(word) - 2);
        }
        return {longestWord, label->heightForWidth(label->width())};
    }
    const bool showsFixedWords =
        QStringList{"QLabel",       "QComboBox", "QPushButton", "QCheckBox",
                    "QRadioButton", "QSpinBox",  "QToolButton"}
            .contains(widget.metaObject()->className());
    // In some fonts a line of text is lower than the font's rounded height.
    const int line = std::min(widget.fontMetrics().height(), widget.sizeHint().height());
    return showsFixedWords ? QSize(widget.sizeHint().width() - 2, line) : QSize();
}

/// Widgets that are too small for their words, or reach beyond what holds them.
QStringList cutOffIn(const QWidget& window) {
    QStringList found;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || widget->size().isEmpty()) {
            continue;
        }
        QRect room = widget->parentWidget()->rect();
        if (qobject_cast<QAbstractScrollArea*>(widget->parentWidget()->parentWidget()) != nullptr) {
            room.adjust(0, -QWIDGETSIZE_MAX, 0,
                        QWIDGETSIZE_MAX); // It scrolls down, but not sideways.
        }
        if (widget->size().expandedTo(roomForWords(*widget)) != widget->size() ||
            !room.contains(widget->geometry()) ||
            widget->objectName() == u"qt_toolbar_ext_button") {
            found << QString(widget->metaObject()->className()) + ' ' + widget->accessibleName() +
                         widget->property("text").toString();
        }
    }
    return found;
}

} // namespace

class RoomTest : public QObject {
    Q_OBJECT

    QSize m_size;
    QStringList m_cutOff;

    void look(QWidget& window, const QString& name) {
        if (qobject_cast<QDialog*>(&window) == nullptr) {
            window.resize(m_size);
        } else {
            window.resize(window.size().boundedTo(m_size));
        }
        settle();
        QTest::qWait(30);
        for (const QString& widget : cutOffIn(window)) {
            m_cutOff << name + ": " + widget;
        }
        if (const QString folder = qEnvironmentVariable("HEXAPAWN_SCREENS"); !folder.isEmpty()) {
            window.grab().save(folder + '/' + name + '-' + QTest::currentDataTag() + ".png");
        }
    }

    void lookAtMenace(WindowFixture& ui) {
        const Setup setup = Setup::usualFor(*catalog::families().at(2));
        ui.use(Brain(setup), 1);
        look(ui.window, "menace-new");
        ui.trigger(&Actions::train);
        ui.dialog<QDialog>().findChild<QComboBox*>()->setCurrentIndex(2);
        look(ui.dialog<QDialog>(), "menace-warning");
        ui.dialog<QDialog>().reject();
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.workspace.trainer.start(TrainingPlan::usualFor(setup), Showing::EveryGame);
        QTRY_VERIFY(ui.workspace.trainer.timeLeft());
        ui.runTo(Phase::Ending);
        look(ui.window, "menace-watched");
        ui.workspace.playback.setSpeed(Speed::Instant);
        ui.workspace.trainer.hurry();
        QTRY_VERIFY(!ui.workspace.trainer.isRunning());
        look(ui.window, "menace-trained");
        ui.workspace.input.move(ui.scene().node().moves[0]);
        look(ui.window, "menace-wall");
    }

    void lookAtWorkshop(WindowFixture& ui) {
        Page& page = ui.show(PageId::Workshop);
        for (const auto& [name, draft] :
             {std::pair("workshop", Draft()),
              std::pair("workshop-rock", Draft::of(invented("pawns=BBBB/.#../WWWW"))),
              std::pair("workshop-too-large",
                        Draft{.choices = {{"board", "4x4"}, {"step", "both"}}}),
              std::pair("workshop-nim", Draft::of(invented("game=nim&sticks=14&takes=1,3,4")))}) {
            ui.workspace.workshop.change(draft);
            QTRY_VERIFY(!ui.workspace.workshop.isCounting());
            look(ui.window, name);
        }
        use(page, "WorkshopPage", "Examples");
        look(ui.window, "workshop-shelf");
    }

    /// By its words in English, whatever the language.
    static void use(QWidget& parent, const char* context, const char* button) {
        clickButton(
            parent,
            QCoreApplication::translate(QByteArray("hexapawn::") + context, button).remove('&'));
    }

    void lookAtDialog(WindowFixture& ui, const QString& name) {
        look(ui.dialog<QDialog>(), name);
        ui.dialog<QDialog>().done(0);
    }

    void lookAtTheClass(WindowFixture& ui) {
        Classroom classroom{.title = "6b", .date = {2026, 3, 31}};
        for (const char* name : {"Owls", "Foxes", "Bats", "Hedgehogs", "Otters", "Bees"}) {
            const auto games = static_cast<int>(classroom.groups.size());
            classroom.add({name, std::make_shared<Brain>(
                                     trained({}, {OpponentKind::Coach, 12 + games}, games))});
        }
        ui.workspace.classHistory.replace(classroom);
        Page& page = ui.show(PageId::Class);
        look(ui.window, "class");
        use(page, "ClassPage", "Pool");
        look(ui.window, "class-pool");
        use(page, "ClassPage", "Details");
        look(ui.window, "class-boxes");
        emit page.findChild<ClassTable*>()->boxOpened(-1, BoxId{0});
        lookAtDialog(ui, "class-box");
        use(page, "ClassPage", "By game");
        look(ui.window, "class-games");
        ui.window.commands().classroom.correct(classroom.groups[0], 2);
        use(ui.dialog<QDialog>(), "ImportDialog", "&Correct on the board");
        lookAtDialog(ui, "class-correct");
        ui.window.commands().classroom.addGames({});
        lookAtDialog(ui, "class-enter");
        ui.window.commands().classroom.chooseClass();
        lookAtDialog(ui, "classes");
    }

    void lookAtExperiments(WindowFixture& ui) {
        Page& page = ui.show(PageId::Experiments);
        auto& race = *page.findChild<RaceView*>();
        look(ui.window, "questions");
        ui.workspace.playback.setSpeed(Speed::Normal);
        clickButton(page, Question::textOf(Question::Topic::Teacher));
        look(ui.window, "question-guess");
        QVERIFY(QTest::qWaitFor([&] { return !ui.workspace.experiments.isRunning(); }, 200'000));
        clickPart(race, {1});
        race.advance(6000);
        look(ui.window, "question-race");
        race.showAnswer();
        look(ui.window, "question-answer");
        ui.workspace.playback.setSpeed(Speed::Instant);
        use(page, "ExperimentPage", "Details");
        std::vector<Experiment> everyGame{{{.boxes = BoxSet::All, .rule = Rule::Reward}}};
        for (const Family* family : catalog::families()) {
            everyGame.push_back({Setup::usualFor(*family)});
        }
        page.findChild<ExperimentForm*>()->setExperiments(everyGame);
        look(ui.window, "experiment-details");
    }

    void lookAtDuels(WindowFixture& ui) {
        for (const Family* family : catalog::families()) {
            ui.show(PageId::Machine);
            ui.use(Brain(Setup::usualFor(*family)), 1);
            ui.show(PageId::Duel);
            ui.workspace.duel.trainer.start({.games = 50}, Showing::ResultOnly);
            QTRY_VERIFY(!ui.workspace.duel.trainer.isRunning());
            look(ui.window, "duel-" + family->keyword);
        }
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.workspace.duel.trainer.start({.games = 50}, Showing::EveryGame);
        look(ui.window, "duel-watched");
        ui.show(PageId::TwoPeople);
        look(ui.window, "two-people");
    }

    void lookAtDials(WindowFixture& ui) {
        ui.workspace.playback.setSpeed(Speed::Instant);
        ui.show(PageId::Machine);
        for (const Family* family : catalog::families()) {
            ui.use(trained(withDials(Setup::usualFor(*family)), {OpponentKind::Coach, 2}, 3));
            ui.workspace.input.newGame();
            ui.workspace.input.move(ui.scene().node().moves[0]);
            look(ui.window, "dials-" + family->keyword);
        }
        ui.use(Brain(withDials()), seedFor(shortWin, Brain(withDials())));
        ui.play("a1-a2");
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.workspace.input.move(moveFrom("c1-c2"));
        ui.runTo(Phase::TurnDial, 0.5);
        ui.workspace.playback.setPaused(true);
        look(ui.window, "dials-turning");
        ui.workspace.playback.setPaused(false);
        ui.workspace.playback.setSpeed(Speed::Instant);
        ui.trigger(&Actions::score);
        look(ui.window, "dials-lost");
        ui.trigger(&Actions::score);
        ui.trigger(&Actions::map);
        look(ui.window, "dials-map");
        ui.trigger(&Actions::map);
        ui.trigger(&Actions::newMachine);
        lookAtDialog(ui, "dials-new");
        ui.show(PageId::Duel);
        ui.window.commands().machine.seatInDuel(ui.brain());
        ui.workspace.duel.trainer.start({.games = 20}, Showing::ResultOnly);
        QTRY_VERIFY(!ui.workspace.duel.trainer.isRunning());
        look(ui.window, "dials-duel");
    }

    void lookAtLessons(WindowFixture& ui) {
        Page& page = ui.show(PageId::Lessons);
        look(ui.window, "lessons");
        auto& race = *page.findChild<RaceView*>();
        for (const Inquiry inquiry : Inquiries::all) {
            ui.workspace.show(PageId::Lessons, {.question = inquiry});
            clickPart(race, {0});
            QVERIFY(QTest::qWaitFor([&] { return race.stage() == RaceView::Stage::Answered; },
                                    200'000));
            look(ui.window, "found-" + QString::number(static_cast<int>(inquiry)));
        }
        clickButton(page, Plan::numberOf(LessonId::FromBoxesToAi));
        look(ui.window, "plan");
        ui.workspace.show(PageId::Lessons, {.exitQuestionsOf = 3});
        look(ui.window, "exit-questions");
        ui.workspace.show(PageId::Lessons, {.showsComparison = true});
        look(ui.window, "comparison");
        clickButton(page, Plan::numberOf(LessonId::FromBoxesToAi));
        clickButton(page, UnitPages::nameOf(UnitPages::Sheet::Younger));
        lookAtDialog(ui, "worksheet");
    }

    void lookAtTheExhibit(WindowFixture& ui, const QString& language) {
        ui.show(PageId::Machine);
        ui.use(Brain());
        ui.trigger(&Actions::exportKit);
        lookAtDialog(ui, "kit");
        ui.trigger(&Actions::exhibit);
        lookAtDialog(ui, "exhibit-staff");
        Exhibit exhibit({.generator = Generator(seedFor(shortWin)), .speed = Speed::Instant});
        // Inside another widget, since on its own it insists on the whole screen.
        QWidget screen;
        ExhibitWindow window(exhibit, language);
        window.setParent(&screen);
        window.resize(m_size);
        screen.show();
        look(screen, "exhibit");
        exhibit.input.move(moveFrom("a1-a2"));
        exhibit.input.move(moveFrom("c1-c2"));
        look(screen, "exhibit-won");
        exhibit.timeOut();
        exhibit.timeOut();
        look(screen, "exhibit-idle");
    }

private slots:
    void initTestCase() { prepareApplication(); }
    void cleanupTestCase() { prepareApplication(); }

    void nothingIsCutOff_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const QString& language : appearance::languages()) {
            for (const QSize size : {QSize(1366, 768), QSize(1024, 600)}) {
                QTest::addRow("%s-%d", qPrintable(language), size.width()) << size << language;
            }
        }
    }

    void nothingIsCutOff() {
        QFETCH(const QSize, size);
        QFETCH(const QString, language);
        m_size = size;
        m_cutOff.clear();
        appearance::applyLanguage(language);
        appearance::applyTheme(language == u"en" ? ThemeChoice::Light : ThemeChoice::Dark);
        WindowFixture ui;
        lookAtMenace(ui);
        lookAtWorkshop(ui);
        ui.show(PageId::Machine);
        lookAtTheClass(ui);
        lookAtExperiments(ui);
        lookAtDuels(ui);
        lookAtDials(ui);
        lookAtLessons(ui);
        lookAtTheExhibit(ui, language);
        QVERIFY2(m_cutOff.isEmpty(), qPrintable(m_cutOff.join('\n')));
    }
};

TEST_SUITE(RoomTest)
#include "room_test.moc"
