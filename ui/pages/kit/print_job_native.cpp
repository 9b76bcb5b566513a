#include "core/base/refusal.h"
#include "ui/pages/kit/kit.h"
#include "ui/pages/kit/print_job.h"

#include <QPrinter>
#include <QPrinterInfo>

namespace hexapawn {

bool hasPrinter() {
    return !QPrinterInfo::availablePrinterNames().isEmpty();
}

void sendToPrinter(const Kit& kit, QPrinter& printer,
                   const std::function<void(const QString& refusal)>& done) {
    QString cause;
    try {
        printer.setFullPage(true);
        // Text as outlines, since a driver may drop a font that it cannot embed.
        printer.setFontEmbeddingEnabled(false);
        kit.print(printer);
    } catch (const Refusal& refusal) {
        cause = refusal.message();
    }
    done(cause);
}

} // namespace hexapawn
