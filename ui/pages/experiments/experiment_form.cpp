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

#include <bit>

namespace hexapawn {

ExperimentForm::ExperimentForm(QWidget* parent)
    : QWidget(parent), m_grid(new QGridLayout), m_controls(new QHBoxLayout) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    m_grid->setHorizontalSpacing(14);
    whole->addLayout(m_grid);
    whole->addLayout(m_controls);
    while (m_columns.size() < 4) {
        addColumn();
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
    showFields();
}

void ExperimentForm::addColumn() {
    auto* card = new QWidget(this);
    const auto& [whole, used, fields, opponent] = m_columns.emplace_back(Column{
        card,
        new QCheckBox(
            tr("Set-up %1").arg(SeriesNames::letterOf(static_cast<int>(m_columns.size()))), card),
        new SetupFields(card, Qt::Vertical), opponentField(card)});
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* field : std::initializer_list<QWidget*>{
             used, fields->game, fields->options, fields->side, fields->learner, fields->boxes,
             fields->rule, fields->rewards, opponent}) {
        layout->addWidget(field);
    }
    layout->addStretch();
    connect(fields, &SetupFields::changed, this, &ExperimentForm::showFields);
    connect(used, &QCheckBox::toggled, this, &ExperimentForm::showFields);
}

void ExperimentForm::fitInto(int width) {
    m_width = width;
    int widest = 0;
    for (const Column& column : m_columns) {
        column.card->layout()->invalidate();
        widest = std::max(widest, column.card->sizeHint().width() + m_grid->horizontalSpacing());
    }
    const int abreast = std::clamp(
        static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(0, width) / widest))), 1, 4);
    for (int index = 0; index < std::ssize(m_columns); ++index) {
        m_grid->removeWidget(m_columns[index].card);
        m_grid->addWidget(m_columns[index].card, index / abreast, index % abreast);
        m_grid->setColumnStretch(index, index < abreast ? 1 : 0);
    }
}

void ExperimentForm::addControl(QWidget* widget, int stretch) {
    m_controls->addWidget(widget, stretch);
}

void ExperimentForm::showFields() {
    // Columns are used from the left, so that a column's letter is also its letter in the results.
    bool isUsed = true;
    for (const auto& [card, used, fields, opponent] : m_columns) {
        used->setEnabled(isUsed && used != m_columns.front().used);
        isUsed = isUsed && used->isChecked();
        for (QWidget* field : std::initializer_list<QWidget*>{fields->game, fields->side,
                                                              fields->learner, opponent}) {
            field->setVisible(isUsed);
        }
        const Setup setup = fields->setup();
        fields->options->setVisible(isUsed && fields->hasOptions());
        fields->rule->setVisible(isUsed && !setup.hasDials());
        fields->boxes->setVisible(isUsed && !setup.hasDials() && setup.variant->hasSymmetries());
        fields->rewards->setVisible(isUsed && setup.rule.changesEveryBox());
    }
    fitInto(m_width);
}

std::vector<Experiment> ExperimentForm::experiments() const {
    std::vector<Experiment> chosen;
    for (const auto& [card, used, fields, opponent] : m_columns) {
        if (!opponent->isHidden()) {
            chosen.push_back({fields->setup(), static_cast<OpponentKind>(opponent->currentIndex()),
                              m_machines->value(), m_games->value(),
                              static_cast<std::uint64_t>(m_seed->value())});
        }
    }
    return chosen;
}

void ExperimentForm::copyEntriesOf(const ExperimentForm& that) {
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        m_columns[index].used->setChecked(that.m_columns[index].used->isChecked());
        m_columns[index].fields->setSetup(that.m_columns[index].fields->setup());
        m_columns[index].opponent->setCurrentIndex(that.m_columns[index].opponent->currentIndex());
    }
    for (const auto number :
         {&ExperimentForm::m_machines, &ExperimentForm::m_games, &ExperimentForm::m_seed}) {
        (this->*number)->setValue((that.*number)->value());
    }
    showFields();
}

void ExperimentForm::setExperiments(const std::vector<Experiment>& experiments) {
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        const Experiment shown =
            index < experiments.size() ? experiments[index] : experiments.front();
        m_columns[index].used->setChecked(index < experiments.size());
        m_columns[index].fields->setSetup(shown.setup);
        m_columns[index].opponent->setCurrentIndex(static_cast<int>(shown.opponent));
    }
    m_machines->setValue(experiments.front().machines);
    m_games->setValue(experiments.front().games);
    m_seed->setValue(static_cast<int>(experiments.front().seed));
    showFields();
}

} // namespace hexapawn
