#include "core/base/refusal.h"
#include "ui/pages/kit/kit.h"
#include "ui/pages/kit/print_job.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>

namespace hexapawn {

bool hasPrinter() {
    return !QPrinterInfo::availablePrinterNames().isEmpty();
}

void offerPageRange(QPrintDialog& dialog, int pageCount) {
    dialog.setMinMax(1, pageCount);
}

void sendToPrinter(const Kit& kit, QPrinter& printer,
                   const std::function<void(const QString& refusal)>& done) {
    QString cause;
    try {
        printer.setFullPage(true);
        // Text as outlines, since a driver may drop a font that it cannot embed.
        printer.setFontEmbeddingEnabled(false);
        // On Linux the dialog may have left the choosing to the server already.
        if (printer.printRange() == QPrinter::PageRange &&
            !serverOptionsOf(printer).contains(u"page-ranges")) {
            printPages(kit, printer, printer.pageRanges());
        } else {
            kit.print(printer);
        }
    } catch (const Refusal& refusal) {
        cause = refusal.message();
    }
    done(cause);
}

} // namespace hexapawn
