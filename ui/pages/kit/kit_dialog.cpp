#include "ui/pages/kit/kit_dialog.h"

#include "core/base/refusal.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/views/fields.h"
#include "ui/pages/dialogs/export.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/kit/kit_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace hexapawn {

KitDialog::KitDialog(Machine machine, QString robot, Purpose purpose, QWidget* parent)
    : QDialog(parent), m_machine(std::move(machine)), m_robot(std::move(robot)),
      m_beads(new QComboBox(this)), m_boxes(new QComboBox(this)), m_paper(new QComboBox(this)),
      m_width(numberField(tr("Label width"), KitOptions::smallestLabel.width(),
                          KitOptions::largestLabel.width(), KitOptions().label.width(), this)),
      m_height(numberField(tr("Label height"), KitOptions::smallestLabel.height(),
                           KitOptions::largestLabel.height(), KitOptions().label.height(), this)),
      m_lineArt(new QCheckBox(tr("&Line art, for a photocopier"), this)),
      m_key(new QCheckBox(tr("With the teacher's &key"), this)), m_preview(new KitPreview(this)),
      m_waiting(new QLabel(this)) {
    setWindowTitle(tr("The kit for real matchboxes"));
    m_beads->addItems({tr("A new machine"), tr("As the brain now stands")});
    m_boxes->addItems({tr("Matchboxes and flat cards"), tr("Flat cards only")});
    m_key->setChecked(true);
    m_paper->addItem(QStringLiteral("A4"), QPageSize::A4);
    m_paper->addItem(QStringLiteral("Letter"), QPageSize::Letter);
    m_paper->setCurrentIndex(m_paper->findData(localPaper()));

    auto* form = new QFormLayout;
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(tr("&Beads:"), m_beads);
    form->addRow(tr("&For:"), m_boxes);
    form->addRow(tr("P&aper:"), m_paper);
    form->addRow(tr("Label &width:"), m_width);
    form->addRow(tr("Label &height:"), m_height);
    form->addRow(m_lineArt);
    form->addRow(m_key);
    auto* side = new QVBoxLayout;
    side->addLayout(form);
    side->addStretch();
    m_waiting->setWordWrap(true);
    side->addWidget(m_waiting);
    const auto addButton = [&](const QString& text, auto act, bool isDefault) {
        auto* button = new QPushButton(text, this);
        button->setDefault(isDefault);
        side->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
#ifdef QT_PRINTSUPPORT_LIB
    m_print = addButton(
        tr("&Print…"), [this] { withPrinters([this] { choosePrinter(); }); },
        purpose == Purpose::Print);
#endif
    addButton(tr("&Export as PDF…"), &KitDialog::exportPdf,
              purpose == Purpose::Export || m_print == nullptr);
    addButton(tr("Close"), &QDialog::reject, false);

    const auto refresh = [this] {
        m_width->setEnabled(options().hasMatchboxes);
        m_height->setEnabled(options().hasMatchboxes);
        m_preview->display(kit());
    };
    for (QCheckBox* field : {m_lineArt, m_key}) {
        connect(field, &QCheckBox::toggled, this, refresh);
    }
    refresh();
    for (QComboBox* field : {m_beads, m_boxes, m_paper}) {
        connect(field, &QComboBox::currentIndexChanged, this, refresh);
    }
    for (QSpinBox* field : {m_width, m_height}) {
        field->setSuffix(QStringLiteral(" mm"));
        connect(field, &QSpinBox::valueChanged, this, refresh);
    }

    auto* layout = new QHBoxLayout(this);
    m_preview->setMinimumSize(QSize(18, 16) * emOf(font()));
    layout->addWidget(m_preview, 1);
    layout->addLayout(side);
    resize(QSize(900, 900).boundedTo(parent->size() - QSize(20, 60)));
}

KitOptions KitDialog::options() const {
    return {static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()),
            {m_width->value(), m_height->value()},
            m_lineArt->isChecked(),
            m_boxes->currentIndex() == 0,
            m_key->isChecked()};
}

Kit KitDialog::kit() const {
    return {m_beads->currentIndex() == 0 ? Machine(m_machine.setup()) : m_machine, options(),
            m_robot};
}

void KitDialog::exportPdf() {
    Prompts::saveFile(this, tr("Export the kit"), {tr("PDF documents"), "pdf"},
                      tr("hexapawn-kit") + ".pdf", [this](const QString& path) {
                          Export::write(parentWidget(), path, Kit::pdfOf(kit()),
                                        Job::Place::MainThread);
                          accept();
                      });
}

} // namespace hexapawn
