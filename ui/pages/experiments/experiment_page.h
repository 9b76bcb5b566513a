#pragma once

#include "ui/model/work/experiment_runner.h"
#include "ui/table/area/page.h"

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;
class QTableWidget;

namespace hexapawn {

class ExperimentCharts;
class ExperimentForm;

/// Compares set-ups over many new machines. It never touches the player's brain.
class ExperimentPage : public Page {
    Q_OBJECT

public:
    ExperimentPage(ExperimentRunner& runner, QWidget* parent);

    ExperimentForm& form() { return *m_form; }

protected:
    void place(const AreaLayout& places) override;
    void focusStart() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addQuestions(QBoxLayout& layout);
    void addExports();
    void showState();
    void showProgress();
    static QString answerFrom(const std::vector<ExperimentResult>& results);
    void showResults(const std::vector<ExperimentResult>& results);

    ExperimentRunner& m_runner;
    QScrollArea* m_scroller;
    ExperimentForm* m_form = nullptr;
    QPushButton* m_run = nullptr;
    QProgressBar* m_progress = nullptr;
    QLabel* m_timeLeft = nullptr;
    QLabel* m_answer = nullptr;
    ExperimentCharts* m_charts = nullptr;
    QTableWidget* m_table = nullptr;
    QList<QAction*> m_exports;
};

} // namespace hexapawn
