#include "ui/pages/dialogs/emptying_warning.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/views/fields.h"
#include "ui/look/words/names.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace hexapawn {
namespace {

/// The middle one, to two digits, since a few runs tell no more.
int roughMedian(const std::vector<int>& sorted) {
    const int median = sorted[sorted.size() / 2];
    const auto unit =
        static_cast<int>(std::pow(10, std::max(0.0, std::floor(std::log10(median + 1)) - 1)));
    return (median + (unit / 2)) / unit * unit;
}

} // namespace

EmptyingWarning::EmptyingWarning(Brain brain, QWidget* parent)
    : QWidget(parent), m_brain(std::move(brain)), m_risk(new QLabel(this)),
      m_remedy(new QLabel(this)) {
    QFont bold;
    bold.setBold(true);
    m_risk->setFont(bold);
    QPushButton* safer = plainButton(tr("&Keep the last bead instead"), this);
    connect(safer, &QPushButton::clicked, this, [this] { emit saferMachineChosen(saferSetup()); });
    auto* layout = new QVBoxLayout(this);
    for (QLabel* label : {m_risk, m_remedy}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addLayout(rowOf({safer, nullptr}));
}

Setup EmptyingWarning::saferSetup() const {
    Setup setup = m_brain.setup();
    setup.rule = {};
    return setup;
}

void EmptyingWarning::check(OpponentKind opponent) {
    constexpr int trialRuns = 20;
    constexpr int runsToAProof = 9;
    constexpr int trialGames = 1000;
    m_job.cancel();
    m_risk->setText(
        tr("So strong an opponent can empty the first box. Then the machine can play no more."));
    m_remedy->setText(tr("A new machine that keeps each box's last bead never runs empty."));
    const bool isAtRisk =
        m_brain.setup().rule.changesEveryBox() && opponent != OpponentKind::Random;
    setVisible(isAtRisk);
    emit changed();
    if (!isAtRisk) {
        return;
    }
    m_job.add(Trial::of(m_brain, {opponent, trialGames}, trialRuns),
              [this](const Trial& trial) { showTrial(trial); });
    m_job.add(Trial::of(Brain(saferSetup()), {}, runsToAProof), [this](const Trial& trial) {
        if (!trial.provedAfter.empty()) {
            m_remedy->setText(m_remedy->text() + u' ' +
                              tr("The coach makes that machine unbeatable in about %Ln game(s).",
                                 nullptr, roughMedian(trial.provedAfter)));
            emit changed();
        }
    });
}

void EmptyingWarning::showTrial(const Trial& trial) {
    if (trial.emptiedAfter.empty()) {
        hide();
    } else {
        m_risk->setText(tr("This opponent emptied the first box in %1 of %2 trial runs, after "
                           "about %Ln game(s). "
                           "Then the machine can play no more.",
                           nullptr, roughMedian(trial.emptiedAfter))
                            .arg(trial.emptiedAfter.size())
                            .arg(trial.runs));
    }
    emit changed();
}

void EmptyingWarning::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    fillRounded(painter, shrunk(rect(), 1), 8, Theme::current().goldCard,
                QPen(Theme::current().bad, 1.5));
}

} // namespace hexapawn
