#pragma once

#include "ui/model/work/experiment_runner.h"

#include <QScrollArea>

class QLabel;
class QProgressBar;
class QPushButton;
class QTableWidget;

namespace hexapawn {

class ExperimentCharts;
class ExperimentForm;

/// The form, the curves and the table of figures. It scrolls rather than cuts anything off.
class ExperimentDetails : public QScrollArea {
    Q_OBJECT

public:
    ExperimentDetails(ExperimentRunner& runner, QWidget* parent);

    ExperimentForm* const form;
    ExperimentCharts* const charts;

    void place(const QRect& rect, bool isNarrow);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addControls();
    void makeTable();
    void showState();
    void showProgress();
    void fillTable(const std::vector<ExperimentResult>& results);

    ExperimentRunner& m_runner;
    QPushButton* m_run = nullptr;
    QProgressBar* m_progress = nullptr;
    QLabel* m_timeLeft = nullptr;
    QLabel* m_answer = nullptr;
    QTableWidget* m_table = nullptr;
};

} // namespace hexapawn
