#include "ui/dialogs/new_machine_dialog.h"

#include "ui/games/presentation.h"
#include "ui/text/names.h"
#include "ui/text/rule_words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace hexapawn {

NewMachineDialog::NewMachineDialog(const Setup& current, QWidget* parent)
    : QDialog(parent), m_fields(new SetupFields(this)) {
    setWindowTitle(tr("New machine"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    const auto addRow = [&](const QString& label, QWidget* field, auto explain) {
        QLabel* line = explanation(this);
        form->addRow(label, field);
        form->addRow(QString(), line);
        connect(m_fields, &SetupFields::changed, this, [this, line, field, explain] {
            line->setText(explain(setup()));
            field->setAccessibleDescription(line->text());
        });
    };
    addRow(tr("&Rule:"), m_fields->rule,
           [](const Setup& chosen) { return RuleWords::explain(chosen.rule.kind()); });
    addRow(tr("Rewards:"), m_fields->rewards, [](const Setup&) {
        return tr("Beads for each arrow at the start, added for a win, and taken for a loss.");
    });
    addRow(tr("Bo&xes:"), m_fields->boxes,
           [](const Setup& chosen) { return wordsOf(chosen).explain(chosen.boxes); });
    addRow(tr("The machine &plays:"), m_fields->side,
           [](const Setup& chosen) { return Names::explain(chosen.side); });
    addRow(tr("&Board:"), m_fields->board,
           [](const Setup& chosen) { return wordsOf(chosen).phrase(Phrase::AboutVariants); });

    auto* summary = new QLabel(this);
    summary->setWordWrap(true);
    summary->setContentsMargins(0, 0, 0, 10);
    form->addRow(summary);
    connect(m_fields, &SetupFields::changed, this, [this, summary] {
        const BoxMap& map = BoxMap::of(setup());
        summary->setText((map.node(NodeId::Start).value != Value::Loss
                              ? tr("This machine has %1 boxes, and perfect play wins for its side.")
                              : tr("This machine has %1 boxes. Perfect play beats its side, so it "
                                   "can never become unbeatable."))
                             .arg(Names::number(map.boxCount())));
    });

    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults, this);
    buttons->addButton(tr("Build it"), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { m_fields->setSetup({}); });
    connect(m_fields, &SetupFields::changed, this, [this] { fitToText(*this, 56); });
    m_fields->setSetup(current);
}

} // namespace hexapawn
