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

ExperimentForm::ExperimentForm(QWidget* parent)
    : QWidget(parent), m_grid(new QGridLayout), m_controls(new QHBoxLayout) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    m_grid->setVerticalSpacing(4);
    whole->addLayout(m_grid);
    whole->addLayout(m_controls);
    for (const QString& heading : {tr("Game"), QString(), tr("Side"), tr("Boxes"), tr("Rule"),
                                   tr("Start, win, draw, loss"), tr("Opponent")}) {
        m_headings << new QLabel(heading, this);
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
        connect(row.fields, &SetupFields::changed, this, [this, index] { placeRow(index); });
        connect(row.used, &QCheckBox::toggled, this, &ExperimentForm::enableRows);
        m_rows.push_back(row);
    }

    const auto addNumber = [&](const QString& name, int least, int most) {
        QSpinBox* field = numberField(name, least, most, 1, this);
        field->setGroupSeparatorShown(true);
        auto* label = new QLabel(name, this);
        label->setBuddy(field);
        m_controls->addLayout(rowOf({label, field}));
        return field;
    };
    m_machines = addNumber(tr("Machines"), 1, Experiment::maxMachines);
    m_games = addNumber(tr("Games each"), 1, Brain::maxGames);
    m_seed = addNumber(tr("Seed"), 0, std::numeric_limits<int>::max());
    m_seed->setGroupSeparatorShown(false);
    m_controls->setSpacing(8);
    setNarrow(false);
    setExperiments({{.machines = 10'000, .games = 300}});
}

void ExperimentForm::setNarrow(bool isNarrow) {
    m_isNarrow = isNarrow;
    for (int column = 1; column <= m_headings.size(); ++column) {
        QLabel* heading = m_headings[column - 1];
        m_grid->removeWidget(heading);
        m_grid->addWidget(heading, 0, column);
        heading->setVisible(!isNarrow);
        m_grid->setColumnStretch(column, column == 6 || (isNarrow && column > 2) ? 0 : 1);
    }
    enableRows();
}

void ExperimentForm::placeRow(int index) {
    constexpr int linesOfARow = 5;
    const auto& [used, fields, opponent] = m_rows[index];
    const auto put = [&](QWidget* widget, const QRect& inTable, const QRect& inBlock) {
        const QRect& cells = m_isNarrow ? inBlock : inTable;
        m_grid->removeWidget(widget);
        m_grid->addWidget(widget, 1 + (linesOfARow * index) + cells.y(), cells.x(), 1,
                          cells.width());
    };
    // Several options cannot be read in one cell, and get a line of their own.
    const bool hasOwnLine = fields->setup().variant->family().options.size() > 1;
    put(used, {0, 0, 1, 1}, {0, 0, 1, 1});
    put(fields->game, {1, 0, 1, 1}, {1, 0, 1, 1});
    put(fields->options, hasOwnLine ? QRect(1, 1, 3, 1) : QRect(2, 0, 1, 1), {1, 1, 2, 1});
    put(fields->side, {3, 0, 1, 1}, {2, 0, 1, 1});
    put(fields->boxes, {4, 0, 1, 1}, {1, 2, 1, 1});
    put(fields->rule, {5, 0, 1, 1}, {2, 2, 1, 1});
    put(fields->rewards, {6, 0, 1, 1}, {1, 3, 2, 1});
    put(opponent, {7, 0, 1, 1}, {1, 4, 2, 1});
    // A phone has no room for fields that are not in use.
    for (QWidget* field :
         std::initializer_list<QWidget*>{fields->game, fields->options, fields->rule, fields->boxes,
                                         fields->side, fields->rewards, opponent}) {
        field->setVisible(!m_isNarrow || field->isEnabledTo(this));
    }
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
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        placeRow(index);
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
