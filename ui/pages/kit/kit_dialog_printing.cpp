// What the kit's dialog does with a printer. A build without Qt Print Support leaves it out.

#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/kit/kit_dialog.h"
#include "ui/pages/kit/kit_preview.h"
#include "ui/pages/kit/print_job.h"
#include "ui/pages/kit/server_call.h"

#include <QLabel>
#include <QPointer>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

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

} // namespace hexapawn
