#include "ui/pages/kit/kit_dialog.h"

#include "core/base/refusal.h"
#include "ui/look/views/fields.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/kit/kit_preview.h"
#include "ui/pages/kit/print_job.h"
#include "ui/pages/kit/server_call.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPointer>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>

namespace hexapawn {
namespace {

/// Qt's own dialog asks the print server again when it is accepted, so that waits for `gate`.
class GatedPrintDialog : public QPrintDialog {
public:
    using Gate = std::function<void(const std::function<void()>& next)>;

    GatedPrintDialog(QPrinter* printer, Gate gate, QWidget* parent)
        : QPrintDialog(printer, parent), m_gate(std::move(gate)) {}

    void accept() override {
        if (printer()->outputFormat() == QPrinter::PdfFormat) {
            QPrintDialog::accept();
            return;
        }
        m_gate([self = QPointer(this)] {
            if (self && self->isVisible()) {
                self->QPrintDialog::accept();
            }
        });
    }

private:
    Gate m_gate;
};

} // namespace

KitDialog::KitDialog(Machine machine, QString robot, Purpose purpose, QWidget* parent)
    : QDialog(parent), m_machine(std::move(machine)), m_robot(std::move(robot)),
      m_beads(new QComboBox(this)), m_paper(new QComboBox(this)),
      m_width(numberField(tr("Label width"), KitOptions::smallestLabel.width(),
                          KitOptions::largestLabel.width(), KitOptions().label.width(), this)),
      m_height(numberField(tr("Label height"), KitOptions::smallestLabel.height(),
                           KitOptions::largestLabel.height(), KitOptions().label.height(), this)),
      m_preview(new KitPreview(this)), m_waiting(new QLabel(this)) {
    setWindowTitle(tr("The kit for real matchboxes"));
    m_beads->addItems({tr("A new machine"), tr("As the brain now stands")});
    m_paper->addItem(QStringLiteral("A4"), QPageSize::A4);
    m_paper->addItem(QStringLiteral("Letter"), QPageSize::Letter);
    m_paper->setCurrentIndex(m_paper->findData(localPaper()));

    auto* form = new QFormLayout;
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(tr("&Beads:"), m_beads);
    form->addRow(tr("P&aper:"), m_paper);
    form->addRow(tr("Label &width:"), m_width);
    form->addRow(tr("Label &height:"), m_height);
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
    m_print = addButton(
        tr("&Print…"), [this] { withPrinters([this] { choosePrinter(); }); },
        purpose == Purpose::Print);
    addButton(tr("&Export as PDF…"), &KitDialog::exportPdf, purpose == Purpose::Export);
    addButton(tr("Close"), &QDialog::reject, false);

    const auto refresh = [this] { m_preview->display(kit()); };
    refresh();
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

KitOptions KitDialog::options() const {
    return {static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()),
            {m_width->value(), m_height->value()}};
}

Kit KitDialog::kit() const {
    return {m_beads->currentIndex() == 0 ? Machine(m_machine.setup()) : m_machine, options(),
            m_robot};
}

void KitDialog::setWaiting(bool isWaiting) {
    m_waiting->setText(isWaiting ? tr("Waiting for the printer…") : QString());
    m_print->setEnabled(!isWaiting);
}

// QPrinter and its dialog wait for the print server, so a worker first sees that it answers.
void KitDialog::withPrinters(const std::function<void()>& next) {
    setWaiting(true);
    callPrintServer<bool>(hasPrinter, [self = QPointer(this), next](bool found) {
        if (!self) {
            return;
        }
        self->setWaiting(false);
        if (!found) {
            // Without a printer, Qt opens no dialog at all on Windows and macOS.
            Prompts::warn(self, tr("No printer was found. You can export the kit as a PDF, "
                                   "and print that elsewhere."));
        } else {
            next();
        }
    });
}

void KitDialog::choosePrinter() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(windowTitle());
    printer->setFullPage(true);
    printer->setPageSize(QPageSize(options().paper));
    printer->setDuplex(QPrinter::DuplexNone); // The pages are cut up.
    // Without some range to begin with, Qt's dialog refuses whatever pages are typed.
    printer->setFromTo(1, m_preview->pageCount());
    auto* dialog =
        new GatedPrintDialog(printer.get(), [this](const auto& next) { withPrinters(next); }, this);
    offerPageRange(*dialog, m_preview->pageCount());
    connect(dialog, &QDialog::accepted, this, [this, printer] { print(*printer); });
    Prompts::open(dialog);
}

void KitDialog::print(QPrinter& printer) {
    // A file's name does not tell: Windows gives "FILE:" when its driver is to ask for one.
    if (printer.outputFormat() == QPrinter::PdfFormat) {
        Prompts::attemptWrite(this, printer.outputFileName(),
                              [this](const QString& path) { kit().savePdf(path); });
        return;
    }
    setWaiting(true);
    // The answer may come after this dialog has been closed.
    sendToPrinter(kit(), printer,
                  [self = QPointer(this), window = QPointer(parentWidget())](const QString& cause) {
                      if (self) {
                          self->setWaiting(false);
                      }
                      if (!cause.isEmpty()) {
                          Prompts::attempt(self ? self.data() : window.data(),
                                           tr("The kit could not be printed."),
                                           [&] { throw Refusal(cause); });
                      }
                  });
}

void KitDialog::exportPdf() {
    Prompts::saveFile(this, tr("Export the kit"), {tr("PDF documents"), "pdf"},
                      tr("hexapawn-kit") + ".pdf", [this](const QString& path) {
                          kit().savePdf(path);
                          accept();
                      });
}

} // namespace hexapawn
