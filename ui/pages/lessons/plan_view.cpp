#include "ui/pages/lessons/plan_view.h"

#include "ui/look/paint/lettering.h"
#include "ui/look/paint/style.h"
#include "ui/look/views/pill_button.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace hexapawn {

PlanView::PlanView(LessonId lesson, QWidget* parent) : ReadingSheet(parent) {
    const Plan plan = Plan::of(lesson);
    setAccessibleName(Plan::numberOf(lesson) + QStringLiteral(" · ") + Plan::titleOf(lesson));
    column().addWidget(label(accessibleName(), Voice::Title, this));
    QWidget* aims = listCard(Plan::aimsHeading(), plan.aims);
    addPair(aims, listCard(Plan::preparationHeading(), plan.preparation), 2);
    addSheets();
    column().addWidget(label(Plan::stepsHeading(), Voice::Heading, this));
    column().addWidget(
        label(tr("“Set up” prepares this window for a step. “Plan” brings you back here."),
              Voice::Quiet, this));
    // The plan is often on the projector.
    auto* answers = new QCheckBox(tr("Show the answers"), this);
    column().addWidget(answers);
    for (int index = 0; index < std::ssize(plan.steps); ++index) {
        addStep(plan, index);
    }
    QWidget* mistakes = exchangeCard(Plan::misunderstandingsHeading(), plan.misunderstandings);
    addPair(mistakes, exchangeCard(Plan::exitHeading(), plan.exitQuestions), 1);
    column().addStretch();
    for (QWidget* reply : std::as_const(m_replies)) {
        reply->hide();
        connect(answers, &QCheckBox::toggled, reply, &QWidget::setVisible);
    }
}

QWidget* PlanView::listCard(const QString& heading, const QStringList& points) {
    QWidget* made = card(widget());
    auto* lines = new QVBoxLayout(made);
    lines->addWidget(label(heading, Voice::Heading, made));
    for (const QString& point : points) {
        lines->addWidget(label(point, Voice::Body, made));
    }
    lines->addStretch();
    return made;
}

QWidget* PlanView::exchangeCard(const QString& heading, const std::vector<Exchange>& exchanges) {
    QWidget* made = listCard(heading, {});
    auto* lines = static_cast<QVBoxLayout*>(made->layout());
    for (const auto& [said, reply] : exchanges) {
        lines->insertWidget(lines->count() - 1, label(said, Voice::Strong, made));
        lines->insertWidget(lines->count() - 1,
                            m_replies.emplace_back(label(reply, Voice::Quiet, made)));
    }
    return made;
}

void PlanView::addPair(QWidget* left, QWidget* right, int rightShare) {
    m_rows << new QHBoxLayout;
    m_rows.last()->addWidget(left, 1);
    m_rows.last()->addWidget(right, rightShare);
    column().addLayout(m_rows.last());
}

void PlanView::addSheets() {
    m_sheetGrid = new QGridLayout;
    column().addLayout(m_sheetGrid);
    for (const UnitPages::Sheet sheet : UnitPages::sheets) {
        auto* button = new PillButton(widget());
        button->setText(UnitPages::nameOf(sheet));
        button->setPicture(Icon::Print);
        button->setToolTip(tr("Print, or export as PDF or for editing"));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, sheet] { emit sheetWanted(sheet); });
        m_sheets << button;
    }
}

void PlanView::addStep(const Plan& plan, int index) {
    const PlanStep& step = plan.steps.at(index);
    QWidget* made = m_steps.emplace_back(card(widget()));
    QBoxLayout* row = m_rows.emplace_back(new QHBoxLayout(made));
    auto* lines = new QVBoxLayout;
    lines->setSpacing(2);
    lines->addWidget(
        label(plan.minutesOf(index) + QStringLiteral("   ") + step.title, Voice::Strong, made));
    lines->addWidget(label(step.doing, Voice::Body, made));
    if (!step.question.said.isEmpty()) {
        lines->addWidget(label(Plan::asking(step.question.said), Voice::Body, made));
        lines->addWidget(m_replies.emplace_back(
            label(QStringLiteral("› ") + step.question.reply, Voice::Quiet, made)));
    }
    row->addLayout(lines, 1);

    auto* buttons = new QHBoxLayout;
    row->addLayout(buttons);
    const auto addButton = [&](const QString& text, Icon icon) {
        auto* button = new PillButton(made);
        button->setText(text);
        button->setAccessibleName(text + ": " + step.title);
        button->setPicture(icon);
        buttons->addWidget(button);
        m_stepButtons << button;
        return button;
    };
    connect(addButton(tr("Set up"), Icon::Play), &QPushButton::clicked, this, [this, made, step] {
        // Whoever comes back sees where the lesson has got to.
        for (QWidget* each : std::as_const(m_steps)) {
            each->setProperty("marked", each == made);
            each->update();
        }
        ensureWidgetVisible(m_steps.value(m_steps.indexOf(made) + 1, made), 0, 0);
        emit setUpWanted(step);
    });
    connect(addButton(tr("Link for pupils"), Icon::Link), &QPushButton::clicked, this,
            [this, step] { emit linkWanted(step.link); });
    column().addWidget(made);
}

void PlanView::fit() {
    const double em = emOf(font());
    const int high = std::max(leastTargetWidth, qRound(3 * em));
    for (QBoxLayout* row : std::as_const(m_rows)) {
        row->setDirection(isNarrow() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }
    const int abreast = isNarrow() ? 2 : 3;
    for (int index = 0; index < m_sheets.size(); ++index) {
        m_sheets[index]->setFixedHeight(high);
        m_sheetGrid->removeWidget(m_sheets[index]);
        m_sheetGrid->addWidget(m_sheets[index], index / abreast, index % abreast);
    }
    for (QWidget* button : std::as_const(m_stepButtons)) {
        button->setFixedSize(std::min(qRound(12 * em), (width() - 70) / 2), high);
    }
}

} // namespace hexapawn
