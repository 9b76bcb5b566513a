#pragma once

#include "ui/pages/experiments/experiment_runner.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QTableWidget;

namespace hexapawn {

class ExperimentCharts;
class ExperimentForm;

/// Compares set-ups over many new machines. It never touches the player's brain.
class ExperimentWindow : public QDialog {
    Q_OBJECT

public:
    ExperimentWindow(ExperimentRunner& runner, QWidget* parent);

    ExperimentForm& form() { return *m_form; }

    void done(int result) override;

private:
    void addQuestions(QBoxLayout& layout);
    void addExports(QBoxLayout& layout);
    void showState();
    void showProgress(int progress);
    static QString answerFrom(const std::vector<ExperimentResult>& results);
    void showResults(const std::vector<ExperimentResult>& results);

    ExperimentRunner& m_runner;
    ExperimentForm* m_form = nullptr;
    QPushButton* m_run = nullptr;
    QProgressBar* m_progress = nullptr;
    QLabel* m_timeLeft = nullptr;
    QLabel* m_answer = nullptr;
    ExperimentCharts* m_charts = nullptr;
    QTableWidget* m_table = nullptr;
    QList<QPushButton*> m_exports;
};

} // namespace hexapawn
