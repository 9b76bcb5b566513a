#include "ui/pages/lessons/unit_pages.h"

#include "ui/look/words/game_report.h"
#include "ui/pages/lessons/background.h"
#include "ui/pages/lessons/inquiries.h"

namespace hexapawn {
namespace {

using Heading = Handout::Heading;
using Paragraph = Handout::Paragraph;

QString numbered(qsizetype index) {
    return QString::number(index + 1) + u'.';
}

QString fullTitleOf(LessonId lesson) {
    return Plan::numberOf(lesson) + QStringLiteral(" · ") + Plan::titleOf(lesson);
}

} // namespace

QString UnitPages::nameOf(Sheet sheet) {
    return QStringList{tr("Plan"),
                       tr("Background"),
                       tr("Worksheet, about age 8"),
                       tr("Worksheet, about age 13"),
                       Plan::exitHeading(),
                       tr("Key")}
        .at(static_cast<int>(sheet));
}

QString UnitPages::nameLine() {
    return tr("Name:") + u' ' + QString(40, u'_');
}

std::vector<HandoutSource> UnitPages::sources() {
    //: Parts of files' names.
    const QStringList suffixes{tr("plan"),         tr("background"),     tr("worksheet-8"),
                               tr("worksheet-13"), tr("exit-questions"), tr("key")};
    std::vector<HandoutSource> all;
    for (const LessonId lesson : allLessons) {
        for (const Sheet sheet : sheets) {
            all.push_back({Plan::numberOf(lesson) + QStringLiteral(" · ") + nameOf(sheet),
                           tr("lesson-%1-%2")
                               .arg(static_cast<int>(lesson) + 1)
                               .arg(suffixes.at(static_cast<int>(sheet))),
                           [=] { return make(lesson, sheet); }});
        }
    }
    return all;
}

Steps<Handout> UnitPages::make(LessonId lesson, Sheet sheet) {
    if (sheet == Sheet::Younger || sheet == Sheet::Older) {
        return worksheet(lesson, sheet == Sheet::Younger ? Level::Younger : Level::Older);
    }
    if (sheet == Sheet::Plan || sheet == Sheet::Background) {
        return sheet == Sheet::Plan ? plan(lesson) : background(lesson);
    }
    return sheet == Sheet::Key ? key(lesson) : exitQuestions(lesson);
}

Steps<Handout> UnitPages::plan(LessonId lesson) {
    const Plan plan = Plan::of(lesson);
    Handout page{fullTitleOf(lesson)};
    const auto addList = [&](const QString& heading, const QStringList& points) {
        page.blocks.emplace_back(Heading{heading});
        for (const QString& point : points) {
            page.blocks.emplace_back(Paragraph{point, QStringLiteral("•")});
        }
    };
    addList(Plan::aimsHeading(), plan.aims);
    addList(
        Plan::preparationHeading(),
        plan.preparation +
            QStringList{
                tr("Under Game > Lessons about AI, one click sets the program up for each step.")});
    page.blocks.emplace_back(Heading{Plan::stepsHeading()});
    for (int index = 0; const PlanStep& step : plan.steps) {
        const QString question =
            step.question.said.isEmpty() ? QString() : Plan::asking(step.question.said);
        page.blocks.emplace_back(
            Paragraph{sentences({step.doing, question}), plan.minutesOf(index++), step.title});
    }
    QStringList mistakes;
    for (const auto& [said, reply] : plan.misunderstandings) {
        mistakes << sentences({said, reply});
    }
    addList(Plan::misunderstandingsHeading(), mistakes);
    co_return page;
}

Steps<Handout> UnitPages::background(LessonId lesson) {
    Handout page{fullTitleOf(lesson) + QStringLiteral(" · ") + nameOf(Sheet::Background),
                 Background::of(lesson)};
    co_return page;
}

Steps<Handout> UnitPages::worksheet(LessonId lesson, Level level) {
    auto making = Worksheets::tasksOf(lesson, level);
    co_yield making;
    Handout page{Plan::titleOf(lesson) + (level == Level::Younger ? " (8+)" : " (13+)"),
                 {Paragraph{nameLine()}}};
    for (int index = 0; const Task& task : making.result()) {
        page.blocks.emplace_back(
            Paragraph{task.text, numbered(index++), Worksheets::nameOf(task.kind)});
        page.blocks.insert(page.blocks.end(), task.blocks.begin(), task.blocks.end());
    }
    co_return page;
}

Steps<Handout> UnitPages::exitQuestions(LessonId lesson) {
    // Two to a page, to be cut apart.
    Handout page{Plan::exitHeading()};
    for (int copy = 0; copy < 2; ++copy) {
        page.blocks.emplace_back(Heading{Plan::titleOf(lesson)});
        page.blocks.emplace_back(Paragraph{nameLine()});
        for (int index = 0; const Exchange& question : Plan::of(lesson).exitQuestions) {
            page.blocks.emplace_back(Paragraph{question.said, numbered(index++)});
            page.blocks.emplace_back(Handout::Lines());
        }
        page.blocks.emplace_back(
            Paragraph{copy == 0 ? QStringLiteral("– ").repeated(47) : QString()});
    }
    co_return page;
}

Steps<Handout> UnitPages::key(LessonId lesson) {
    const Plan plan = Plan::of(lesson);
    Handout page{fullTitleOf(lesson) + QStringLiteral(" · ") + nameOf(Sheet::Key)};
    page.blocks.emplace_back(Heading{tr("In class")});
    for (int index = 0; index < std::ssize(plan.steps); ++index) {
        const PlanStep& step = plan.steps[index];
        QString shown;
        if (step.link.question) {
            auto running = Inquiries::run(*step.link.question);
            co_yield running;
            shown = u'\n' + tr("On the screen: %1").arg(running.result()->sentence());
        }
        if (!step.question.said.isEmpty()) {
            page.blocks.emplace_back(
                Paragraph{step.question.reply + shown, plan.minutesOf(index), step.question.said});
        }
    }
    for (int level = 0; level < 2; ++level) {
        auto making = Worksheets::tasksOf(lesson, static_cast<Level>(level));
        co_yield making;
        page.blocks.emplace_back(Heading{nameOf(level == 0 ? Sheet::Younger : Sheet::Older)});
        for (int index = 0; const Task& task : making.result()) {
            page.blocks.emplace_back(Paragraph{task.answer, numbered(index++)});
        }
    }
    page.blocks.emplace_back(Heading{Plan::exitHeading()});
    for (int index = 0; const Exchange& question : plan.exitQuestions) {
        page.blocks.emplace_back(Paragraph{question.reply, numbered(index++)});
    }
    co_return page;
}

} // namespace hexapawn
