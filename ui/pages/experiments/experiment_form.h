#pragma once

#include "core/play/experiment.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QSpinBox;

namespace hexapawn {

class SetupFields;

/// Up to four set-ups, one a row, and the numbers that they share.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentForm(QWidget* parent);

    [[nodiscard]] std::vector<Experiment> experiments() const;
    /// They must share their numbers. The seed stays as the user has set it.
    void setExperiments(const std::vector<Experiment>& experiments);
    /// Also those of the rows that are not in use.
    void copyEntriesOf(const ExperimentForm& that);
    /// Each set-up is then a block, and not a row.
    void setNarrow(bool isNarrow);
    /// Puts a widget after the shared numbers.
    void addControl(QWidget* widget, int stretch = 0);

private:
    struct Row {
        QCheckBox* used;
        SetupFields* fields;
        QComboBox* opponent;
    };

    void enableRows();
    void placeRow(int index);

    std::vector<Row> m_rows;
    QSpinBox* m_machines = nullptr;
    QSpinBox* m_games = nullptr;
    QSpinBox* m_seed = nullptr;
    bool m_isNarrow = false;
    QList<QLabel*> m_headings;
    QGridLayout* m_grid = nullptr;
    QBoxLayout* m_controls = nullptr;
};

} // namespace hexapawn
