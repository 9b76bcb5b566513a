#include "ui/pages/lessons/exit_view.h"

#include <QLabel>
#include <QVBoxLayout>

namespace hexapawn {

ExitView::ExitView(LessonId lesson, QWidget* parent) : ReadingSheet(parent, 1.35) {
    setAccessibleName(Plan::titleOf(lesson) + QStringLiteral(" · ") + Plan::exitHeading());
    column().addWidget(label(accessibleName(), Voice::Heading, this));
    for (int number = 1; const Exchange& question : Plan::of(lesson).exitQuestions) {
        QWidget* made = card(widget());
        QLabel* text = label(QString::number(number++) + ". " + question.said, Voice::Title, made);
        text->setAlignment(Qt::AlignVCenter);
        auto* room = new QVBoxLayout(made);
        room->setContentsMargins(24, 8, 24, 8);
        room->addWidget(text);
        column().addWidget(made, 1);
    }
}

} // namespace hexapawn
