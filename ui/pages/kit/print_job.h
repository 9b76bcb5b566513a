#pragma once

// The build chooses print_job_cups.cpp or print_job_native.cpp.

#include <QStringList>

#include <functional>

class QPagedPaintDevice;
class QPageRanges;
class QPrintDialog;
class QPrinter;

namespace hexapawn {

class Kit;

/// Waits for the print server, and so belongs in a worker.
bool hasPrinter();

/// Lets the user choose some of the pages, in the way that `sendToPrinter` honours.
void offerPageRange(QPrintDialog& dialog, int pageCount);

/// What Qt's dialog asks of CUPS, such as pages and a tray: names and values in turn.
QStringList serverOptionsOf(const QPrinter& printer);

/// As `Kit::print`, but only those pages, for a system that leaves the choosing to the program.
void printPages(const Kit& kit, QPagedPaintDevice& device, const QPageRanges& ranges);

/// Hands the kit to the printer as the print dialog left it, and then calls `done` with the cause
/// of a refusal, or with nothing.
void sendToPrinter(const Kit& kit, QPrinter& printer,
                   const std::function<void(const QString& refusal)>& done);

} // namespace hexapawn
