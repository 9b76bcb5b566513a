#include "ui/pages/experiments/experiment_details.h"

#include "ui/look/paint/lettering.h"
#include "ui/look/views/narrowing.h"
#include "ui/look/words/names.h"
#include "ui/pages/experiments/answer.h"
#include "ui/pages/experiments/experiment_charts.h"
#include "ui/pages/experiments/experiment_form.h"
#include "ui/pages/experiments/series_names.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QTableWidget>
#include <QVBoxLayout>

namespace hexapawn {
namespace {

/// The form has too many fields for text that grows with the window.
QFont formFont() {
    QFont usual;
    usual.setPixelSize(std::min(16, qRound(emOf(QApplication::font()))));
    return usual;
}

} // namespace

ExperimentDetails::ExperimentDetails(ExperimentRunner& runner, QWidget* parent)
    : QScrollArea(parent), form(new ExperimentForm(this)), charts(new ExperimentCharts(this)),
      m_runner(runner) {
    setFont(formFont());
    addControls();
    m_answer = new QLabel(this);
    QFont bold;
    bold.setBold(true);
    m_answer->setFont(bold);
    m_answer->setWordWrap(true);
    makeTable();

    auto* sheet = new QWidget(this);
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins({});
    layout->addWidget(form);
    layout->addWidget(m_answer);
    layout->addWidget(charts, 1);
    layout->addWidget(m_table);
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);

    connect(&m_runner, &ExperimentRunner::progressed, this, &ExperimentDetails::showProgress);
    connect(&m_runner, &ExperimentRunner::changed, this, &ExperimentDetails::showState);
    showState();
}

void ExperimentDetails::addControls() {
    m_run = new QPushButton(form);
    m_run->setDefault(true);
    m_progress = new QProgressBar(form);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, 1000);
    m_timeLeft = new QLabel(form);
    m_timeLeft->setMinimumWidth(qRound(10 * emOf(font())));
    form->addControl(m_run);
    form->addControl(m_progress, 1);
    form->addControl(m_timeLeft);
    connect(m_run, &QPushButton::clicked, this, [this] {
        if (m_runner.isRunning()) {
            m_runner.cancel();
        } else {
            m_runner.start(form->experiments());
        }
    });
}

void ExperimentDetails::makeTable() {
    const QStringList headings{tr("Games won"),
                               tr("Games drawn"),
                               tr("Mean losses"),
                               tr("Ran out of beads"),
                               tr("Did not become unbeatable"),
                               tr("Mean games, of those that did"),
                               tr("10% unbeatable by game"),
                               tr("Half unbeatable by game"),
                               tr("90% unbeatable by game")};
    m_table = new QTableWidget(static_cast<int>(headings.size()), 0, this);
    m_table->setAccessibleName(tr("Results"));
    m_table->setVerticalHeaderLabels(headings);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setMinimumSectionSize(
        fontMetrics().horizontalAdvance(QStringLiteral("10,000 of 10,000...")));
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ExperimentDetails::place(const QRect& rect, bool isNarrow) {
    setFont(formFont());
    setGeometry(rect);
    const int room = rect.width() - verticalScrollBar()->sizeHint().width();
    widen(*widget()->layout());
    form->fitInto(room);
    narrowTo(*widget()->layout(), room);
    charts->setStacked(isNarrow);
}

void ExperimentDetails::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_run->click();
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

void ExperimentDetails::showState() {
    const auto& results = m_runner.results();
    m_run->setText(m_runner.isRunning() ? tr("Cancel") : tr("&Run"));
    showProgress();
    for (QWidget* old : std::initializer_list<QWidget*>{m_answer, charts, m_table}) {
        old->setEnabled(!m_runner.isRunning());
    }
    m_table->setVisible(!results.empty());
    if (!results.empty()) {
        charts->setResults(results);
        m_answer->setText(Answer(Question(results), results).sentence());
        fillTable(results);
    }
}

void ExperimentDetails::showProgress() {
    m_progress->setValue(qRound(m_runner.progress() * m_progress->maximum()));
    const auto left = m_runner.timeLeft();
    m_timeLeft->setText(left && m_runner.isRunning() ? Names::timeLeft(*left) : QString());
}

void ExperimentDetails::fillTable(const std::vector<ExperimentResult>& results) {
    m_table->setColumnCount(static_cast<int>(results.size()));
    const auto figure = [](auto number, int decimals) {
        return number ? QLocale().toString(static_cast<double>(*number), 'f', decimals)
                      : QStringLiteral("–");
    };
    for (int column = 0; column < m_table->columnCount(); ++column) {
        const ExperimentResult& result = results[column];
        const int machines = result.experiment.machines;
        const QStringList cells{Names::percent(result.shareWon(1, result.experiment.games)),
                                Names::percent(result.shareDrawn(1, result.experiment.games)),
                                figure(std::optional(result.meanLosses()), 2),
                                Names::number(result.ranOutOfBeads()),
                                tr("%1 of %2")
                                    .arg(Names::number(machines - result.unbeatableMachines()),
                                         Names::number(machines)),
                                figure(result.meanGamesToUnbeatable(), 1),
                                figure(result.gameByWhichUnbeatable(10), 0),
                                figure(result.gameByWhichUnbeatable(50), 0),
                                figure(result.gameByWhichUnbeatable(90), 0)};
        m_table->setHorizontalHeaderItem(column,
                                         new QTableWidgetItem(SeriesNames::letterOf(column)));
        for (int row = 0; row < cells.size(); ++row) {
            auto* item = new QTableWidgetItem(cells[row]);
            item->setTextAlignment(Qt::AlignCenter);
            m_table->setItem(row, column, item);
        }
    }
}

} // namespace hexapawn
