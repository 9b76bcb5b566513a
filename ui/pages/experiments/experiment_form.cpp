#include "ui/pages/experiments/experiment_form.h"

#include "core/machine/brain.h"
#include "ui/look/views/fields.h"
#include "ui/pages/dialogs/setup_fields.h"
#include "ui/pages/experiments/series_names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace hexapawn {

ExperimentForm::ExperimentForm(QWidget* parent) : QWidget(parent), m_controls(new QHBoxLayout) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    const QStringList headings{{},
                               tr("Game"),
                               {},
                               tr("Side"),
                               tr("Boxes"),
                               tr("Rule"),
                               tr("Start, win, draw, loss"),
                               tr("Opponent")};
    for (int column = 1; column < headings.size(); ++column) {
        grid->addWidget(new QLabel(headings[column], this), 0, column);
        grid->setColumnStretch(column, column == 6 ? 0 : 1);
    }
    for (int index = 0; index < 4; ++index) {
        const Row row{new QCheckBox(SeriesNames::letterOf(index), this), new SetupFields(this),
                      opponentField(this)};
        row.fields->keepRewardsInColumns();
        row.used->setAccessibleName(tr("Set-up %1").arg(row.used->text()));
        for (QComboBox* field : {row.fields->game, row.fields->side, row.fields->boxes,
                                 row.fields->rule, row.opponent}) {
            squeezable(field);
        }
        int column = 0;
        for (QWidget* widget : std::initializer_list<QWidget*>{
                 row.used, row.fields->game, row.fields->options, row.fields->side,
                 row.fields->boxes, row.fields->rule, row.fields->rewards, row.opponent}) {
            grid->addWidget(widget, (2 * index) + 1, column++);
        }
        // Several options cannot be read in one cell, and get a line of their own.
        connect(row.fields, &SetupFields::changed, this, [grid, index, fields = row.fields] {
            const int below = fields->setup().variant->family().options.size() > 1 ? 1 : 0;
            grid->removeWidget(fields->options);
            grid->addWidget(fields->options, (2 * index) + 1 + below, 2 - below, 1,
                            1 + (2 * below));
        });
        connect(row.used, &QCheckBox::toggled, this, &ExperimentForm::enableRows);
        m_rows.push_back(row);
    }

    const auto addNumber = [&](const QString& name, int least, int most) {
        QSpinBox* field = numberField(name, least, most, 1, this);
        field->setGroupSeparatorShown(true);
        auto* label = new QLabel(name, this);
        label->setBuddy(field);
        m_controls->addWidget(label);
        m_controls->addWidget(field);
        m_controls->addSpacing(8);
        return field;
    };
    m_machines = addNumber(tr("Machines"), 1, Experiment::maxMachines);
    m_games = addNumber(tr("Games each"), 1, Brain::maxGames);
    m_seed = addNumber(tr("Seed"), 0, std::numeric_limits<int>::max());
    m_seed->setGroupSeparatorShown(false);
    m_controls->setSpacing(8);
    m_controls->setContentsMargins(0, 6, 0, 0);
    grid->addLayout(m_controls, grid->rowCount() + 1, 0, 1, -1);
    setExperiments({{.machines = 10'000, .games = 300}});
}

void ExperimentForm::addControl(QWidget* widget, int stretch) {
    m_controls->addWidget(widget, stretch);
}

void ExperimentForm::enableRows() {
    // Rows are used from the top, so that a row's letter is also its letter in the results.
    bool isAvailable = true;
    for (const auto& [used, fields, opponent] : m_rows) {
        used->setEnabled(isAvailable && used != m_rows.front().used);
        isAvailable = isAvailable && used->isChecked();
        for (QWidget* field :
             std::initializer_list<QWidget*>{fields->game, fields->options, fields->rule,
                                             fields->boxes, fields->side, opponent}) {
            field->setEnabled(isAvailable);
        }
        fields->rewards->setEnabled(isAvailable && fields->setup().rule.changesEveryBox());
    }
}

std::vector<Experiment> ExperimentForm::experiments() const {
    std::vector<Experiment> chosen;
    for (const auto& [used, fields, opponent] : m_rows) {
        if (opponent->isEnabled()) {
            chosen.push_back({fields->setup(), static_cast<OpponentKind>(opponent->currentIndex()),
                              m_machines->value(), m_games->value(),
                              static_cast<std::uint64_t>(m_seed->value())});
        }
    }
    return chosen;
}

void ExperimentForm::copyEntriesOf(const ExperimentForm& that) {
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        m_rows[index].used->setChecked(that.m_rows[index].used->isChecked());
        m_rows[index].fields->setSetup(that.m_rows[index].fields->setup());
        m_rows[index].opponent->setCurrentIndex(that.m_rows[index].opponent->currentIndex());
    }
    for (const auto number :
         {&ExperimentForm::m_machines, &ExperimentForm::m_games, &ExperimentForm::m_seed}) {
        (this->*number)->setValue((that.*number)->value());
    }
    enableRows();
}

void ExperimentForm::setExperiments(const std::vector<Experiment>& experiments) {
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Experiment shown = index < experiments.size() ? experiments[index] : Experiment();
        m_rows[index].used->setChecked(index < experiments.size());
        m_rows[index].fields->setSetup(shown.setup);
        m_rows[index].opponent->setCurrentIndex(static_cast<int>(shown.opponent));
    }
    m_machines->setValue(experiments.front().machines);
    m_games->setValue(experiments.front().games);
    enableRows();
}

} // namespace hexapawn
