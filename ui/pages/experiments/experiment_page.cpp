#include "ui/pages/experiments/experiment_page.h"

#include "core/formats/csv.h"
#include "ui/look/paint/icons.h"
#include "ui/look/views/fields.h"
#include "ui/look/views/narrowing.h"
#include "ui/look/words/names.h"
#include "ui/look/words/rule_words.h"
#include "ui/look/words/scene_captions.h"
#include "ui/pages/dialogs/export.h"
#include "ui/pages/experiments/experiment_charts.h"
#include "ui/pages/experiments/experiment_form.h"
#include "ui/pages/experiments/series_names.h"

#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableWidget>

namespace hexapawn {
namespace {

// Each is made when its question is asked, since some need the graph of another game.

std::vector<Experiment> everyRule() {
    std::vector<Experiment> all(RuleWords::all.size());
    std::ranges::transform(RuleWords::all, all.begin(),
                           [](Rule rule) { return Experiment{{.rule = rule}}; });
    return all;
}

std::vector<Experiment> everyTeacher() {
    return {{.opponent = OpponentKind::Random},
            {.opponent = OpponentKind::Perfect},
            {.opponent = OpponentKind::Coach}};
}

std::vector<Experiment> everyBoxSet() {
    return {{{.boxes = BoxSet::Folded}}, {{.boxes = BoxSet::Classic}}, {{.boxes = BoxSet::All}}};
}

/// All by the same rule and teacher, so that only the game differs.
std::vector<Experiment> everyGame() {
    std::vector<Experiment> all;
    for (const Family* family : catalog::families()) {
        all.push_back({Setup::learnable(family->usual(), {}), OpponentKind::Coach});
    }
    return all;
}

std::vector<Experiment> historicAndUsual() {
    const Family& family = **std::ranges::find_if(
        catalog::families(), [](const Family* each) { return !each->historicBeads.empty(); });
    return {{Setup::learnable(family.usual(),
                              LearningRule::rewarding({StartingBeads(family.historicBeads)})),
             OpponentKind::Perfect},
            {Setup::usualFor(family), OpponentKind::Perfect}};
}

/// The form has too many fields for text that grows with the window.
QFont formFont() {
    QFont usual;
    usual.setPixelSize(qRound(emOf(QApplication::font())));
    return usual;
}

} // namespace

ExperimentPage::ExperimentPage(ExperimentRunner& runner, QWidget* parent)
    : Page(Audience::Owner, parent), m_runner(runner), m_scroller(new QScrollArea(this)) {
    m_scroller->setFont(formFont());
    // With a large font on a small screen, the page scrolls rather than cuts anything off.
    auto* page = new QWidget(m_scroller);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    addQuestions(*layout);

    m_form = new ExperimentForm(page);
    m_run = new QPushButton(m_form);
    m_run->setDefault(true);
    m_progress = new QProgressBar(m_form);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, 1000);
    m_form->addControl(m_run);
    m_form->addControl(m_progress, 1);
    m_timeLeft = new QLabel(m_form);
    m_timeLeft->setMinimumWidth(qRound(12 * emOf(font())));
    m_form->addControl(m_timeLeft);
    m_charts = new ExperimentCharts(page);

    const QStringList headings{tr("Games won"),
                               tr("Games drawn"),
                               tr("Mean losses"),
                               tr("Ran out\nof beads"),
                               tr("Did not become\nunbeatable"),
                               tr("Mean games, of\nthose that did"),
                               tr("10% unbeatable\nby game"),
                               tr("Half unbeatable\nby game"),
                               tr("90% unbeatable\nby game")};
    m_table = new QTableWidget(0, static_cast<int>(headings.size()), page);
    m_table->setAccessibleName(tr("Results"));
    m_table->setHorizontalHeaderLabels(headings);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setMinimumSectionSize(
        m_table->horizontalHeader()->sectionSizeHint(7));
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(m_form);
    m_answer = new QLabel(page);
    QFont bold;
    bold.setBold(true);
    m_answer->setFont(bold);
    m_answer->setWordWrap(true);
    layout->addWidget(m_answer);
    layout->addWidget(m_charts, 1);
    layout->addWidget(m_table);
    addExports();

    m_scroller->setWidget(page);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);

    connect(m_run, &QPushButton::clicked, this, [this] {
        if (m_runner.isRunning()) {
            m_runner.cancel();
        } else {
            m_runner.start(m_form->experiments());
        }
    });
    connect(&m_runner, &ExperimentRunner::progressed, this, &ExperimentPage::showProgress);
    connect(&m_runner, &ExperimentRunner::changed, this, &ExperimentPage::showState);
    showState();
}

void ExperimentPage::addQuestions(QBoxLayout& layout) {
    QBoxLayout* row = nullptr;
    const auto ask = [&](const QString& question, int games,
                         const std::function<std::vector<Experiment>()>& make,
                         int machines = 10'000) {
        QPushButton* button = plainButton(question, layout.parentWidget());
        button->setIcon(iconOf(Icon::Flask));
        if (row == nullptr || row->count() == 3) {
            row = new QHBoxLayout;
            layout.addLayout(row);
        }
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [=, this] {
            std::vector<Experiment> experiments = make();
            for (Experiment& experiment : experiments) {
                experiment.machines = machines;
                experiment.games = games;
            }
            m_form->setExperiments(experiments);
            m_runner.start(m_form->experiments());
        });
    };
    ask(tr("Punishment or reward?"), 300, everyRule);
    ask(tr("A random teacher or a coach?"), 300, everyTeacher);
    ask(tr("19, 24 or 37 boxes?"), 500, everyBoxSet);
    ask(tr("Which game is learned fastest?"), 2000, everyGame, 300);
    ask(tr("Does Michie's machine run out of beads?"), 220, historicAndUsual);
}

void ExperimentPage::addExports() {
    toolBar->addStretch();
    m_exports << toolBar->addButton(Icon::Save, tr("Export as CSV…"), {}, [this] {
        Export::saveCsv(window(), tr("Export the results"), tr("experiment"),
                        [results = m_runner.results()](CsvStyle style) {
                            return experimentsAsCsv(results, style);
                        });
    });
    m_exports << toolBar->addButton(Icon::Save, tr("Export as PNG…"), {}, [this] {
        Export::savePicture(window(), tr("experiment"), m_charts->picture());
    });
}

void ExperimentPage::place(const AreaLayout& places) {
    m_scroller->setFont(formFont());
    m_scroller->setGeometry(places.body);
    QLayout& layout = *m_scroller->widget()->layout();
    const int room = places.body.width() - m_scroller->verticalScrollBar()->sizeHint().width();
    widen(layout);
    m_form->setNarrow(room < 58 * emOf(m_scroller->font()));
    narrowTo(layout, room);
    m_charts->setStacked(places.isNarrow());
}

void ExperimentPage::focusStart() {
    m_scroller->findChild<QPushButton*>()->setFocus();
}

void ExperimentPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_run->click();
    } else {
        event->ignore();
    }
}

void ExperimentPage::showState() {
    m_run->setText(m_runner.isRunning() ? tr("Cancel") : tr("&Run"));
    showProgress();
    for (QWidget* old : std::initializer_list<QWidget*>{m_answer, m_charts, m_table}) {
        old->setEnabled(!m_runner.isRunning());
    }
    for (QAction* button : std::as_const(m_exports)) {
        button->setEnabled(!m_runner.results().empty());
    }
    if (!m_runner.results().empty()) {
        showResults(m_runner.results());
    }
}

void ExperimentPage::showProgress() {
    m_progress->setValue(qRound(m_runner.progress() * m_progress->maximum()));
    const auto seconds = static_cast<int>(std::min<std::int64_t>(
        m_runner.timeLeft().value_or(std::chrono::seconds()).count(), INT_MAX - 60));
    const QString left = seconds > 90 ? tr("About %Ln minute(s) left", nullptr, (seconds + 30) / 60)
                                      : tr("About %Ln second(s) left", nullptr, seconds);
    m_timeLeft->setText(seconds > 0 ? left : QString());
}

QString ExperimentPage::answerFrom(const std::vector<ExperimentResult>& results) {
    // The median of all machines, since a mean of only those that got there flatters slow set-ups.
    const SeriesNames names(results);
    QStringList answers;
    QStringList ranOut;
    bool hasMedian = false;
    for (int series = 0; series < std::ssize(results); ++series) {
        const auto game = results[series].gameByWhichUnbeatable(50);
        hasMedian = hasMedian || game;
        if (const auto count = results[series].ranOutOfBeads(); count > 0) {
            ranOut << names.shortNameOf(series) + u' ' +
                          Names::percent(static_cast<double>(count) /
                                         results[series].experiment.machines);
        }
        answers << (game ? tr("%1 after %Ln game(s)", nullptr, *game) : tr("%1 not in this run"))
                       .arg(names.shortNameOf(series));
    }
    const QString fewer = anyBecameUnbeatable(results) ? tr("Fewer than half became unbeatable.")
                                                       : tr("None became unbeatable.");
    return sentences(
        {ranOut.isEmpty() ? QString()
                          : tr("Machines that ran out of beads: %1.").arg(ranOut.join(u", ")),
         hasMedian ? tr("Half of the machines were unbeatable: %1.").arg(answers.join(u", "))
                   : fewer});
}

void ExperimentPage::showResults(const std::vector<ExperimentResult>& results) {
    m_charts->setResults(results);
    m_answer->setText(answerFrom(results));
    m_table->setRowCount(static_cast<int>(results.size()));
    const auto figure = [](auto number, int decimals) {
        return number ? QLocale().toString(static_cast<double>(*number), 'f', decimals)
                      : QStringLiteral("–");
    };
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const ExperimentResult& result = results[row];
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
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(SeriesNames::letterOf(row)));
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QTableWidgetItem(cells[column]);
            item->setTextAlignment(Qt::AlignCenter);
            m_table->setItem(row, column, item);
        }
    }
}

} // namespace hexapawn
