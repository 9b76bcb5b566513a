#include "ui/pages/dialogs/exhibit_dialog.h"

#include "core/formats/link.h"
#include "ui/games/presentation.h"
#include "ui/look/views/fields.h"
#include "ui/look/words/names.h"
#include "ui/model/work/browser.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace hexapawn {

ExhibitDialog::ExhibitDialog(const SharedBrain& own, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Start the exhibit"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);

    auto* start = new QComboBox(this);
    start->addItem(tr("A new machine: %1").arg(wordsOf(own->setup()).gameName()));
    if (own->games() > 0) {
        start->addItem(tr("My machine, with %1").arg(Names::games(own->games())));
    }
    form->addRow(tr("Each &visitor gets:"), start);

    QList<QCheckBox*> games;
    for (const Family* family : catalog::families()) {
        const bool isOwn = family == &own->setup().variant->family();
        games << new QCheckBox(
            wordsOf(isOwn ? own->setup() : Setup{family->usual()}).gameName().replace(u'&', "&&"),
            this);
        games.last()->setChecked(true);
        games.last()->setEnabled(!isOwn);
        form->addRow(games.size() == 1 ? tr("Games to pick from:") : QString(), games.last());
    }

    QSpinBox* idle =
        numberField(tr("Seconds without a touch"), 1, Link::mostIdleSeconds,
                    static_cast<int>(ExhibitOptions().idleTime / std::chrono::seconds(1)), this);
    idle->setSuffix(u' ' + tr("seconds"));
    form->addRow(tr("&Waits for a touch:"), idle);
    auto* sound = new QCheckBox(tr("With s&ound"), this);
    form->addRow(QString(), sound);

    QLabel* wayOut = explanation(this);
    wayOut->setText(Browser::current() != nullptr
                        ? tr("Visitors cannot change your machine. To leave the exhibit, use the "
                             "browser's Back button.")
                        : tr("Visitors cannot change your machine. To leave the exhibit, press %1.")
                              .arg(keysToLeave().toString(QKeySequence::NativeText)));
    form->addRow(wayOut);
    QPushButton* cancel = cancelButton(*this);
    auto* go = new QPushButton(tr("&Start"), this);
    go->setDefault(true);
    form->addRow(rowOf({nullptr, cancel, go}));

    connect(go, &QPushButton::clicked, this, [=, this] {
        ExhibitOptions options{.brain = start->currentIndex() == 0
                                            ? std::make_shared<const Brain>(own->after(0))
                                            : own,
                               .generator = Generator(QRandomGenerator::system()->generate64()),
                               .idleTime = std::chrono::seconds(idle->value()),
                               .hasSound = sound->isChecked(),
                               .offered = {}};
        for (int index = 0; index < games.size(); ++index) {
            if (games[index]->isChecked()) {
                options.offered.push_back(catalog::families()[index]);
            }
        }
        accept();
        emit chosen(options);
    });
    fitToText(*this, 40);
}

} // namespace hexapawn
