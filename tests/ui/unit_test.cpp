// The Lessons page, and the unit on paper. With HEXAPAWN_SCREENS set to a folder, it also keeps
// the pages.

#include "core/play/studies.h"
#include "tests/support/window_fixture.h"
#include "ui/pages/experiments/race_view.h"
#include "ui/pages/kit/kit.h"
#include "ui/pages/kit/kit_pages.h"
#include "ui/pages/lessons/inquiries.h"
#include "ui/pages/lessons/plan_view.h"
#include "ui/pages/links/link_box.h"
#include "ui/window/shared/appearance.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPicture>
#include <QPushButton>
#include <QTextTable>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

QString textOf(const Handout& handout) {
    QStringList lines;
    for (const Handout::Block& block : handout.blocks) {
        if (const auto* paragraph = std::get_if<Handout::Paragraph>(&block)) {
            lines << paragraph->lead + u' ' + paragraph->text;
        }
    }
    return lines.join(u'\n');
}

RaceView& raceIn(WindowFixture& ui) {
    return *ui.window.pages().current().findChild<RaceView*>();
}

void waitForAnswer(const RaceView& race) {
    require(QTest::qWaitFor([&] { return race.stage() == RaceView::Stage::Answered; }, 200'000),
            "an answer");
}

} // namespace

class UnitTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareApplication(); }
    void cleanupTestCase() { prepareApplication(); }

    void eachQuestionEndsOnASentenceOfItsOwnFigures_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("rightGuess");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("boxes") << "Too many boxes" << 2 << "^24 boxes become 2,943";
        QTest::newRow("new") << "Remembering or generalising" << 1
                             << "move 9\\d times in 100, and the boxes only 5\\d";
        QTest::newRow("shown") << "It learns what it is shown" << 1
                               << "lose <1% .* and (49|5\\d)% of those";
        QTest::newRow("hole") << "Good is not perfect" << 2 << "win 9\\d% .* in \\d+ ways";
    }

    void eachQuestionEndsOnASentenceOfItsOwnFigures() {
        QFETCH(const QString, name);
        QFETCH(const int, rightGuess);
        QFETCH(const QString, sentence);
        WindowFixture ui;
        clickButton(ui.show(PageId::Lessons), name);
        RaceView& race = raceIn(ui);
        QVERIFY(race.isVisible() && race.stage() == RaceView::Stage::Guessing);
        clickPart(race, {rightGuess});
        waitForAnswer(race);
        QVERIFY2(race.accessibleName().contains(QRegularExpression(sentence)),
                 qPrintable(race.accessibleName()));
        VERIFY_CONTAINS(race.accessibleName(), "You guessed right!");
        QVERIFY(ui.brain() == Brain());
    }

    void thePupilFindsTheWeakSpot() {
        WindowFixture ui;
        ui.window.commands().links.follow(Link::read("question=not-perfect"));
        clickPart(raceIn(ui), {0});
        waitForAnswer(raceIn(ui));
        VERIFY_CONTAINS(raceIn(ui).accessibleName(), "A surprise! The right guess was “Yes”.");
        clickButton(raceIn(ui), "Find the weak spot");
        VERIFY_CONTAINS(ui.score(), "84 ways left to beat me. One flag more means twice as many");
        QVERIFY(ui.workspace.page() == PageId::Machine &&
                ui.brain().setup() == largeBoardFor(LearnerKind::Dials));
        ui.playOut();
        QCOMPARE(ui.brain().scoreAgainstPeople().losses, 1);
    }

    void everyStepSetsTheWindowUpInOneClick() {
        WindowFixture ui;
        ui.use(taught(shortWin));
        for (const LessonId lesson : allLessons) {
            const Plan plan = Plan::of(lesson);
            QVERIFY(plan.minutesOf(static_cast<int>(plan.steps.size()) - 1).endsWith("–45"));
            QCOMPARE(plan.exitQuestions.size(), 3);
            for (const PlanStep& step : plan.steps) {
                Page& page = ui.show(PageId::Lessons);
                clickButton(page, Plan::numberOf(lesson));
                field<QPushButton>(*page.findChildren<PlanView*>().at(static_cast<int>(lesson)),
                                   "Set up: " + step.title)
                    .click();
                QVERIFY(ui.workspace.page() == static_cast<PageId>(step.link.leadsTo().value()));
                QVERIFY(step.link.setup.value_or(ui.brain().setup()) == ui.brain().setup());
                QVERIFY(step.extra != PlanStep::Extra::NewMachine || ui.brain().games() == 0);
                QCOMPARE(ui.workspace.trainer.isRunning(), step.extra == PlanStep::Extra::Training);
                QCOMPARE(ui.workspace.playback.isHandsOn(),
                         step.link.isHandsOn.value_or(ui.workspace.playback.isHandsOn()));
                QVERIFY(!step.link.question || raceIn(ui).question()->text ==
                                                   Inquiries::questionOf(*step.link.question).text);
                QVERIFY(Link::read(step.link.fragment()) == step.link);
                clickButton(ui.window.pages().current(), "Plan");
                QVERIFY(page.findChildren<PlanView*>().at(static_cast<int>(lesson))->isVisible());
            }
        }
        QVERIFY(std::ranges::count(ui.recoverable(), 1, &RecoveryStore::Entry::games) > 0);
    }

    void aStepWithARaceOpensAtItsQuestion() {
        WindowFixture ui;
        clickButton(ui.show(PageId::Experiments), "Details");
        for (const auto& [lesson, step, question] :
             {std::tuple("Lesson 1", "The fastest teacher", "Which teacher teaches fastest?"),
              std::tuple("Lesson 2", "Which game is learned fastest?",
                         "Which game is learned fastest?")}) {
            Page& page = ui.show(PageId::Lessons);
            clickButton(page, lesson);
            field<QPushButton>(page, QString("Set up: ") + step).click();
            QVERIFY(raceIn(ui).isVisible() && raceIn(ui).stage() == RaceView::Stage::Guessing);
            QCOMPARE(raceIn(ui).question()->text, question);
        }
    }

    void theTeacherComesBackToThePlan() {
        WindowFixture ui;
        Page& page = ui.show(PageId::Lessons);
        clickButton(page, "Lesson 3");
        const PlanView& plan = *page.findChildren<PlanView*>().last();
        field<QPushButton>(plan, "Set up: Meet the dial machine").click();
        clickButton(ui.area(), "Plan");
        QVERIFY(plan.isVisible());
        field<QPushButton>(plan, "Set up: Too many boxes").click();
        clickPart(raceIn(ui), {0});
        waitForAnswer(raceIn(ui));
        clickButton(raceIn(ui), "Back to the plan");
        QVERIFY(plan.isVisible());

        field<QPushButton>(plan, "Link for pupils: Pairs turn the dials").click();
        ui.dialog<QDialog>().findChild<QLineEdit*>()->setText("https://example.org/h.html");
        QCOMPARE(ui.dialog<QDialog>().findChild<LinkBox*>()->text(),
                 "https://example.org/"
                 "h.html#v=1&game=hexapawn&board=3x3&side=black&learner=dials&page=machine&hands-"
                 "on=off");
    }

    void theBarKeepsNoGapForTheHiddenPlanButton() {
        WindowFixture ui;
        ui.window.resize(1366, 700);
        QCoreApplication::processEvents();
        const Bar& bar = *ui.area().toolBar;
        QRect filled;
        for (QAction* action : bar.actions()) {
            if (action->isVisible()) {
                filled |= bar.actionGeometry(action);
            }
        }
        // Whole pixels are shared out.
        QCOMPARE_LT(bar.width() - filled.width(), bar.actions().size());
    }

    void theProjectorShowsNoAnswerUnasked() {
        WindowFixture ui;
        Page& page = ui.show(PageId::Lessons);
        const auto shows = [&](const QString& text) {
            return std::ranges::any_of(page.findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(text);
            });
        };
        const Exchange last = Plan::of(LessonId::FromBoxesToAi).exitQuestions.back();
        clickButton(page, "Lesson 3");
        QVERIFY(!shows(last.reply));
        clickButton(page, "Show the answers");
        QVERIFY(shows(last.reply));
        ui.window.commands().links.follow(Link::read("exit-questions=3"));
        QVERIFY(shows("3. " + last.said) && !shows(last.reply));
    }

    void theKeysFiguresAreTheMachines() {
        const QString first =
            textOf(UnitPages::make(LessonId::Matchboxes, UnitPages::Sheet::Key).result());
        VERIFY_CONTAINS(first, "A new machine has 51 flags.");
        VERIFY_CONTAINS(first, "2 in 3, and then 1 in 2.");
        VERIFY_CONTAINS(
            textOf(UnitPages::make(LessonId::Inventing, UnitPages::Sheet::Key).result()),
            "D\u00A0=\u00A02,943");
        const QString third =
            textOf(UnitPages::make(LessonId::FromBoxesToAi, UnitPages::Sheet::Key).result());
        VERIFY_CONTAINS(third, "From left to right: +4, +1, +2.");
        VERIFY_CONTAINS(third, "+2, +1, −3. The machine plays the move with +2.");
        VERIFY_CONTAINS(third, "takes a pawn 4;");
        VERIFY_CONTAINS(third, "Ways left: 0 on 3×3, and 3,424 on 4×4");
    }

    void pupilsPagesHoldNoAnswer() {
        for (const LessonId lesson : allLessons) {
            for (const auto& [level, sheet] : {std::pair(Level::Younger, UnitPages::Sheet::Younger),
                                               std::pair(Level::Older, UnitPages::Sheet::Older)}) {
                const QString page = textOf(UnitPages::make(lesson, sheet).result());
                for (const char* kind : {"Predict", "Try", "Explain"}) {
                    VERIFY_CONTAINS(page, kind);
                }
                for (const Task& task : Worksheets::tasksOf(lesson, level).result()) {
                    QVERIFY(!task.answer.isEmpty() && !page.contains(task.answer));
                }
            }
        }
    }

    void everySheetIsOnePageInEveryLanguage() {
        const QString folder = qEnvironmentVariable("HEXAPAWN_SCREENS");
        for (const QString& language : appearance::languages()) {
            appearance::applyLanguage(language);
            for (int index = 0; const HandoutSource& source : UnitPages::sources()) {
                const Handout handout = source.make().result();
                const Kit kit(handout, {.paper = QPageSize::Letter, .isLineArt = true});
                const QSizeF paper = QPageSize(QPageSize::Letter).size(QPageSize::Millimeter) * mm;
                QVERIFY2(Kit::picturesOf(kit, paper).result().size() == 1, qPrintable(source.name));
                if (!folder.isEmpty()) {
                    const QString stem =
                        QStringLiteral("%1/%2-%3").arg(folder, language).arg(10 + index++);
                    kit.savePdf(stem + ".pdf");
                    writeFile(stem + ".odt", handout.editable(Theme::lineArt()));
                }
            }
        }
    }

    // Qt writes a second paragraph as a cell of its own, which pushes pictures off the page.
    void noCellOfAnEditableSheetHasTwoParagraphs() {
        int cells = 0;
        for (const HandoutSource& source : UnitPages::sources()) {
            QTextDocument document;
            source.make().result().setInto(document, Theme::lineArt());
            for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
                const QTextCursor cursor(block);
                if (const QTextTable* table = cursor.currentTable()) {
                    QCOMPARE(table->cellAt(cursor).firstPosition(), block.position());
                    ++cells;
                }
            }
        }
        QVERIFY(cells > 100);
    }

    void aWorksheetExportsForEditing() {
        WindowFixture ui;
        Page& page = ui.show(PageId::Lessons);
        clickButton(page, "Lesson 3");
        clickButton(page, "Worksheet, about age 8");
        settle();
        clickButton(ui.dialog<QDialog>(), "Export for editing (ODT)…");
        ui.chooseFile(ui.path("sheet.odt"));
        // A ZIP file holds its type and the names of its parts unpacked.
        const QByteArray file = contentOf(ui.path("sheet.odt"));
        QVERIFY(file.startsWith("PK") && file.contains("application/vnd.oasis.opendocument.text"));
        QVERIFY(file.contains("Pictures/Picture14"));
        QVERIFY(std::ranges::count(ui.dialog<QDialog>().findChildren<QLabel*>(),
                                   "Saved as sheet.odt.", &QLabel::text) == 1);
    }
};

TEST_SUITE(UnitTest)
#include "unit_test.moc"
