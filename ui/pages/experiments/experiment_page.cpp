#include "ui/pages/experiments/experiment_page.h"

#include "core/formats/csv.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/typeface.h"
#include "ui/look/views/picture_button.h"
#include "ui/look/words/names.h"
#include "ui/pages/dialogs/export.h"
#include "ui/pages/experiments/experiment_charts.h"
#include "ui/pages/experiments/experiment_details.h"
#include "ui/pages/experiments/experiment_form.h"

#include <QComboBox>

namespace hexapawn {

ExperimentPage::ExperimentPage(ExperimentRunner& runner, const Playback& own, QWidget* parent)
    : Page(Audience::Owner, parent), m_runner(runner), m_own(own), m_race(new RaceView(own, this)),
      m_details(new ExperimentDetails(runner, this)) {
    addQuestions();
    addTools();
    connect(m_race, &RaceView::anotherWanted, this, &ExperimentPage::showQuestions);
    connect(&runner, &ExperimentRunner::changed, this, &ExperimentPage::followRunner);
    connect(&runner, &ExperimentRunner::progressed, this, [this] {
        const auto left = m_runner.timeLeft();
        m_race->setWaitingNote(left ? Names::timeLeft(*left) : QString());
    });
    followRunner();
}

void ExperimentPage::addQuestions() {
    for (const Question::Topic topic : Question::topics) {
        const auto picture = [topic](QPainter& painter, const QRectF& room) {
            const int count = Question::contendersOf(topic);
            const QRectF row = fitted({1.15 * count, 1}, room);
            for (int index = 0; index < count; ++index) {
                const QRectF place(row.left() + (index * row.width() / count), row.top(),
                                   row.width() / count, row.height());
                Question::paintContender(painter, shrunk(place, 0.05 * row.height()), topic, index);
            }
        };
        m_questions << new PictureButton(Question::textOf(topic), picture, this);
        connect(m_questions.last(), &QAbstractButton::clicked, this, [this, topic] { ask(topic); });
    }
    m_questions << new PictureButton(
        tr("Your own experiment"),
        [](QPainter& painter, const QRectF& room) {
            paintIcon(painter, shrunk(room, 0.1 * room.height()), Icon::Flask,
                      Theme::current().accent);
        },
        this);
    connect(m_questions.last(), &QAbstractButton::clicked, this, [this] {
        startFormFromOwnGame();
        m_showsDetails->trigger();
    });
}

void ExperimentPage::addTools() {
    toolBar->addButton(Icon::Flask, tr("Questions"), {}, [this] { showQuestions(); })
        ->setPriority(QAction::HighPriority);
    m_showsDetails = toolBar->addButton(Icon::Chart, tr("Details"), {}, [this] {
        chooseView();
        focusStart();
    });
    m_showsDetails->setCheckable(true);
    m_showsDetails->setPriority(QAction::HighPriority);
    toolBar->addStretch();
    m_exports << toolBar->addButton(Icon::Save, tr("Export as CSV…"), {}, [this] {
        Export::saveCsv(window(), tr("Export the results"), tr("experiment"),
                        [results = m_runner.results()](CsvStyle style) {
                            return experimentsAsCsv(results, style);
                        });
    });
    m_exports << toolBar->addButton(Icon::Save, tr("Export as PNG…"), {}, [this] {
        Export::savePicture(window(), tr("experiment"),
                            m_race->isVisible() ? m_race->picture() : m_details->charts->picture());
    });
}

void ExperimentPage::startFormFromOwnGame() {
    const Setup& setup = m_own.scene().setup();
    m_formsSetup = setup;
    // As many games in all, and enough for each machine to show what it learns.
    const bool isSmall = BoxMap::of(setup.with(LearnerKind::Boxes)).fitsOnATable();
    m_details->form->setExperiments(
        {{setup, OpponentKind::Random, isSmall ? 10'000 : 1000, isSmall ? 300 : 3000, 1}});
}

void ExperimentPage::showEvent(QShowEvent* event) {
    if (m_formsSetup != m_own.scene().setup()) {
        startFormFromOwnGame();
    }
    Page::showEvent(event);
}

void ExperimentPage::copyStateOf(const ExperimentPage& that) {
    m_formsSetup = that.m_formsSetup;
    m_details->form->copyEntriesOf(*that.m_details->form);
    if (const auto& question = that.m_race->question(); question && question->topic) {
        m_race->ask(Question(*question->topic));
        followRunner();
        m_race->copyStateOf(*that.m_race);
    }
    m_showsQuestions = that.m_showsQuestions;
    m_showsDetails->setChecked(that.m_showsDetails->isChecked());
    chooseView();
}

void ExperimentPage::follow(const Link& link) {
    if (link.experiment) {
        ask(*link.experiment);
    }
}

void ExperimentPage::ask(Question::Topic topic) {
    const Question question(topic);
    m_race->ask(question);
    m_details->form->setExperiments(question.experiments());
    m_showsQuestions = false;
    m_showsDetails->setChecked(false);
    // The machines play while the class guesses.
    m_runner.start(question.experiments());
    m_race->setFocus();
}

void ExperimentPage::showQuestions() {
    m_showsQuestions = true;
    m_showsDetails->setChecked(false);
    chooseView();
    focusStart();
}

void ExperimentPage::followRunner() {
    const auto& results = m_runner.results();
    for (QAction* button : std::as_const(m_exports)) {
        button->setEnabled(!results.empty());
    }
    if (!m_runner.isRunning() && results.empty()) {
        m_showsQuestions = true; // A run was cancelled.
    } else if (!m_runner.isRunning()) {
        const auto& asked = m_race->question();
        const bool isAsked = asked && std::ranges::equal(asked->experiments(), results, {}, {},
                                                         &ExperimentResult::experiment);
        if (!isAsked) {
            m_race->ask(Question(results));
        }
        m_race->setResults(results);
        if (!isAsked) {
            m_race->showAnswer();
            m_showsQuestions = false;
        }
    }
    chooseView();
}

void ExperimentPage::chooseView() {
    const bool showsDetails = m_showsDetails->isChecked();
    m_details->setVisible(showsDetails);
    m_race->setVisible(!showsDetails && !m_showsQuestions);
    for (QWidget* question : std::as_const(m_questions)) {
        question->setVisible(!showsDetails && m_showsQuestions);
    }
}

void ExperimentPage::place(const AreaLayout& places) {
    const QRect& body = places.body;
    m_details->place(body, places.isNarrow());
    m_race->setGeometry(body);
    m_race->setFont(Typeface::forReading(places.em));
    const int columns = places.isNarrow() ? 1 : 2 + (body.width() > body.height() ? 1 : 0);
    const int gap = places.gap * (places.isNarrow() ? 1 : 2);
    const QSize pitch((body.width() + gap) / columns,
                      (body.height() + gap) * columns / static_cast<int>(m_questions.size()));
    for (int index = 0; index < m_questions.size(); ++index) {
        m_questions[index]->setFont(m_race->font());
        m_questions[index]->setGeometry({body.topLeft() + QPoint(index % columns * pitch.width(),
                                                                 index / columns * pitch.height()),
                                         pitch - QSize(gap, gap)});
    }
}

void ExperimentPage::focusStart() {
    if (m_showsDetails->isChecked()) {
        m_details->findChild<QComboBox*>()->setFocus();
    } else {
        (m_showsQuestions ? static_cast<QWidget*>(m_questions.first()) : m_race)->setFocus();
    }
}

} // namespace hexapawn
