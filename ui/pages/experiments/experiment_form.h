#pragma once

#include "core/play/experiment.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QGridLayout;
class QSpinBox;

namespace hexapawn {

class SetupFields;

/// Up to four set-ups, each a column of fields, and the numbers that they share.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentForm(QWidget* parent);

    [[nodiscard]] std::vector<Experiment> experiments() const;
    /// They must share their numbers. The columns that they leave start as copies of the first.
    void setExperiments(const std::vector<Experiment>& experiments);
    /// Also those of the columns that are not in use.
    void copyEntriesOf(const ExperimentForm& that);
    /// Puts as many columns side by side as that width shows whole.
    void fitInto(int width);
    /// Puts a widget after the shared numbers.
    void addControl(QWidget* widget, int stretch = 0);

private:
    struct Column {
        QWidget* card;
        QCheckBox* used;
        SetupFields* fields;
        QComboBox* opponent;
    };

    void addColumn();
    void showFields();

    std::vector<Column> m_columns;
    QSpinBox* m_machines = nullptr;
    QSpinBox* m_games = nullptr;
    QSpinBox* m_seed = nullptr;
    QGridLayout* m_grid = nullptr;
    QBoxLayout* m_controls = nullptr;
    int m_width = 0;
};

} // namespace hexapawn
