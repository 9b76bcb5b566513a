#include "ui/pages/dialogs/train_dialog.h"

#include "ui/look/views/fields.h"
#include "ui/look/words/names.h"
#include "ui/look/words/scene_captions.h"
#include "ui/pages/dialogs/emptying_warning.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace hexapawn {

QString TrainDialog::whyNotUntilUnbeatable(const Brain& brain, bool teaches) {
    if (brain.isUnbeatable()) {
        return tr("It is unbeatable already.");
    }
    return teaches ? SceneCaptions::whyNeverUnbeatable(unbeatabilityOf(brain.learner()))
                   : tr("Learning is paused, so these games will teach it nothing.");
}

TrainDialog::TrainDialog(const Brain& brain, const TrainingPlan& suggestion, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Train the machine"));
    QComboBox* opponent = opponentField(this);
    QLabel* aboutOpponent = explanation(this);
    auto* warning = new EmptyingWarning(brain, this);
    connect(warning, &EmptyingWarning::saferMachineChosen, this, [this](const Setup& setup) {
        reject();
        emit saferMachineChosen(setup);
    });
    const auto explainOpponent = [=] {
        const auto kind = static_cast<OpponentKind>(opponent->currentIndex());
        aboutOpponent->setText(Names::explain(kind));
        warning->check(kind);
    };
    opponent->setCurrentIndex(static_cast<int>(suggestion.opponent));
    connect(opponent, &QComboBox::currentIndexChanged, this, explainOpponent);
    explainOpponent();

    auto* untilUnbeatable = new QRadioButton(tr("&Until it is unbeatable"), this);
    auto* counted = new QRadioButton(tr("This many &games:"), this);
    QSpinBox* games = numberField(tr("Number of games"), 1, Brain::maxGames - brain.games(),
                                  suggestion.games.value_or(20), this);
    QLabel* aboutLength = explanation(this);
    aboutLength->setText(whyNotUntilUnbeatable(brain, suggestion.teaches));
    untilUnbeatable->setEnabled(aboutLength->text().isEmpty());
    if (untilUnbeatable->isEnabled() && brain.setup().hasDials()) {
        aboutLength->setText(tr(
            "Dials may never be unbeatable. Training then stops at the limit of 100,000 games."));
    }
    (untilUnbeatable->isEnabled() && !suggestion.games ? untilUnbeatable : counted)
        ->setChecked(true);
    connect(games, &QSpinBox::valueChanged, counted, [=] { counted->setChecked(true); });

    const auto startButton = [&](const QString& text, Showing showing) {
        auto* button = new QPushButton(text, this);
        button->setDefault(showing == Showing::EveryGame);
        connect(button, &QPushButton::clicked, this, [=, this] {
            accept();
            emit chosen({static_cast<OpponentKind>(opponent->currentIndex()),
                         counted->isChecked() ? std::optional(games->value()) : std::nullopt,
                         suggestion.teaches},
                        showing);
        });
        return button;
    };

    auto* count = new QHBoxLayout;
    count->addWidget(counted);
    count->addWidget(games, 1);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->addRow(tr("&Opponent:"), opponent);
    form->addRow(QString(), aboutOpponent);
    form->addRow(warning);
    form->addRow(tr("How long:"), untilUnbeatable);
    form->addRow(QString(), count);
    form->addRow(QString(), aboutLength);
    form->addRow(rowOf({nullptr, cancelButton(*this),
                        startButton(tr("&Result at once"), Showing::ResultOnly),
                        startButton(tr("&Watch"), Showing::EveryGame)}));
    connect(warning, &EmptyingWarning::changed, this, [this] { fitToText(*this, 42); });
    fitToText(*this, 42);
}

} // namespace hexapawn
