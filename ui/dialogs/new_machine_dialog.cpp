#include "ui/dialogs/new_machine_dialog.h"

#include "ui/games/presentation.h"
#include "ui/paint/film_strip.h"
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
    addRow(tr("&Board:"), m_fields->board,
           [](const Setup& chosen) { return wordsOf(chosen).phrase(Phrase::AboutVariants); });
    addRow(tr("The &machine:"), m_fields->side,
           [](const Setup& chosen) { return Names::explain(chosen.side); });
    addRow(tr("Bo&xes:"), m_fields->boxes,
           [](const Setup& chosen) { return wordsOf(chosen).explain(chosen.boxes); });
    addRow(tr("How it &learns:"), m_fields->rule,
           [](const Setup& chosen) { return RuleWords::explain(chosen.rule.kind()); });
    addRow(tr("Rewards:"), m_fields->rewards, [](const Setup&) {
        return tr("Beads for each arrow at the start, added for a win, and taken for a loss.");
    });

    auto* picture = new QLabel(this);
    auto* summary = new QLabel(this);
    summary->setWordWrap(true);
    summary->setContentsMargins(0, 0, 0, 10);
    form->addRow(picture, summary);
    connect(m_fields, &SetupFields::changed, this, [this, picture, summary] {
        picture->setPixmap(pixmapOf(QSizeF(6, 6) * emOf(font()), devicePixelRatio(),
                                    [&](QPainter& painter, const QRectF& rect) {
                                        paintFramedDiagram(painter, rect, artOf(setup()),
                                                           {PositionId::Start, other(setup().side)},
                                                           Theme::current());
                                    }));
        const BoxMap& map = BoxMap::of(setup());
        summary->setText(
            (map.node(NodeId::Start).value != Value::Loss
                 ? tr("This machine has %1 boxes. You can teach it until it cannot be beaten.")
                 : tr("This machine has %1 boxes. On this side it can get better, but never "
                      "unbeatable."))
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
