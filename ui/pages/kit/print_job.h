#pragma once

// The build chooses print_job_cups.cpp or print_job_native.cpp.

#include <QString>

#include <functional>

class QPrinter;

namespace hexapawn {

class Kit;

/// Waits for the print server, and so belongs in a worker.
bool hasPrinter();

/// Hands the kit to the printer as the print dialog left it, and then calls `done` with the cause
/// of a refusal, or with nothing.
void sendToPrinter(const Kit& kit, QPrinter& printer,
                   const std::function<void(const QString& refusal)>& done);

} // namespace hexapawn
