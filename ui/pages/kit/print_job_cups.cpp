// Qt's own engine waits for CUPS in the window's thread, and drops its answer.

#include "ui/pages/kit/kit.h"
#include "ui/pages/kit/print_job.h"
#include "ui/pages/kit/server_call.h"

#include <QPrintDialog>
#include <QPrinter>

#include <cups/cups.h>

namespace hexapawn {
namespace {

struct CupsJob {
    QByteArray queue;
    QByteArray title;
    /// Names and values in turn.
    QStringList options;
    QByteArray pdf;
};

struct CupsAnswer {
    bool wantsPassword = false;
    QString refusal{};
};

QString sidesOf(QPrinter::DuplexMode mode) {
    if (mode == QPrinter::DuplexNone) {
        return CUPS_SIDES_ONE_SIDED;
    }
    return mode == QPrinter::DuplexShortSide ? CUPS_SIDES_TWO_SIDED_LANDSCAPE
                                             : CUPS_SIDES_TWO_SIDED_PORTRAIT;
}

QStringList cupsOptionsOf(const Kit& kit, const QPrinter& printer) {
    QStringList options = serverOptionsOf(printer);
    // Not the printer's paper, which the dialog resets to the queue's default.
    options << CUPS_MEDIA << QPageSize::key(kit.paper());
    options << "print-scaling" << "none";
    options << CUPS_SIDES << sidesOf(printer.duplex());
    options << CUPS_COPIES << QString::number(printer.copyCount());
    options << "Collate" << (printer.collateCopies() ? "True" : "False");
    if (printer.pageOrder() == QPrinter::LastPageFirst) {
        options << "outputorder" << "reverse";
    }
    return options;
}

/// For this thread only, which would otherwise ask at the terminal.
void askForNoPassword() {
    cupsSetPasswordCB2([](auto...) -> const char* { return nullptr; }, nullptr);
}

CupsAnswer lastCupsRefusal() {
    return {cupsLastError() == IPP_STATUS_ERROR_CUPS_AUTHENTICATION_CANCELED ||
                cupsLastError() == IPP_STATUS_ERROR_NOT_AUTHENTICATED,
            QString::fromUtf8(cupsLastErrorString())};
}

CupsAnswer submit(const CupsJob& job) {
    cups_option_t* options = nullptr;
    int count = 0;
    for (qsizetype index = 0; index + 1 < job.options.size(); index += 2) {
        count = cupsAddOption(qUtf8Printable(job.options[index]),
                              qUtf8Printable(job.options[index + 1]), count, &options);
    }
    const char* queue = job.queue.constData();
    const int id = cupsCreateJob(CUPS_HTTP_DEFAULT, queue, job.title.constData(), count, options);
    cupsFreeOptions(count, options);
    if (id == 0) {
        return lastCupsRefusal();
    }
    if (cupsStartDocument(CUPS_HTTP_DEFAULT, queue, id, job.title.constData(), CUPS_FORMAT_PDF,
                          1) == HTTP_STATUS_CONTINUE) {
        cupsWriteRequestData(CUPS_HTTP_DEFAULT, job.pdf.constData(), job.pdf.size());
    }
    if (cupsFinishDocument(CUPS_HTTP_DEFAULT, queue) <= IPP_STATUS_OK_CONFLICTING) {
        return {};
    }
    CupsAnswer answer = lastCupsRefusal();
    cupsCancelJob(queue, id); // Or it would wait in the queue for its document.
    return answer;
}

} // namespace

// Not QPrinterInfo: Qt's password dialog serves only the thread that first loads its plugin.
bool hasPrinter() {
    askForNoPassword();
    cups_dest_t* printers = nullptr;
    const int count = cupsGetDests(&printers);
    cupsFreeDests(count, printers);
    return count > 0;
}

// Without this option, Qt's dialog offers a range that the server picks out.
void offerPageRange(QPrintDialog& dialog, int /*pageCount*/) {
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
}

void sendToPrinter(const Kit& kit, QPrinter& printer,
                   const std::function<void(const QString& refusal)>& done) {
    const CupsJob job{printer.printerName().section(u'/', 0, 0).toUtf8(),
                      printer.docName().toUtf8(), cupsOptionsOf(kit, printer), kit.pdf()};
    callPrintServer<CupsAnswer>(
        [job] {
            askForNoPassword();
            return submit(job);
        },
        [job, done](const CupsAnswer& answer) {
            // Qt asks for a password only in the window's thread.
            done(answer.wantsPassword ? submit(job).refusal : answer.refusal);
        });
}

} // namespace hexapawn
