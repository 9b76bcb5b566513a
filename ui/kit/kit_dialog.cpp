#include "ui/kit/kit_dialog.h"

#include "ui/dialogs/fields.h"
#include "ui/dialogs/prompts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QPushButton>
#include <QSpinBox>

namespace hexapawn {

KitDialog::KitDialog(Machine machine, Purpose purpose, QWidget* parent)
    : QDialog(parent), m_machine(std::move(machine)), m_beads(new QComboBox(this)),
      m_paper(new QComboBox(this)),
      m_width(numberField(tr("Label width"), KitOptions::smallestLabel.width(),
                          KitOptions::largestLabel.width(), KitOptions().label.width(), this)),
      m_height(numberField(tr("Label height"), KitOptions::smallestLabel.height(),
                           KitOptions::largestLabel.height(), KitOptions().label.height(), this)) {
    setWindowTitle(tr("The kit for real matchboxes"));
    m_beads->addItems({tr("A new machine"), tr("As the brain now stands")});
    m_paper->addItem(QStringLiteral("A4"), QPageSize::A4);
    m_paper->addItem(QStringLiteral("Letter"), QPageSize::Letter);
    m_paper->setCurrentIndex(m_paper->findData(KitOptions::localPaper()));

    auto* form = new QFormLayout;
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(tr("&Beads:"), m_beads);
    form->addRow(tr("P&aper:"), m_paper);
    form->addRow(tr("Label &width:"), m_width);
    form->addRow(tr("Label &height:"), m_height);
    auto* side = new QVBoxLayout;
    side->addLayout(form);
    side->addStretch();
    const auto addButton = [&](const QString& text, auto act, bool isDefault) {
        auto* button = new QPushButton(text, this);
        button->setDefault(isDefault);
        side->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
    };
    addButton(tr("&Print…"), &KitDialog::print, purpose == Purpose::Print);
    addButton(tr("&Export as PDF…"), &KitDialog::exportPdf, purpose == Purpose::Export);
    addButton(tr("Close"), &QDialog::reject, false);

    m_previewPrinter.setOutputFormat(QPrinter::PdfFormat);
    prepare(m_previewPrinter);
    m_preview = new QPrintPreviewWidget(&m_previewPrinter, this);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->fitToWidth();
    connect(m_preview, &QPrintPreviewWidget::paintRequested, this,
            [this](QPrinter* printer) { kit().print(*printer); });
    const auto refresh = [this] {
        prepare(m_previewPrinter);
        m_preview->updatePreview();
    };
    for (QComboBox* field : {m_beads, m_paper}) {
        connect(field, &QComboBox::currentIndexChanged, this, refresh);
    }
    for (QSpinBox* field : {m_width, m_height}) {
        field->setSuffix(QStringLiteral(" mm"));
        connect(field, &QSpinBox::valueChanged, this, refresh);
    }

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_preview, 1);
    layout->addLayout(side);
    resize(QSize(900, 900).boundedTo(parent->size() * 0.95));
}

KitDialog::~KitDialog() {
    delete m_preview; // Before the printer that it points to.
}

KitOptions KitDialog::options() const {
    return {static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()),
            {m_width->value(), m_height->value()}};
}

Kit KitDialog::kit() const {
    return {m_beads->currentIndex() == 0 ? Machine(m_machine.setup()) : m_machine, options()};
}

void KitDialog::prepare(QPrinter& printer) const {
    printer.setDocName(windowTitle());
    printer.setFullPage(true);
    printer.setPageSize(QPageSize(options().paper));
}

void KitDialog::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    prepare(*printer);
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [this, printer] {
        if (const QString file = printer->outputFileName(); !file.isEmpty()) {
            Prompts::attemptWrite(this, file, [this](const QString& path) { kit().savePdf(path); });
            return;
        }
        printer->setFullPage(true);
        Prompts::attempt(this, tr("The kit could not be printed."), [&] { kit().print(*printer); });
    });
    Prompts::open(dialog);
}

void KitDialog::exportPdf() {
    Prompts::saveFile(this, tr("Export the kit"), {tr("PDF documents"), "pdf"},
                      tr("hexapawn-kit") + ".pdf", [this](const QString& path) {
                          kit().savePdf(path);
                          accept();
                      });
}

} // namespace hexapawn
